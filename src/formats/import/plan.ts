import type { Point } from '../../core/direction.ts'
import { tally } from './counting.ts'

/** One flag for each tile. */
export type Area = Uint8Array

/** A grid as numbered tiles, inside a ring of tiles that have no mark. */
export class Plan {
  readonly marks: (string | undefined)[]
  /** From a tile to its neighbours, clockwise. */
  readonly steps: readonly number[]
  /** The tiles of each mark, the commonest first. */
  readonly tiles = new Map<string, number[]>()
  private readonly width: number
  private readonly height: number

  constructor(cells: readonly (readonly string[])[]) {
    this.width = cells[0].length
    this.height = cells.length
    const ring = Array<undefined>(this.width + 2).fill(undefined)
    this.marks = [ring, ...cells.map((row) => [undefined, ...row, undefined]), ring].flat()
    this.steps = [-ring.length, 1, ring.length, -1]
    for (const mark of tally(this.marks).keys()) if (mark !== undefined) this.tiles.set(mark, [])
    for (const [tile, mark] of this.marks.entries()) this.tilesOf(mark).push(tile)
  }

  tilesOf(mark: string | undefined): number[] {
    return this.tiles.get(mark as string) ?? []
  }

  /** From -1 at the left and the top, to 1 at the right and the bottom. */
  placeOf(tile: number): Point {
    const [x, y] = [tile % this.steps[2], Math.floor(tile / this.steps[2])]
    return { x: (2 * (x - 1)) / (this.width - 1) - 1, y: (2 * (y - 1)) / (this.height - 1) - 1 }
  }

  distance(a: number, b: number): number {
    const stride = this.steps[2]
    return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride))
  }

  isOnEdge(tile: number): boolean {
    return this.steps.some((step) => this.marks[tile + step] === undefined)
  }

  /** How many of a tile's four neighbours are in the area. */
  around(tile: number, area: Area): number {
    return area[tile - 1] + area[tile + 1] + area[tile + this.steps[0]] + area[tile + this.steps[2]]
  }

  /** Whether no neighbour has its mark. */
  isAlone(tile: number): boolean {
    return this.steps.every((step) => this.marks[tile + step] !== this.marks[tile])
  }

  /** Whether the tile is a corner of two by two tiles whose other three pass the test. */
  isInSquare(tile: number, passes: (beside: number, across: number, next: number) => unknown): boolean {
    const { steps } = this
    return steps.some((step, turn) =>
      passes(tile + step, tile + step + steps[(turn + 1) % 4], tile + steps[(turn + 1) % 4]),
    )
  }

  isInRoom(tile: number, area: Area): boolean {
    return this.isInSquare(tile, (a, b, c) => area[a] && area[b] && area[c])
  }

  /** Adds these tiles to the area, with all that can be walked to from them over open marks. Returns what it added. */
  spread(area: Area, from: readonly number[], open: ReadonlySet<string | undefined>): number[] {
    const added = from.filter((tile) => !area[tile])
    for (const tile of added) area[tile] = 1
    for (const tile of added) {
      for (const step of this.steps) {
        if (area[tile + step] || !open.has(this.marks[tile + step])) continue
        area[tile + step] = 1
        added.push(tile + step)
      }
    }
    return added
  }

  areaOf(from: readonly number[], open: ReadonlySet<string> = new Set()): Area {
    const area = new Uint8Array(this.marks.length)
    this.spread(area, from, open)
    return area
  }
}
