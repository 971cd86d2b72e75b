import type { View } from '../core/view.ts'
import type { Look } from '../games/definition.ts'
import type { Glyphs } from './glyphs.ts'
import { Walls } from './walls.ts'

const wallsOf = (row: string): string => row.replace(/[.o]/g, ' ').replaceAll('_', '#')

/** A board's place in terminal cells: which tile rows each line shows, and its walls' characters. */
export class BoardMap {
  readonly columnsPerTile: number
  readonly width: number
  /** The tile rows on each line. A folded line has several. */
  readonly lines: readonly (readonly number[])[]
  private readonly lineOfRow: number[] = []
  private readonly shapes: readonly string[]
  private readonly walls: Walls
  private readonly glyphs: Glyphs
  private readonly drawn: (string | undefined)[]

  constructor({ tiles, legend }: View, look: Look, glyphs: Glyphs, isFolded: boolean) {
    const lines: number[][] = []
    for (const [y, row] of tiles.entries()) {
      const last = lines.at(-1)
      const isMargin = legend === null && /^_+$/.test(row)
      if (!isMargin && isFolded && last && wallsOf(tiles[last[0]]) === wallsOf(row)) last.push(y)
      else if (!isMargin) lines.push([y])
      this.lineOfRow.push(Math.max(0, lines.length - 1))
    }
    const shapeAt = (rows: readonly number[], x: number): string =>
      rows.some((y) => tiles[y][x] === '#') ? '#' : tiles[rows[0]][x]
    this.lines = lines
    this.shapes = lines.map((rows) =>
      rows.length === 1 ? tiles[rows[0]] : Array.from(tiles[0], (_, x) => shapeAt(rows, x)).join(''),
    )
    this.columnsPerTile = look.columnsPerTile
    this.width = (tiles[0].length - 1) * look.columnsPerTile + 1
    this.walls = new Walls(this.shapes, look.walls, glyphs)
    this.glyphs = glyphs
    this.drawn = Array<undefined>(lines.length).fill(undefined)
  }

  get height(): number {
    return this.lines.length
  }

  /** A row off the board counts as the nearest on it. */
  lineOf(y: number): number {
    return this.lineOfRow[Math.min(Math.max(y, 0), this.lineOfRow.length - 1)]
  }

  /** A line's walls and door, a character a column. Worked out on first sight, as most of a large board is never seen. */
  wallsOn(line: number): string {
    return (this.drawn[line] ??= this.drawLine(line))
  }

  private drawLine(line: number): string {
    const shape = this.shapes[line]
    const { walls, glyphs } = this
    const cells = Array.from(shape, (tile, x) => {
      const own = tile === '#' ? walls.at(x, line) : tile === '=' ? glyphs.door : ' '
      if (this.columnsPerTile === 1) return own
      return own + (tile === '=' || shape[x + 1] === '=' ? glyphs.door : walls.between(x, line))
    })
    return cells.join('')
  }
}
