import type { Board } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import { Flood } from '../flood.ts'
import { type DangerMap, headStart } from './map.ts'
import type { Weights } from './weights.ts'

export const OUT_OF_REACH = Number.POSITIVE_INFINITY

/** What Pac-Man can get to before any ghost can, after one move. */
export interface Outlook {
  readonly direction: Direction
  readonly tile: number
  /** Whether a ghost can catch him on the first tile. */
  readonly isContact: boolean
  /** Tiles. The count may stop once it passes `enoughSpace`. */
  readonly space: number
  /** Steps to the furthest of them. */
  readonly run: number
  /** Steps to the nearest of each, or OUT_OF_REACH. */
  readonly dot: number
  readonly pellet: number
  readonly ghost: number
}

/** Looks down each direction in turn. */
export class Scout {
  private readonly board: Board
  private readonly map: DangerMap
  private readonly weights: Weights
  private readonly flood: Flood

  constructor(board: Board, map: DangerMap, weights: Weights) {
    this.board = board
    this.map = map
    this.weights = weights
    this.flood = new Flood(board.size)
  }

  /** `prey` gives, for each tile with a frightened ghost, the steps within which it must be reached. */
  look(view: View, direction: Direction, prey: ReadonlyMap<number, number>): Outlook {
    const { board, flood } = this
    const { threat } = this.map
    const { horizon, enoughSpace, enoughRun, glidingMargin } = this.weights
    const tile = board.step(board.tileAt(view.pacman.x, view.pacman.y), direction)
    const lead = direction === NONE ? 0 : headStart(view.pacman, direction)
    const lag = (view.ticksPerTile > 1 ? glidingMargin : 0) - lead
    const isContact = threat[tile] <= 1 - lead
    let dot = OUT_OF_REACH
    let pellet = OUT_OF_REACH
    let ghost = OUT_OF_REACH
    flood.restart()
    if (!isContact) flood.add(tile, 1)
    for (let head = 0; head < flood.length; head++) {
      const reached = flood.tiles[head]
      const steps = flood.steps[head]
      const food = view.tiles[board.yOf(reached)].charAt(board.xOf(reached))
      if (food === '.' && steps < dot) dot = steps
      if (food === 'o' && steps < pellet) pellet = steps
      if (prey.size > 0 && steps < ghost && steps <= (prey.get(reached) ?? 0)) ghost = steps
      if (head >= enoughSpace && steps >= enoughRun && dot < OUT_OF_REACH && prey.size === 0) break
      for (let way = 0; way < 4 && steps < horizon; way++) {
        const next = board.step(reached, way)
        if (!flood.has(next) && threat[next] > steps + 1 + lag) flood.add(next, steps + 1)
      }
    }
    const run = isContact ? 0 : flood.steps[flood.length - 1]
    return { direction, tile, isContact, space: flood.length, run, dot, pellet, ghost }
  }
}
