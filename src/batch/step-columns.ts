import { MOVES, NONE } from '../core/direction.ts'
import type { Episode } from './episode.ts'

const BYTES_EACH = 2 * 8 + 3 * 4 + 3 + MOVES.length
const MOST_LIVES = 2 ** 31 - 1

/** All but the planes of a batch's step, with an entry for each game. The columns lie in one buffer, in this order. */
export class StepColumns {
  readonly rewards: Float64Array
  readonly scores: Float64Array
  readonly lives: Int32Array
  readonly levels: Int32Array
  readonly seeds: Uint32Array
  /** Flags are 0 or 1. */
  readonly terminated: Uint8Array
  readonly truncated: Uint8Array
  readonly won: Uint8Array
  /** Five flags a game: whether no wall is in the way of each of MOVES. */
  readonly actionMasks: Uint8Array
  readonly bytes: Uint8Array

  constructor(count: number, bytes = new Uint8Array(count * BYTES_EACH)) {
    const { buffer } = bytes
    this.bytes = bytes
    this.rewards = new Float64Array(buffer, 0, count)
    this.scores = new Float64Array(buffer, 8 * count, count)
    this.lives = new Int32Array(buffer, 16 * count, count)
    this.levels = new Int32Array(buffer, 20 * count, count)
    this.seeds = new Uint32Array(buffer, 24 * count, count)
    this.terminated = new Uint8Array(buffer, 28 * count, count)
    this.truncated = new Uint8Array(buffer, 29 * count, count)
    this.won = new Uint8Array(buffer, 30 * count, count)
    this.actionMasks = new Uint8Array(buffer, 31 * count)
  }

  enter(index: number, episode: Episode, reward: number): void {
    const { game, isTerminated } = episode
    this.rewards[index] = reward
    this.scores[index] = game.score
    this.lives[index] = Math.min(game.lives, MOST_LIVES)
    this.levels[index] = game.level
    this.seeds[index] = episode.setup.seed
    this.terminated[index] = isTerminated ? 1 : 0
    this.truncated[index] = episode.isTruncated ? 1 : 0
    this.won[index] = isTerminated && episode.isWon ? 1 : 0
    const exits = game.board.exits[game.pacmanTile] | (1 << NONE)
    for (let move = 0; move <= NONE; move++) this.actionMasks[index * MOVES.length + move] = (exits >> move) & 1
  }
}
