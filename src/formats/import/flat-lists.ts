// Mazes that are one list, with nothing to say where a row ends.

import { LIMITS } from '../../core/limits.ts'
import { bestOf, shareOf, tally } from './counting.ts'
import { type Grid, LEAST_SIDE, type Row, usualWidth } from './grid.ts'

const FEWEST_TO_FOLD = 25
/** Enough of a flat list to tell its width by. */
const SAMPLE = 2048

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
