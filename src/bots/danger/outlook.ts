import type { Board } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import { Flood } from './flood.ts'
import { type DangerMap, headStart } from './map.ts'
import type { Weights } from './weights.ts'

export const OUT_OF_REACH = Number.POSITIVE_INFINITY

/** What Pac-Man can get to before any ghost can, after one move. */
export interface Outlook {
  readonly direction: Direction
  readonly tile: number
  /** Whether a ghost can catch him on the first tile. */
  isContact: boolean
  /** Tiles, counted up to `enoughSpace`. */
  space: number
  /** Steps to the nearest of each, or OUT_OF_REACH. */
  dot: number
  pellet: number
  ghost: number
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

  /** `prey` gives, for each tile with an edible ghost, the steps within which it must be reached. */
  look(view: View, direction: Direction, prey: ReadonlyMap<number, number>): Outlook {
    const { board, flood } = this
    const { threat } = this.map
    const { horizon, enoughSpace } = this.weights
    const start = board.step(board.tileAt(view.pacman.x, view.pacman.y), direction)
    const lead = direction === NONE ? 0 : headStart(view.pacman, direction)
    const outlook: Outlook = {
      direction,
      tile: start,
      isContact: threat[start] <= 1 - lead,
      space: 0,
      dot: OUT_OF_REACH,
      pellet: OUT_OF_REACH,
      ghost: OUT_OF_REACH,
    }
    flood.restart()
    if (!outlook.isContact) flood.add(start, 1)
    for (let head = 0; head < flood.length; head++) {
      const tile = flood.tiles[head]
      const steps = flood.steps[head]
      const food = view.tiles[board.yOf(tile)].charAt(board.xOf(tile))
      if (food === '.' && steps < outlook.dot) outlook.dot = steps
      if (food === 'o' && steps < outlook.pellet) outlook.pellet = steps
      if (prey.size > 0 && steps < outlook.ghost && steps <= (prey.get(tile) ?? 0)) outlook.ghost = steps
      if (steps >= horizon) continue
      for (let way = 0; way < 4; way++) {
        const next = board.step(tile, way)
        if (!flood.has(next) && threat[next] > steps + 1 - lead) flood.add(next, steps + 1)
      }
    }
    outlook.space = Math.min(flood.length, enoughSpace)
    return outlook
  }
}
