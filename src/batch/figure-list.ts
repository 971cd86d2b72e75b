import type { Board } from '../core/board.ts'
import type { Figures } from '../core/figures.ts'
import type { Size } from './size.ts'

/** Writes figures one after another into an array. With `names`, it lists those too. */
export class FigureList implements Figures {
  at = 0
  /** Goes before each name. */
  subject = ''
  private readonly values: Float32Array
  private readonly names: string[] | null
  private readonly perRow: number
  private readonly perColumn: number

  constructor([rows, columns]: Size, values: Float32Array, names: string[] | null = null) {
    this.values = values
    this.names = names
    this.perRow = 1 / rows
    this.perColumn = 1 / columns
  }

  add(name: string, value: number, most: number): void {
    this.put(name, value / most)
  }

  count(name: string, value: number, usual: number): void {
    this.put(name, value / (value + usual))
  }

  flag(name: string, value: boolean): void {
    this.put(name, value ? 1 : 0)
  }

  place(name: string, column: number, row: number): void {
    this.values[this.at++] = column * this.perColumn
    this.values[this.at++] = row * this.perRow
    if (this.names !== null) this.name(`${name} x`, `${name} y`)
  }

  tile(name: string, tile: number, board: Board): void {
    const row = board.yOf(tile)
    this.place(name, tile - row * board.columns, row)
  }

  /** For what is absent. */
  zerosTo(end: number): void {
    while (this.at < end) this.values[this.at++] = 0
  }

  private put(name: string, value: number): void {
    this.values[this.at++] = value
    if (this.names !== null) this.name(name)
  }

  private name(...names: string[]): void {
    this.names?.push(...names.map((name) => this.subject + name))
  }
}
