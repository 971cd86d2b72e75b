import type { Point } from '../../core/direction.ts'
import type { Box, Grid, Span } from '../drawing/grid.ts'
import { type Bitmap, drawBitmap } from '../drawing/pixels.ts'
import { over } from '../drawing/style.ts'
import type { BoardMap } from './board-map.ts'

/** The part of a board that shows in a box of the screen. It is drawn on in the board's own cells. */
export class Viewport {
  readonly grid: Grid
  readonly map: BoardMap
  readonly box: Box
  /** The same box in the board's cells. */
  readonly shown: Box

  constructor(grid: Grid, map: BoardMap, box: Box, scroll: Point = { x: 0, y: 0 }) {
    this.grid = grid
    this.map = map
    this.box = { ...box, width: Math.min(box.width, map.width), height: Math.min(box.height, map.height) }
    this.shown = { ...this.box, left: scroll.x, top: scroll.y }
  }

  /** The first and last column and row of the tiles in sight. */
  get tiles(): { readonly columns: readonly [number, number]; readonly rows: readonly [number, number] } {
    const { columns, rows, unitsPerLine } = this.map
    const { left, top, width, height } = this.shown
    return {
      columns: columns.tilesOver(left, left + width - 1),
      rows: rows.tilesOver(top * unitsPerLine, (top + height) * unitsPerLine - 1),
    }
  }

  /** Whether any of a box of the map is in sight. */
  shows({ left, top, width, height }: Box): boolean {
    const { shown, map } = this
    const [from, to] = [shown.top * map.unitsPerLine, (shown.top + shown.height) * map.unitsPerLine]
    return left + width > shown.left && left < shown.left + shown.width && top + height > from && top < to
  }

  /** The cell in sight that is nearest to this one. */
  nearest({ x, y }: Point): Point {
    const { left, top, width, height } = this.shown
    return { x: Math.min(Math.max(x, left), left + width - 1), y: Math.min(Math.max(y, top), top + height - 1) }
  }

  /** Where a cell of the board is in the grid's arrays, or -1 if it is out of sight. */
  indexOf(x: number, y: number): number {
    const { left, top, width, height } = this.shown
    if (x < left || x >= left + width || y < top || y >= top + height) return -1
    return (this.box.top + y - top) * this.grid.width + this.box.left + x - left
  }

  put(x: number, y: number, [character, style]: Span): void {
    const index = this.indexOf(x, y)
    if (index < 0) return
    const { characters, styles } = this.grid
    styles[index] = over(style, styles[index])
    characters[index] = character
  }

  /** Centred on a cell, but kept in sight. */
  label({ x, y }: Point, [text, style]: Span): void {
    const { left, width } = this.shown
    const start = Math.max(left, Math.min(x - (text.length >> 1), left + width - text.length))
    for (let index = 0; index < text.length; index++) this.put(start + index, y, [text[index], style])
  }

  /** Centred in a box of the map. */
  draw(bitmap: Bitmap, { left, top, width, height }: Box): void {
    const { box, shown } = this
    const pixels = 2 / this.map.unitsPerLine
    const x = left + (width - bitmap.width) / 2
    const y = top * pixels + ((height * pixels - bitmap.height) >> 1)
    drawBitmap(this.grid, bitmap, box.left - shown.left + x, (box.top - shown.top) * 2 + y, box)
  }
}
