import { Cells, type CellType, type CellValues } from './cells.ts'

export type Observations = Uint8Array | Float32Array

/** How one game's observation lies in memory. */
export interface Format {
  readonly shape: readonly number[]
  readonly CellType: CellType
  readonly cells: number
  /** How many of the cells, at the end, are told afresh on every step. */
  readonly figures: number
}

/** Several games' observations as lists of cells, which are far less to send than the observations. */
export class Strokes {
  /** What has changed in the scenery, which is all that stands still. */
  readonly changes: Cells
  /** The actors, to be drawn over a copy of it. */
  readonly marks: Cells
  /** Each game's in turn. */
  readonly figures: Float32Array
  readonly format: Format
  readonly count: number
  private scenery: CellValues | undefined

  constructor(format: Format, count: number) {
    this.changes = new Cells(format.CellType)
    this.marks = new Cells(format.CellType)
    this.figures = new Float32Array(count * format.figures)
    this.format = format
    this.count = count
  }

  clear(): void {
    this.changes.length = this.marks.length = 0
  }

  /** Adds one game's figures to the marks, for when the others' are not sent. */
  markFigures(index: number): void {
    const { cells, figures } = this.format
    for (let back = figures; back > 0; back--) {
      this.marks.add((index + 1) * cells - back, this.figures[(index + 1) * figures - back])
    }
  }

  /** The observations in a new array. It must be called before every `clear`, or never. */
  paint(): Observations {
    const { CellType, cells, figures } = this.format
    this.scenery ??= new CellType(this.count * cells)
    this.changes.writeTo(this.scenery)
    const painted = this.scenery.slice()
    this.marks.writeTo(painted)
    for (let end = 1; figures > 0 && end <= this.count; end++) {
      painted.set(this.figures.subarray((end - 1) * figures, end * figures), end * cells - figures)
    }
    return painted instanceof Int32Array ? new Uint8Array(painted.buffer) : painted
  }
}
