import { LIMITS } from '../../core/limits.ts'

/** The fewest rows, and the fewest columns. */
export const LEAST_SIDE = 3
/** The mark that fills up a short row. */
export const MISSING = ''
export const BLANK = ' '
const MOST_MARKS = 256
const FEWEST_TO_FOLD = 25
/** Enough of a flat list to tell its width by. */
const SAMPLE = 2048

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

/** How often each one occurs, the commonest first. */
export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return new Map([...counts].sort((a, b) => b[1] - a[1]))
}

export function shareOf<Value>(values: readonly Value[], passes: (value: Value, index: number) => unknown): number {
  return values.reduce((count, value, index) => count + (passes(value, index) ? 1 : 0), 0) / (values.length || 1)
}

/** The first of those with the highest score. */
export function bestOf<Value>(values: readonly Value[], scoreOf: (value: Value) => number): Value | undefined {
  const scores = values.map(scoreOf)
  return values[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)]
}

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

export function folded({ cells, lines }: Row, width: number): Row[] {
  const rowAt = (_: unknown, y: number): Row => ({ cells: cells.slice(y * width, (y + 1) * width), lines })
  return Array.from({ length: Math.ceil(cells.length / width) }, rowAt)
}

/** At the right width, tiles are like those above them, the top and the sides are even, and the maze is roughly square. */
export function foldFlat(list: Row, written: readonly Row[] = []): Grid[] {
  const { length } = list.cells
  const sample = list.cells.slice(0, SAMPLE)
  if (length < FEWEST_TO_FOLD || new Set(sample).size > sample.length / 4) return []
  const scoreOf = (rows: readonly Row[]): number => {
    const width = usualWidth(rows)
    const pairs = rows.slice(1).map(({ cells }, y) => [cells, rows[y].cells])
    const alike = pairs.reduce((sum, [row, above]) => sum + shareOf(row, (cell, x) => cell === above[x]), 0)
    const sides = shareOf(pairs, ([row, above]) => row[0] === above[0] && row.at(-1) === above.at(-1))
    const top = [...tally(rows[0].cells).values()][0] / rows[0].cells.length
    return alike / pairs.length + (sides + top) / 2 - Math.abs(Math.log(width ** 2 / length)) / 6
  }
  const most = Math.min(LIMITS.levelSide, length / LEAST_SIDE)
  const side = Math.sqrt(length)
  const all = Array.from({ length: most }, (_, index) => index + 1).filter((width) => width >= LEAST_SIDE)
  const exact = all.filter((width) => length % width === 0)
  // A list may be a tile or two out.
  const near = all.filter((width) => width > side / 2 && width < side * 2 && (length + 2) % width <= 4)
  const widths = [...new Set([...exact, ...near])].sort((a, b) => a - b)
  const fitOf = (width: number): number =>
    scoreOf(folded({ ...list, cells: sample }, width)) - (exact.includes(width) ? 0 : 0.1)
  const width = bestOf(widths, fitOf) ?? most
  const isAsWritten = written.length >= LEAST_SIDE && scoreOf(written) > fitOf(width) - 0.05
  const isEven = written.slice(0, -1).every(({ cells }) => cells.length === written[0].cells.length)
  // Even lines with a short last one were wrapped by a formatter.
  const isWrapped = isEven && length % (written[0]?.cells.length ?? 1) > 0 && usualWidth(written) !== width
  return [{ rows: isAsWritten && !isWrapped ? written : folded(list, Math.floor(width)), widths }]
}
