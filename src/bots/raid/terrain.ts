import { Board, OPEN_TO_PACMAN, SHORTEST_PATH_TIES, UNREACHABLE } from '../../core/board.ts'
import { LEFT, RIGHT } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { View } from '../../core/view.ts'
import { Flood } from '../flood.ts'
import { boardOf } from '../navigation.ts'

/** On a larger board, tables of distances would take too long to fill, and walls are left out of estimates. */
const MOST_TABLED_TILES = 2500
/** A guard would rather walk this much further than cut through the other half. */
const TRESPASS = 6
export const NOTES_A_TILE = 24

/** What a team knows of a level's walls. */
export class Terrain {
  readonly board: Board
  readonly flood: Flood
  readonly floor: number[] = []
  readonly isHome: Uint8Array
  readonly toHome: Int32Array
  /** A gate is a tile at home from which one step crosses the border. */
  readonly toGate: Int32Array
  /** For each tile, its exits that lead into no dead end. Below 2, it lies in one itself. */
  readonly ways: Uint8Array
  /** Room for a search's notes on each tile, which it leaves at 0. */
  readonly bests: Float64Array
  readonly isTabled: boolean
  private readonly homeBoard: Board | undefined

  constructor(view: View, isRed: boolean) {
    const board = (this.board = boardOf(view))
    const isHome = (this.isHome = new Uint8Array(board.size))
    const ways = (this.ways = new Uint8Array(board.size))
    const half = board.columns >> 1
    for (let tile = 0; tile < board.size; tile++) {
      if (!OPEN_TO_PACMAN.includes(view.tiles[board.yOf(tile)][board.xOf(tile)])) continue
      this.floor.push(tile)
      isHome[tile] = Number(board.xOf(tile) < half === isRed)
      ways[tile] = listExits(board.exits[tile]).length
    }
    this.flood = new Flood(board.size)
    this.bests = new Float64Array(board.size * NOTES_A_TILE)
    const gates = this.floor.filter((tile) => isHome[tile] && !isHome[board.step(tile, isRed ? RIGHT : LEFT)])
    this.toGate = this.spread(gates)
    this.toHome = this.toGate.map((steps, tile) => (isHome[tile] ? 0 : steps))
    for (let tile of this.floor) {
      while (ways[tile] === 1 && this.toGate[tile] > 0) {
        ways[tile] = 0
        tile = this.around(tile).find((next) => ways[next] > 0) ?? tile
        if (ways[tile] > 0) ways[tile]--
      }
    }
    this.isTabled = board.size <= MOST_TABLED_TILES
    if (!this.isTabled) return
    const rows = view.tiles.map((row) => row.replace(/./g, (mark, x) => (x < half === isRed ? mark : '#')))
    this.homeBoard = new Board(rows, view)
  }

  around(tile: number): number[] {
    return listExits(this.board.exits[tile]).map((direction) => this.board.step(tile, direction))
  }

  manhattan(from: number, to: number): number {
    const { board } = this
    return Math.abs(board.xOf(from) - board.xOf(to)) + Math.abs(board.yOf(from) - board.yOf(to))
  }

  /** A table is filled for `from`, so that should be the one that varies less. */
  steps(from: number, to: number): number {
    return this.isTabled ? this.board.sharedDistancesFrom(from)[to] : this.manhattan(from, to)
  }

  /** The next tile on the way. It reads the tables around `from`, as a search has far fewer chasers' tiles than goals. */
  towards(from: number, to: number): number {
    const least = this.steps(from, to)
    for (const direction of this.isTabled ? SHORTEST_PATH_TIES : listExits(this.board.exits[from])) {
      const next = this.board.step(from, direction)
      if (this.steps(next, to) < least) return next
    }
    return from
  }

  guardSteps(from: number, to: number): number {
    const steps = this.steps(from, to)
    return Math.min(this.homeBoard?.sharedDistancesFrom(from)[to] ?? steps, steps + TRESPASS)
  }

  /** Steps from the nearest of these tiles, for about the `most` nearest. Those are left in `flood`, nearest first. */
  spread(sources: readonly number[], most = this.board.size): Int32Array {
    const { board, flood } = this
    const steps = new Int32Array(board.size).fill(UNREACHABLE)
    flood.restart()
    for (const tile of sources) if (!flood.has(tile)) flood.add(tile, 0)
    for (let head = 0; head < flood.length; head++) {
      const tile = flood.tiles[head]
      steps[tile] = flood.steps[head]
      for (let direction = 0; direction < 4 && flood.length < most; direction++) {
        const next = board.step(tile, direction)
        if (!flood.has(next)) flood.add(next, steps[tile] + 1)
      }
    }
    return steps
  }
}
