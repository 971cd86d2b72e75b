// Mazes that stand in lines of their own: drawn in characters, or as a table.

import { MOST_LINES } from '../level/sketch.ts'
import { shareOf, tally } from './counting.ts'
import { foldFlat } from './flat-lists.ts'
import {
  BLANK,
  cellOf,
  charactersOf,
  type Grid,
  isCell,
  isMazeLike,
  LEAST_SIDE,
  type Row,
  spanOf,
  usualWidth,
  widthOf,
  withoutHeadings,
} from './grid.ts'

/** How many lines of something else may stand between two rows of one maze. */
const LONGEST_GAP = 4
const WORD = /(?<=^|[\s"])(?=[a-z]{0,9}[aeiou])(?![a-z]{0,9}([a-z])\1\1)[a-z]{4,20}(?=$|[\s:,."])/i
const COMMENT = /(?:^|\s)(?:\/\/|\/\*|[#;](?: ?[A-Za-z][a-z]| [A-Z]{2}))/

type Splitter = (line: string) => string[]

const by =
  (separator: string | RegExp): Splitter =>
  (line) => {
    const cells = line.split(separator).map((cell) => cellOf(cell.trim().replace(/^(["'])(.*)\1$/, '$2')))
    // One odd cell, such as a spreadsheet's #N/A, does not end the table.
    return shareOf(cells, isCell) > 0.8 && cells.every((cell) => isCell(cell) || /^\S{1,12}$/.test(cell)) ? cells : []
  }

/** A blank after every character, where a blank may be a tile too. */
const byTwos: Splitter = (line) =>
  /^(?: *\S)(?:(?:  )* \S)* *$/u.test(line) ? charactersOf(line).filter((_, x) => x % 2 === line.search(/\S/) % 2) : []

const byBlanks: Splitter = (line) => by(/\s+/)(line.trim())
const TABLES = [by(','), by(';'), by('\t'), by(/(?<!\|)\|(?!\|)/), byTwos, byBlanks]

const trimmed = (cells: readonly string[]): string[] =>
  cells.slice(0, cells.findLastIndex((cell) => cell !== BLANK) + 1)

/** The cells of a row that is one string, which may be a list. */
export function splitRow(text: string): string[] {
  const cells = /^[-\d\s,]+$/.test(text) && /\d[ ,]+-?\d/.test(text) ? text.match(/-?\d+/g) : null
  return cells && cells.length > 4 && shareOf(cells, ({ length }) => length < 4) === 1 ? cells : charactersOf(text)
}

/** The runs of lines that split into cells. Words are no row, unless the line is just as long as the row above. */
function runsOf(lines: readonly string[], split: Splitter): Row[][] {
  const runs: Row[][] = [[]]
  for (const [index, line] of lines.entries()) {
    const run = runs[runs.length - 1]
    const above = run.at(-1)?.cells.length
    const whole = split(line)
    const note = line.search(split === charactersOf ? WORD : COMMENT)
    const hasNote = note >= 0 && whole.length !== above
    const cells = hasNote ? split(line.slice(0, note).replace(/(?:^|\s\s?)(?:\/\/|[#;<=-]{1,3})? ?$/, '')) : whole
    const isRow = trimmed(cells).length >= Math.max(LEAST_SIDE, hasNote ? (above ?? 0) * 0.75 : 0)
    if (isRow) run.push({ cells, lines: [index + 1, index + 1], hasNote })
    else if (run.length > 0) runs.push([])
  }
  return runs.filter((run) => run.length > 0)
}

/** Without a size, a rule or a fence at either end, and without blanks to the right of the maze. */
function withoutCaptions(run: readonly Row[]): Row[] {
  const bare = run.map((row) => ({ ...row, cells: trimmed(row.cells) }))
  const width = usualWidth(bare)
  const counts = tally(bare.flatMap(({ cells }) => (cells.length === width ? cells : [])))
  const isRow = ({ cells }: Row): boolean =>
    cells.length === width ||
    (cells.length * 2 > width && shareOf(cells, (cell) => cell === BLANK || (counts.get(cell) ?? 0) > 4) > 0.8)
  const [start, end] = [bare.findIndex(isRow), bare.findLastIndex(isRow) + 1]
  const right = widthOf(bare.slice(start, end))
  return run.slice(start, end).map((row) => ({ ...row, cells: row.cells.slice(0, right) }))
}

/** Whether these rows are more of the maze above them. A new one would begin as that did. */
function goesOn(maze: readonly Row[], [next, second]: readonly Row[]): boolean {
  const [first, last] = [maze[0], maze[maze.length - 1]]
  const isLikeTop = ({ cells }: Row): boolean => shareOf(cells, (cell, x) => cell === first.cells[x]) > 0.9
  const isNew = maze.length >= LEAST_SIDE && isLikeTop(next) && (second !== undefined || isLikeTop(last))
  const marks = new Set([...first.cells, ...last.cells])
  const isAlike =
    Math.abs(next.cells.length - first.cells.length) <= (next.cells.includes(BLANK) ? first.cells.length / 3 : 0)
  return (
    !isNew && isAlike && next.lines[0] - last.lines[0] <= LONGEST_GAP + 1 && next.cells.some((cell) => marks.has(cell))
  )
}

function gridsBy(lines: readonly string[], split: Splitter): Grid[] {
  const mazes: Row[][] = []
  for (const run of runsOf(lines, split).map(withoutCaptions)) {
    const maze = mazes.at(-1)
    if (maze && goesOn(maze, run)) for (const row of run) maze.push(row)
    else mazes.push(run)
  }
  return mazes.flatMap((maze): Grid[] => {
    if (maze.length < LEAST_SIDE) return split === charactersOf ? [] : maze.flatMap((row) => foldFlat(row))
    const indent = Math.min(...maze.map(({ cells }) => cells.findIndex((cell) => cell !== BLANK)))
    const rows = withoutHeadings(maze.map((row) => ({ ...row, cells: row.cells.slice(indent) })))
    const width = usualWidth(rows)
    const isEven = shareOf(rows, ({ cells }) => cells.length === width) > 0.5
    return isEven ? [{ rows, isDrawn: split === charactersOf }] : []
  })
}

/** Adds the grids that share no line with one already found, or that span many more, and then take its place. */
export function withMore(found: readonly Grid[], more: readonly Grid[]): Grid[] {
  const owners: (Grid | undefined)[] = []
  for (const grid of found) for (let [line] = spanOf(grid); line <= spanOf(grid)[1]; line++) owners[line] = grid
  const all = new Set(found)
  for (const grid of more.filter(isMazeLike)) {
    const [first, last] = spanOf(grid)
    const rivals = owners.slice(first, last + 1).filter((rival) => rival !== undefined)
    if (rivals.length > 0.6 * (last + 1 - first)) continue
    for (const rival of rivals) all.delete(rival)
    all.add(grid)
  }
  return [...all]
}

export function findTextGrids(lines: readonly string[]): Grid[] {
  if (lines.length > MOST_LINES) return []
  const grids = [...TABLES, charactersOf].reduce<Grid[]>((found, split) => withMore(found, gridsBy(lines, split)), [])
  return grids.sort((a, b) => spanOf(a)[0] - spanOf(b)[0])
}
