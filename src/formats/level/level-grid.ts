// Remakes keep their mazes in source code and spreadsheets: as lists of numbers, or as a string for each row.

import { LIMITS } from '../../core/limits.ts'
import { LINE_BREAK } from '../text/source.ts'

const FEWEST_ROWS = 3
const FEWEST_COLUMNS = 3
const LONGEST_LINE = 8 * LIMITS.levelSide
const QUOTED = /"([^"]*)"|'([^']*)'|`([^`]*)`/g
const NUMBERS = /^-?\d+( +-?\d+)+$/
const TILE = /^(-?[\w.]{1,12}|.)$/u

/** The tiles of a line that is a list, or that has one string. */
function tilesIn(line: string): string[] {
  if (line.length > LONGEST_LINE) return []
  const strings = Array.from(line.matchAll(QUOTED), ([quoted]) => quoted.slice(1, -1))
  if (strings.length > 0) return strings.length === 1 ? Array.from(strings[0]) : strings
  const uncommented = line.replace(/\s(\/\/|\/\*|# \p{L}).*/u, '')
  const list = uncommented
    .replace(/^.*[[{(]|[\]})].*/g, '')
    .trim()
    .replace(/[,;]$/, '')
  return list.split(NUMBERS.test(list) ? / +/ : / *[,;\t] */)
}

/** The largest grid that is written in one of those ways, as rows of tiles. It is empty if there is none. */
export function findListedGrid(text: string): string[][] {
  // JSON may have all its rows on one line.
  const lines = text.replace(/([\]}],|[[{])[ \t]?(?=[[{])/g, '$1\n').split(LINE_BREAK)
  let best: string[][] = []
  let run: string[][] = []
  for (const tiles of lines.map(tilesIn)) {
    const isRow = tiles.length >= FEWEST_COLUMNS && tiles.every((tile) => TILE.test(tile))
    if (!isRow || tiles.length !== run[0]?.length) run = []
    if (isRow) run.push(tiles)
    if (run.length >= FEWEST_ROWS && run.length * tiles.length > best.length * (best[0]?.length ?? 0)) best = run
  }
  return best
}
