import type { Board } from '../../core/board.ts'
import type { Point } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import { nearestTile } from '../navigation.ts'
import { OUT_OF_REACH, type Outlook } from './outlook.ts'
import type { Weights } from './weights.ts'

/** The last few dots lie far apart, so the clock must allow for more than their number. */
const STRAGGLERS = 10

/** The whole weight for the shortest way and less for each step of a detour, or null if there is no way. */
function share(weight: number, outlooks: readonly Outlook[], stepsOf: (outlook: Outlook) => number): number[] | null {
  let least = OUT_OF_REACH
  for (const outlook of outlooks) least = Math.min(least, stepsOf(outlook))
  return least === OUT_OF_REACH ? null : outlooks.map((outlook) => weight / (1 + stepsOf(outlook) - least))
}

/** The food term, and the memory of where he has been since he last ate. */
export class Appetite {
  private readonly board: Board
  private readonly weights: Weights
  private readonly visits = new Map<number, number>()
  private revisits = 0
  private dotsLeft = 0
  /** Kept from move to move, as finding it takes a search of the whole board. */
  private farFood: Point | null = null

  constructor(board: Board, weights: Weights) {
    this.board = board
    this.weights = weights
  }

  noteVisit({ dotsLeft }: View, tile: number): void {
    if (dotsLeft === this.dotsLeft) {
      if (this.visits.has(tile)) this.revisits++
      this.visits.set(tile, this.visitsTo(tile) + 1)
      return
    }
    this.dotsLeft = dotsLeft
    this.revisits = 0
    this.farFood = null
    if (this.visits.size > 0) this.visits.clear()
  }

  visitsTo(tile: number): number {
    return this.visits.get(tile) ?? 0
  }

  /** For each outlook: a frightened ghost, else in panic a pellet, else dots. */
  score(view: View, outlooks: readonly Outlook[], isPanic: boolean): number[] {
    const { weights } = this
    const dotWeight = weights.dot * this.urgency(view, weights.patience)
    return (
      share(weights.ghost, outlooks, ({ ghost }) => ghost) ??
      (isPanic ? share(weights.pellet, outlooks, ({ pellet }) => pellet) : null) ??
      share(dotWeight, outlooks, ({ dot, pellet }) => Math.min(dot, pellet + weights.pelletDetour)) ??
      this.scoreFarFood(view, outlooks) ??
      outlooks.map(() => 0)
    )
  }

  private scoreFarFood(view: View, outlooks: readonly Outlook[]): number[] | null {
    const { board, weights } = this
    if (!this.farFood || view.tiles[this.farFood.y][this.farFood.x] === ' ') this.farFood = nearestTile(view)
    if (!this.farFood) return null
    const distances = board.sharedDistancesFrom(board.tileAt(this.farFood.x, this.farFood.y))
    return share(weights.farDot * this.urgency(view, weights.farPatience), outlooks, ({ tile }) => distances[tile])
  }

  private urgency({ timeLeft, dotsLeft, ticksPerTile }: View, patience: number): number {
    const ticksNeeded = this.weights.movesPerDot * (dotsLeft + STRAGGLERS) * ticksPerTile
    const haste = timeLeft ? Math.min(Math.max(1, ticksNeeded / timeLeft), this.weights.mostHaste) : 1
    const urge = haste * (1 + this.revisits / patience)
    return urge * urge
  }
}
