import { directionOf, MOVES, type Move, NONE } from '../../../core/direction.ts'
import { type Game, isOver } from '../../../core/game.ts'
import type { Wishes } from './fields.ts'
import { type Cast, Packer } from './packing.ts'
import { afterStep, agentsOf, type Mover, type Played } from './steps.ts'

const MOST_POSITIONS = 1000
/** Where a tick is slow, guesses would cost more than the requests that they save. */
const MOST_MS = 4

interface Branch {
  readonly game: Game
  readonly by: Mover
  readonly depth: number
  /** Where it is in the reply. */
  readonly start: number
}

/**
 * Plays the steps that a bot is likely to want next, so that it need not ask for each. It learns from what the bot
 * has had to ask for in this game. A wrong guess costs only time: the bot asks again.
 */
export class Trees {
  private readonly cast: Cast
  /** For each agent, the one that the bot moves next. */
  private readonly followers: number[]
  private triesStaying = false
  private triesWalls = false

  constructor(cast: Cast) {
    this.cast = cast
    this.followers = Array.from({ length: cast.agents }, (_, agent) => (agent + 1) % cast.agents)
  }

  /** A packed reply, filled breadth first. `lastBy` made the step to the root, if that is known. */
  grow(root: Played, { depth, by, move, details }: Wishes, lastBy: Mover | undefined, needsKey: boolean): object {
    const began = performance.now()
    // This throws if the move is not legal, before anything is learnt from it.
    const first = move && afterStep(root.game, by, move)
    if (move) this.learn(root.game, by, move, lastBy)
    const packer = new Packer(this.cast, details)
    const queue: Branch[] = [{ game: root.game, by, depth, start: packer.add(root, by, 0, needsKey) }]
    const add = (parent: Branch, step: Move, played: Played): void => {
      const next = typeof parent.by === 'number' ? this.followers[parent.by] : parent.by
      const start = packer.add(played, next, parent.start)
      packer.link(parent.start, directionOf(step), start)
      queue.push({ game: played.game, by: next, depth: parent.depth - 1, start })
    }
    if (first) add(queue[0], move, first)
    let isWhole = true
    for (let index = 0; isWhole && index < queue.length && queue[index].depth > 0; index++) {
      const parent = queue[index]
      for (const step of this.likelyMoves(parent.game, parent.by)) {
        if (index === 0 && step === move) continue
        // The clock is slow to read.
        const isLate = (index === 0 || queue.length % 16 === 0) && performance.now() - began > MOST_MS
        isWhole &&= !isLate && !packer.isFull && queue.length < MOST_POSITIONS
        if (isWhole) add(parent, step, afterStep(parent.game, parent.by, step))
      }
    }
    return { ...packer.finish(), positions: queue.length, isWhole, ms: performance.now() - began }
  }

  private learn(game: Game, by: Mover, move: Move, lastBy: Mover | undefined): void {
    if (by === 'tick') return
    if (typeof by === 'number' && typeof lastBy === 'number') this.followers[lastBy] = by
    if (move === 'stay') this.triesStaying ||= typeof by !== 'number' || game.legalMoves(by).length > 1
    else if (by === 'turn') this.triesWalls ||= !game.board.isOpen(game.pacmanTile, directionOf(move))
  }

  private likelyMoves(game: Game, by: Mover): readonly Move[] {
    if (isOver(game)) return []
    if (by === 'tick') return ['stay']
    if (by !== 'turn') {
      const moves = agentsOf(game, 'successor').legalMoves(by)
      if (!this.triesStaying && moves.length > 1 && moves[moves.length - 1] === 'stay') moves.pop()
      return moves
    }
    return MOVES.filter((_, direction) =>
      direction === NONE ? this.triesStaying : this.triesWalls || game.board.isOpen(game.pacmanTile, direction),
    )
  }
}
