import type { Board } from '../core/board.ts'
import type { View } from '../core/view.ts'
import type { TileCanvas } from './canvas.ts'
import type { Size } from './size.ts'

const UNDRAWN = 0
const FLOOR = ' '.charCodeAt(0)
const VOID = '_'.charCodeAt(0)

/** Draws the walls and food of a batch's games, and tells its canvas only what changes. */
export class SceneryPainter {
  private readonly canvas: TileCanvas
  private readonly height: number
  private readonly columns: number
  /** What was drawn last, game by game. A row is null once it differs from the View's that it was drawn from. */
  private readonly tiles: Uint8Array
  private readonly rows: (string | null)[]

  constructor([height, columns]: Size, count: number, canvas: TileCanvas) {
    this.canvas = canvas
    this.height = height
    this.columns = columns
    this.tiles = new Uint8Array(count * height * columns).fill(UNDRAWN)
    this.rows = Array<string | null>(count * height).fill(null)
  }

  drawMaze(index: number, tiles: View['tiles'], board: Board): void {
    for (let y = 0; y < this.height; y++) {
      const row = y < tiles.length ? tiles[y] : ''
      if (row !== this.rows[index * this.height + y]) this.drawRow(index, row, y, board)
    }
  }

  /** In place of `drawMaze`, where only this tile's food has gone. */
  drawEaten(index: number, tile: number, board: Board): void {
    const y = board.yOf(tile)
    this.rows[index * this.height + y] = null
    this.setTile(index, tile + y * (this.columns - board.columns), FLOOR)
  }

  private drawRow(index: number, row: string, y: number, board: Board): void {
    const { columns } = this
    const { margin } = board
    const isTunnel = margin > 0 && row !== '' && board.exits[y * board.columns] !== 0
    for (let column = 0; column < columns; column++) {
      const x = column - margin
      const beyond = isTunnel && x < row.length + margin ? FLOOR : VOID
      this.setTile(index, y * columns + column, x >= 0 && x < row.length ? row.charCodeAt(x) : beyond)
    }
    this.rows[index * this.height + y] = row
  }

  private setTile(index: number, cell: number, tile: number): void {
    const at = index * this.height * this.columns + cell
    if (this.tiles[at] === tile) return
    this.canvas.setTile(cell, this.tiles[at], tile)
    this.tiles[at] = tile
  }
}
