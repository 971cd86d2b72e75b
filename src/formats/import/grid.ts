import { shareOf, tally } from './counting.ts'

/** The fewest rows, and the fewest columns. */
export const LEAST_SIDE = 3
/** The mark that fills up a short row. */
export const MISSING = ''
export const BLANK = ' '
const MOST_MARKS = 256

/** A row as it is written. A cell is a character, a number or a word. */
export interface Row {
  readonly cells: readonly string[]
  /** The first and the last of its lines in the file. */
  readonly lines: readonly [number, number]
  /** Whether a note to its right was left out. */
  readonly hasNote?: boolean
}

export interface Grid {
  /** They may differ in length. */
  readonly rows: readonly Row[]
  /** Whether each cell is one character of a line of plain text. */
  readonly isDrawn?: boolean
  /** How many of its map's objects are zones or walls, and so on no one tile. */
  readonly objectsLeftOut?: number
  /** For a flat list, the widths that it might have. */
  readonly widths?: readonly number[]
}

/** An emoji keeps its selector, and a letter its accent. */
export const charactersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? []

/** A number is one mark however it is spelt. */
export const cellOf = (text: string): string =>
  /^-?\d{1,9}(?:\.\d*)?(?:e[+-]?\d+)?$/i.test(text) ? `${Number(text)}` : text || BLANK

/** Whether it could name one tile, where a longer text would be a row of them. */
export const isCell = (text: string): boolean =>
  text.length <= LEAST_SIDE ||
  /^-?\d{1,4}$/.test(text) ||
  (/^[a-z][\w. -]{0,23}$/i.test(text) && !/(.)\1\1| {2}/.test(text))

export const spanOf = ({ rows }: Grid): [number, number] => [rows[0].lines[0], rows[rows.length - 1].lines[1]]
export const usualWidth = (rows: readonly Row[]): number => [...tally(rows.map(({ cells }) => cells.length)).keys()][0]
export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)

/** As a rectangle. Beside a row that is too long the others go on as they ended, so that a tunnel stays one. */
export function cellsOf({ rows }: Grid): string[][] {
  const [usual, width] = [usualWidth(rows), widthOf(rows)]
  return rows.map(({ cells }) => [
    ...cells,
    ...Array<string>(width - cells.length).fill(cells.length < usual ? MISSING : cells[cells.length - 1]),
  ])
}

/** A maze has few marks, and many of its tiles are like the one above or to the left. */
export function isMazeLike({ rows }: Grid): boolean {
  const width = widthOf(rows)
  const all = rows.flatMap(({ cells }) => cells)
  if (Math.min(rows.length, width) < LEAST_SIDE || all.length * 2 < rows.length * width) return false
  const marks = new Set(all).size
  const repeats = rows.flatMap(({ cells }, y) =>
    cells.map((cell, x) => cell === cells[x - 1] || cell === rows[y - 1]?.cells[x]),
  )
  return marks > 1 && marks <= Math.min(MOST_MARKS, 8 + all.length / 6) && shareOf(repeats, Boolean) > 0.3
}

/** Without a spreadsheet's headings: a first row or column in which nothing comes twice. */
export function withoutHeadings(all: readonly Row[]): readonly Row[] {
  const isHeading = (cells: readonly string[]): boolean => cells.length > 4 && new Set(cells).size === cells.length
  const rows = isHeading(all[0].cells) ? all.slice(1) : all
  if (!isHeading(rows.map(({ cells }) => cells[0]))) return rows
  return rows.map((row) => ({ ...row, cells: row.cells.slice(1) }))
}
