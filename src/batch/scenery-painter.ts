import type { Board } from '../core/board.ts'
import type { View } from '../core/view.ts'
import type { Cells } from './cells.ts'
import { FULL, PLANES, STATUS, TILES } from './planes.ts'
import type { Size } from './size.ts'

const FLOOR = ' '.charCodeAt(0)
const VOID = '_'.charCodeAt(0)

const PLANE_OF_TILE = new Uint8Array(128)
const VALUE_OF_TILE = new Uint8Array(128)
for (const [tile, plane, value] of TILES) {
  PLANE_OF_TILE[tile.charCodeAt(0)] = plane
  VALUE_OF_TILE[tile.charCodeAt(0)] = value
}

/** Draws the walls, food and status of one game after another into the same planes, and tells only what changes. */
export class SceneryPainter {
  private readonly changes: Cells
  private readonly columns: number
  private readonly area: number
  private readonly origin: number
  /** What was drawn last. A row is null once it differs from the View's that it was drawn from. */
  private readonly tiles: Uint8Array
  private readonly rows: (string | null)[]
  private readonly status = [0, 0, 0]

  /** `index` is its place among the planes of several games. */
  constructor([rows, columns]: Size, index: number, changes: Cells) {
    this.changes = changes
    this.columns = columns
    this.area = rows * columns
    this.origin = index * PLANES.length * this.area
    this.tiles = new Uint8Array(this.area).fill(FLOOR)
    this.rows = Array<string | null>(rows).fill(null)
  }

  drawMaze({ tiles }: View, board: Board): void {
    for (let y = 0; y < this.rows.length; y++) {
      const row = y < tiles.length ? tiles[y] : ''
      if (row !== this.rows[y]) this.drawRow(row, y, board)
    }
  }

  /** In place of `drawMaze`, where only this tile's food has gone. */
  drawEaten(tile: number, board: Board): void {
    const y = board.yOf(tile)
    this.rows[y] = null
    this.setTile(tile + y * (this.columns - board.columns), FLOOR)
  }

  drawStatus(lives: number, level: number, seconds: number): void {
    this.setStatus(0, lives)
    this.setStatus(1, level)
    this.setStatus(2, seconds)
  }

  private drawRow(row: string, y: number, board: Board): void {
    const { columns, tiles } = this
    const { margin } = board
    const isTunnel = margin > 0 && row !== '' && board.exits[board.tileAt(-margin, y)] !== 0
    for (let x = -margin, cell = y * columns; x < columns - margin; x++, cell++) {
      const isDrawn = x >= 0 && x < row.length
      const tile = isDrawn ? row.charCodeAt(x) : isTunnel && x < row.length + margin ? FLOOR : VOID
      if (tile !== tiles[cell]) this.setTile(cell, tile)
    }
    this.rows[y] = row
  }

  private setTile(cell: number, tile: number): void {
    const { area, changes, origin } = this
    const old = this.tiles[cell]
    this.tiles[cell] = tile
    if (old !== FLOOR) changes.add(origin + PLANE_OF_TILE[old] * area + cell, 0)
    if (tile !== FLOOR) changes.add(origin + PLANE_OF_TILE[tile] * area + cell, VALUE_OF_TILE[tile])
  }

  private setStatus(cell: number, figure: number): void {
    if (figure === this.status[cell]) return
    this.status[cell] = figure
    this.changes.add(this.origin + STATUS * this.area + cell, Math.min(figure, FULL))
  }
}
