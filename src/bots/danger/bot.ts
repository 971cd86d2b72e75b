import type { Board } from '../../core/board.ts'
import { type Direction, headingOf, MOVES, type Move, NONE, opposite, type Point } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { View } from '../../core/view.ts'
import type { Bot, BotFactory, Thoughts, Turn } from '../bot.ts'
import { boardOf, nearestTile } from '../navigation.ts'
import { DangerMap, type DangerMeasure, DEFAULT_MEASURE } from './map.ts'
import { OUT_OF_REACH, type Outlook, Scout } from './outlook.ts'
import { WEIGHTS, type Weights } from './weights.ts'

type Mode = 'normal' | 'panic' | 'powered'

interface Choice {
  readonly direction: Direction
  readonly score: number
  readonly terms: { readonly safety: number; readonly traps: number; readonly food: number; readonly route: number }
}

/** The autopilot on one board. */
class Navigator {
  readonly board: Board
  private readonly weights: Weights
  private readonly map: DangerMap
  private readonly scout: Scout
  private readonly visits = new Map<number, number>()
  private readonly prey = new Map<number, number>()
  private dotsLeft = 0
  private hungryMoves = 0
  private farFood: Point | null = null
  private mode: Mode = 'normal'
  private choices: Choice[] = []
  private direction: Direction = NONE

  constructor(board: Board, measure: DangerMeasure, weights: Weights) {
    this.board = board
    this.weights = weights
    this.map = new DangerMap(board.size, measure, weights)
    this.scout = new Scout(board, this.map, weights)
  }

  move(view: View): Move {
    const { board, weights } = this
    const here = board.tileAt(view.pacman.x, view.pacman.y)
    this.remember(view, here)
    this.map.update(view)
    this.findPrey(view)
    this.mode = this.prey.size > 0 ? 'powered' : this.map.threat[here] <= weights.panicRange ? 'panic' : 'normal'

    const outlooks = listExits(board.exits[here]).map((direction) => this.scout.look(view, direction, this.prey))
    const foods = this.scoreFood(view, outlooks)
    this.choices = outlooks.map((outlook, index) => {
      const safety = this.scoreSafety(outlook, here)
      const traps = this.scoreTraps(outlook)
      const food = foods[index]
      const route = this.scoreRoute(outlook)
      return {
        direction: outlook.direction,
        score: safety + traps + food + route,
        terms: { safety, traps, food, route },
      }
    })
    let best: Choice | undefined
    for (const choice of this.choices) if (!best || choice.score > best.score) best = choice
    this.direction = best && !this.prefersStaying(view, here, best.score) ? best.direction : NONE
    return MOVES[this.direction]
  }

  thoughts(): Thoughts {
    const directions = this.choices.map(({ direction, score, terms }) => ({ move: headingOf(direction), score, terms }))
    return { mode: this.mode, directions, move: MOVES[this.direction] }
  }

  private remember({ dotsLeft }: View, here: number): void {
    if (dotsLeft !== this.dotsLeft) {
      this.dotsLeft = dotsLeft
      this.hungryMoves = 0
      this.farFood = null
      if (this.visits.size > 0) this.visits.clear()
    } else {
      this.hungryMoves++
      this.visits.set(here, (this.visits.get(here) ?? 0) + 1)
    }
  }

  private findPrey({ ghosts, ticksPerTile }: View): void {
    if (this.prey.size > 0) this.prey.clear()
    for (const ghost of ghosts) {
      const steps = ghost.frightenedTicks / ticksPerTile - this.weights.powerToSpare
      if (steps >= 1) this.prey.set(this.board.tileAt(ghost.x, ghost.y), steps)
    }
  }

  private get caution(): number {
    return Math.min(1, this.weights.patience / this.hungryMoves)
  }

  private scoreSafety({ tile, isContact }: Outlook, here: number): number {
    const { safety, panicSafety, contact } = this.weights
    const { heat } = this.map
    return (
      ((heat[here] - heat[tile]) * (this.mode === 'panic' ? panicSafety : safety) + (isContact ? contact : 0)) *
      this.caution
    )
  }

  private scoreTraps({ space }: Outlook): number {
    const { trap, enoughSpace } = this.weights
    return trap * (1 - space / enoughSpace) * this.caution
  }

  private scoreFood(view: View, outlooks: readonly Outlook[]): number[] {
    const { weights } = this
    const ghosts = outlooks.map(({ ghost }) => ghost)
    if (Math.min(...ghosts) < OUT_OF_REACH) return share(weights.ghost, ghosts)
    const pellets = outlooks.map(({ pellet }) => pellet)
    if (this.mode === 'panic' && Math.min(...pellets) < OUT_OF_REACH) return share(weights.pellet, pellets)
    const dots = outlooks.map(({ dot, pellet }) => Math.min(dot, pellet))
    if (Math.min(...dots) < OUT_OF_REACH) return share(weights.dot, dots)
    if (!this.farFood || view.tiles[this.farFood.y][this.farFood.x] === ' ') this.farFood = nearestTile(view)
    if (!this.farFood) return outlooks.map(() => 0)
    const distances = this.board.distancesFrom(this.board.tileAt(this.farFood.x, this.farFood.y))
    return share(
      weights.dot,
      outlooks.map(({ tile }) => distances[tile]),
    )
  }

  private scoreRoute({ tile, direction }: Outlook): number {
    const { visit, turnBack } = this.weights
    return visit * (this.visits.get(tile) ?? 0) + (direction === opposite(this.direction) ? turnBack : 0)
  }

  private prefersStaying(view: View, here: number, bestScore: number): boolean {
    // A Pac-Man who glides between tiles stops only at a wall.
    if (view.ticksPerTile > 1 || bestScore > this.weights.threshold) return false
    const outlook = this.scout.look(view, NONE, this.prey)
    return (
      bestScore <=
      this.weights.threshold + this.scoreSafety(outlook, here) + this.scoreTraps(outlook) + this.scoreRoute(outlook)
    )
  }
}

/** The whole weight for the shortest way, and less for each step of a detour. */
function share(weight: number, steps: readonly number[]): number[] {
  const least = Math.min(...steps)
  return steps.map((count) => weight / (1 + count - least))
}

export function dangerBot(measure: DangerMeasure = DEFAULT_MEASURE, weights: Weights = WEIGHTS): BotFactory {
  return (): Bot => {
    let navigator: Navigator | undefined
    return {
      move({ view }: Turn) {
        const board = boardOf(view)
        if (navigator?.board !== board) navigator = new Navigator(board, measure, weights)
        return navigator.move(view)
      },
      thoughts: () => navigator?.thoughts() ?? null,
    }
  }
}
