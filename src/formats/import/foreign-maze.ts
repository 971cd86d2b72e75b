import type { Point } from '../../core/direction.ts'
import type { Sketch } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { describeLines } from '../level/lines.ts'
import { folded } from './flat-lists.ts'
import { cellsOf, type Grid, spanOf, usualWidth, widthOf } from './grid.ts'
import { type Guess, guessMeanings } from './guess.ts'
import type { Definition, Meanings } from './hints.ts'

/** The meaning of a mark that stands between tiles. */
export const NOTHING = ''

/** What the mazes of one file share. */
export interface Source {
  readonly lines: readonly string[]
  readonly definitions: readonly Definition[]
  readonly header: Omit<Sketch, 'rows'>
  /** The meanings that its format fixes, if it is a level of ours with a stray mark. */
  readonly given?: Meanings
}

/** A maze in another program's marks, and what the author has made of it so far. */
export class ForeignMaze {
  readonly guess: Guess
  readonly meanings: Meanings
  grid: Grid
  /** Whether the file lists it column by column. */
  isTurned = false
  private readonly source: Source

  constructor(grid: Grid, source: Source) {
    this.grid = grid
    this.source = source
    this.guess = guessMeanings(cellsOf(grid), source.definitions, source.given)
    this.meanings = new Map(this.guess.meanings)
  }

  get width(): number {
    return widthOf(this.grid.rows)
  }

  get place(): string {
    const [first, last] = spanOf(this.grid)
    return first === last ? `line ${first}` : `lines ${first}-${last}`
  }

  /** What of the file is not in the maze as it was written. */
  get remarks(): string[] {
    const { rows, objectsLeftOut } = this.grid
    const { lines } = this.source
    const used = new Uint8Array(lines.length + 1)
    for (const row of rows) used.fill(1, row.lines[0], row.lines[1] + 1)
    // Brackets alone are no loss.
    const isLost = (line: string, index: number): boolean => !used[index + 1] && /[^\s[\]{}(),;]/.test(line)
    const usual = usualWidth(rows)
    const lists = {
      'Left out': lines.flatMap((line, index) => (isLost(line, index) ? [index + 1] : [])),
      'Notes left out': rows.flatMap(({ hasNote, lines: [line] }) => (hasNote ? [line] : [])),
      [`Not ${usual} tiles wide`]: rows.flatMap(({ cells, lines: [line] }) => (cells.length === usual ? [] : [line])),
    }
    const remarks = Object.entries(lists).flatMap(([what, list]) =>
      list.length > 0 ? [`${what}: ${describeLines(list)}.`] : [],
    )
    return objectsLeftOut
      ? [...remarks, `Left out: ${counted(objectsLeftOut, 'object')} of a zone or a wall.`]
      : remarks
  }

  /** The same flat list at another width, guessed afresh. */
  refolded(width: number): ForeignMaze {
    const { rows, widths } = this.grid
    const lines = spanOf(this.grid)
    return new ForeignMaze(
      { widths, rows: folded({ cells: rows.flatMap(({ cells }) => cells), lines }, width) },
      this.source,
    )
  }

  /** By the meanings as they now stand, and where each mark lies in it. It has no rows if nothing is left. */
  read(): { readonly sketch: Sketch; readonly tiles: ReadonlyMap<string | undefined, Point[]> } {
    const { meanings, source } = this
    const all = cellsOf(this.grid)
    const turned = this.isTurned ? all[0].map((_, x) => all.map((row) => row[x])) : all
    const kept = turned.map((row) => row.filter((mark) => meanings.get(mark) !== NOTHING))
    // An empty margin would be a corridor round the outside.
    const isDrawn = (mark: string): boolean => source.given !== undefined || (meanings.get(mark) ?? ' ') !== ' '
    const filled = kept.filter((row) => row.some(isDrawn))
    const left = Math.min(...filled.map((row) => row.findIndex(isDrawn)))
    const right = Math.max(...filled.map((row) => row.findLastIndex(isDrawn))) + 1
    const inside = kept.slice(kept.indexOf(filled[0]), kept.indexOf(filled[filled.length - 1]) + 1)
    const cells = inside.filter((row) => row.length > 0).map((row) => row.slice(left, right))
    const rows = cells.map((row) =>
      row
        .map((mark) => meanings.get(mark) ?? ' ')
        .join('')
        .padEnd(right - left),
    )
    const tiles = new Map(Array.from(meanings.keys(), (mark): [string, Point[]] => [mark, []]))
    for (const [y, row] of cells.entries()) for (const [x, mark] of row.entries()) tiles.get(mark)?.push({ x, y })
    const { legend } = source.header
    return { sketch: { ...source.header, rows, legend: legend && legend.y < rows.length ? legend : null }, tiles }
  }
}
