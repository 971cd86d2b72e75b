import type { Board } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import { listExits, onwardExits } from '../../core/exits.ts'
import type { Simulator } from './simulator.ts'

/** A ghost is followed for so many steps. Tiles beyond that count as this far. */
export const PURSUIT_STEPS = 40

/** In the open a ghost's ways multiply, and so do his, so following it further would tell little. */
const MOST_PLACES = 1200
const CACHED_BYTES = 8 * 1024 * 1024
const BYTES_FILLED_PER_TILE_SEARCHED = 64

/** How soon a ghost could be on each tile. One that cannot turn back is far from the tile just behind it. */
export class Pursuit {
  private readonly board: Board
  private readonly simulator: Simulator
  /** By tile and heading, oldest first. */
  private readonly cache = new Map<number, Uint8Array>()
  /** For each tile, a bit for each heading with which the present search has entered it. */
  private readonly entered: Uint8Array

  constructor(board: Board, simulator: Simulator) {
    this.board = board
    this.simulator = simulator
    this.entered = new Uint8Array(board.size)
  }

  /** With heading NONE the ghost may set out any way. The array is reused once many others have been asked for. */
  stepsFrom(tile: number, heading: Direction): Uint8Array {
    const key = tile * 5 + heading
    let steps = this.cache.get(key)
    if (steps === undefined) {
      steps = this.blankMap()
      this.spread(steps, tile, heading)
      this.cache.set(key, steps)
    }
    return steps
  }

  private blankMap(): Uint8Array {
    const { cache, board } = this
    if (cache.size * board.size < CACHED_BYTES) return new Uint8Array(board.size).fill(PURSUIT_STEPS)
    const [[oldest, steps]] = cache
    cache.delete(oldest)
    return steps.fill(PURSUIT_STEPS)
  }

  private spread(steps: Uint8Array, start: number, heading: Direction): void {
    const { board, entered } = this
    const tiles = [start]
    const headings = [heading]
    steps[start] = 0
    for (let step = 1, head = 0; step < PURSUIT_STEPS && tiles.length < MOST_PLACES; step++) {
      for (const ringEnd = tiles.length; head < ringEnd; head++) {
        for (const direction of listExits(onwardExits(board.exits[tiles[head]], headings[head]))) {
          const next = board.step(tiles[head], direction)
          const bit = heading === NONE ? 1 : 1 << direction
          if (entered[next] & bit) continue
          entered[next] |= bit
          steps[next] = Math.min(steps[next], step)
          tiles.push(next)
          headings.push(direction)
        }
      }
    }
    for (const tile of tiles) entered[tile] = 0
    this.simulator.chargeSearch(4 * tiles.length + board.size / BYTES_FILLED_PER_TILE_SEARCHED)
  }
}
