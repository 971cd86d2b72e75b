import type { Board } from '../../core/board.ts'
import { type Direction, headingOf, MOVES, type Move, NONE, opposite } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { View } from '../../core/view.ts'
import { type Boards, boardsOf } from '../boards.ts'
import type { SyncBotFactory, Thoughts } from '../bot.ts'
import { Appetite } from './appetite.ts'
import { DangerMap, type DangerMeasure, DEFAULT_MEASURE } from './map.ts'
import { OUT_OF_REACH, type Outlook, Scout } from './outlook.ts'
import { WEIGHTS, type Weights } from './weights.ts'

interface ScoredDirection {
  readonly direction: Direction
  readonly score: number
  readonly terms: { readonly safety: number; readonly traps: number; readonly food: number; readonly route: number }
}

/** The whole weight for having nothing, fading to 0 at enough. */
function shortfall(weight: number, amount: number, enough: number): number {
  return amount >= enough ? 0 : weight * (1 - amount / enough)
}

/** On a crowded board he must settle for less room, and on a roomy one he can insist on more. */
function fitted(weights: Weights, board: Board, { ghosts }: View): Weights {
  const openTiles = board.exits.reduce((count, exits) => count + Math.sign(exits), 0)
  const scale = Math.min(openTiles / ghosts.length / weights.usualTilesPerGhost, weights.mostScale)
  return { ...weights, enoughSpace: weights.enoughSpace * scale, enoughRun: weights.enoughRun * scale }
}

/** The autopilot on one board. */
class DangerBot {
  private readonly boards: Boards
  private readonly board: Board
  private readonly weights: Weights
  private readonly map: DangerMap
  private readonly scout: Scout
  private readonly appetite: Appetite
  private readonly prey = new Map<number, number>()
  private mode: 'normal' | 'panic' | 'powered' = 'normal'
  private choices: readonly ScoredDirection[] = []
  private direction: Direction = NONE

  constructor(view: View, measure: DangerMeasure, weights: Weights) {
    this.boards = boardsOf(view)
    this.board = this.boards.pacmanBoard(view)
    this.weights = fitted(weights, this.board, view)
    this.map = new DangerMap(this.boards, this.board.size, measure, this.weights)
    this.scout = new Scout(this.board, this.map, this.weights)
    this.appetite = new Appetite(this.board, this.weights)
  }

  isOnBoardOf(view: View): boolean {
    return this.boards.matches(view) && this.boards.pacmanBoard(view) === this.board
  }

  move(view: View): Move {
    const here = this.board.tileAt(view.pacman.x, view.pacman.y)
    this.appetite.noteVisit(view, here)
    this.map.update(view, true)
    this.findPrey(view)
    // Power that is about to run out does not count: the map already shows its ghosts as threats.
    if (this.map.threat[here] <= this.weights.panicRange) this.mode = 'panic'
    else this.mode = view.ghosts.some((ghost) => ghost.frightenedTicks > 0) ? 'powered' : 'normal'

    const outlooks = listExits(this.board.exits[here]).map((direction) => this.scout.look(view, direction, this.prey))
    const foods = this.appetite.score(view, outlooks, this.mode === 'panic')
    this.choices = outlooks.map((outlook, index) => this.weigh(view, here, outlook, foods[index]))
    let best: ScoredDirection | undefined
    for (const choice of this.choices) if (!best || choice.score > best.score) best = choice
    this.direction = best && this.beatsStaying(view, here, best) ? best.direction : NONE
    return MOVES[this.direction]
  }

  thoughts(): Thoughts {
    const directions = this.choices.map(({ direction, score, terms }) => ({ move: headingOf(direction), score, terms }))
    return { mode: this.mode, directions, move: MOVES[this.direction] }
  }

  private findPrey({ ghosts, ticksPerTile }: View): void {
    if (this.prey.size > 0) this.prey.clear()
    for (const ghost of ghosts) {
      const steps = ghost.frightenedTicks / ticksPerTile - this.weights.powerToSpare
      if (steps >= 1) this.prey.set(this.board.tileAt(ghost.x, ghost.y), steps)
    }
  }

  private weigh(view: View, here: number, outlook: Outlook, food: number): ScoredDirection {
    const { weights } = this
    const { direction, tile } = outlook
    const heatShed = this.map.heat[here] - this.map.heat[tile]
    const safety =
      heatShed * (this.mode === 'panic' ? weights.panicSafety : weights.safety) +
      (outlook.isContact ? weights.contact : 0)

    // He needs no way out from the dot that clears the level.
    const endsLevel = view.dotsLeft === 1 && outlook.dot < OUT_OF_REACH
    const bonus = outlook.pellet < OUT_OF_REACH ? weights.pelletSpace : 0
    const traps = endsLevel
      ? 0
      : shortfall(weights.trap, outlook.space + bonus, weights.enoughSpace) +
        shortfall(weights.cornered, outlook.run + bonus, weights.enoughRun)

    const turnsBack = direction !== NONE && direction === opposite(this.direction)
    const visits = Math.min(this.appetite.visitsTo(tile), weights.mostVisits)
    const route = weights.visit * visits + (turnsBack ? weights.turnBack : 0)
    return { direction, score: safety + traps + food + route, terms: { safety, traps, food, route } }
  }

  private beatsStaying(view: View, here: number, { score }: ScoredDirection): boolean {
    const { threshold } = this.weights
    // A Pac-Man who glides between tiles stops only at a wall. And standing still never scores above 0.
    if (view.ticksPerTile > 1 || score > threshold) return true
    return score > threshold + this.weigh(view, here, this.scout.look(view, NONE, this.prey), 0).score
  }
}

/** Scores each direction from the View alone. It keeps no plan, so it can be handed a game at any moment. */
export function dangerBot(measure: DangerMeasure = DEFAULT_MEASURE, changes: Partial<Weights> = {}): SyncBotFactory {
  const weights = { ...WEIGHTS, ...changes }
  return () => {
    let autopilot: DangerBot | undefined
    return {
      move({ view }) {
        if (!autopilot?.isOnBoardOf(view)) autopilot = new DangerBot(view, measure, weights)
        return autopilot.move(view)
      },
      thoughts: () => autopilot?.thoughts() ?? null,
    }
  }
}
