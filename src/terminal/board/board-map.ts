import type { Point } from '../../core/direction.ts'
import type { Box } from '../drawing/grid.ts'
import { type Axis } from './axis.ts'
import { type Layout, type Scale, sizeOf, unitsPerLineOf } from './scale.ts'

export const CORRIDOR = 0
export const WALL = 1
export const DOOR = 2
/** The inside of the house, and the void. */
const HOLLOW = 3

const RUNS = /[ .o]+|[h_]+|=+/g

/** Tiles of a kind side by side, and the columns that their boxes take. */
interface Run {
  readonly kind: number
  readonly from: number
  readonly to: number
}

/** Where a board's tiles and walls are at one scale. A place on it is a column, and a pixel or a line down. */
export class BoardMap implements Layout {
  readonly scale: Scale
  readonly columns: Axis
  readonly rows: Axis
  readonly unitsPerLine: number
  /** In cells. */
  readonly width: number
  readonly height: number
  private readonly tiles: readonly string[]
  private readonly offBoard: Uint8Array
  private readonly runs: (Run[] | undefined)[] = []
  private readonly ground: (Uint8Array | undefined)[] = []

  constructor(tiles: readonly string[], { scale, columns, rows }: Layout) {
    this.tiles = tiles
    this.scale = scale
    this.columns = columns
    this.rows = rows
    this.unitsPerLine = unitsPerLineOf(scale)
    this.width = columns.length
    this.offBoard = new Uint8Array(this.width).fill(HOLLOW)
    this.height = sizeOf(this).height
  }

  /** The box of a tile, or of something between tiles. */
  boxOf({ x, y }: Point): Box {
    const { across, down } = this.scale
    return { left: this.columns.startOf(x), top: this.rows.startOf(y), width: across, height: down }
  }

  /** The cell in the middle of a box. */
  cellOf({ left, top, width, height }: Box): Point {
    return { x: left + (width >> 1), y: Math.floor((top + ((height - 1) >> 1)) / this.unitsPerLine) }
  }

  groundAt(x: number, y: number): number {
    return x < 0 || x >= this.width ? HOLLOW : this.groundOf(y)[x]
  }

  /** Worked out on first sight, as most of a large board is never seen. */
  groundOf(y: number): Uint8Array {
    if (y < 0 || y >= this.rows.length) return this.offBoard
    return (this.ground[y] ??= this.carve(y))
  }

  /** The box for an actor, which is nudged out of the wall if it cuts a corner or bobs in the house. */
  placeOf(at: Point): Box {
    const box = this.boxOf(at)
    for (let reach = 0; reach <= this.columns.step; reach++) {
      for (let down = -reach; down <= reach; down++) {
        for (const side of [-1, 1]) {
          const place = { ...box, left: box.left + side * (reach - Math.abs(down)), top: box.top + down }
          if (this.isClear(place)) return place
        }
      }
    }
    return box
  }

  private isClear({ left, top, width, height }: Box): boolean {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) if (this.groundAt(x, y) === WALL) return false
    return true
  }

  private runsOf(row: number): Run[] {
    const { columns } = this
    return (this.runs[row] ??= Array.from(this.tiles[row].matchAll(RUNS), ({ index, 0: run }) => ({
      kind: run[0] === '=' ? DOOR : run[0] === 'h' || run[0] === '_' ? HOLLOW : CORRIDOR,
      from: columns.startOf(index),
      to: columns.startOf(index + run.length - 1) + columns.corridor,
    })))
  }

  private carve(y: number): Uint8Array {
    const ground = new Uint8Array(this.width).fill(WALL)
    const runsWithin = (reach: number): Run[] => {
      const [first, last] = this.rows.tilesOver(y - reach, y + reach)
      const runs: Run[] = []
      for (let row = first; row <= last; row++) runs.push(...this.runsOf(row))
      return runs
    }
    const fill = (kind: number, from: number, to: number): void =>
      void ground.fill(kind, Math.max(0, from), Math.max(0, to))
    const runs = runsWithin(0)
    for (const run of runs) if (run.kind === HOLLOW) fill(HOLLOW, run.from, run.to)
    // Boxes that overlap may have eaten the wall between a corridor and a hollow.
    if (this.columns.corridor > 1 && ground.includes(HOLLOW))
      for (const run of runsWithin(1)) if (run.kind === CORRIDOR) fill(WALL, run.from - 1, run.to + 1)
    for (const run of runs) {
      for (let x = run.from; run.kind === DOOR && x < run.to; x++) if (ground[x] === WALL) ground[x] = DOOR
    }
    for (const run of runs) if (run.kind === CORRIDOR) fill(CORRIDOR, run.from, run.to)
    return ground
  }
}
