// People write around their mazes: titles, sizes, comments and fences above and below, and notes to the right.

import type { Meanings } from './level-formats.ts'

const FENCE = /^\s*(```|~~~)/
const COMMENT = /^\s*(;|\/\/)/
export const HEADER = /^\s*(name|author|game|options)\s*:\s*(.*)$/i
/** A size, a count or a short title, such as `7 4` or `P1`, which could also be read as a row of starts. */
const FIGURES = /^(\d[\d\s]*|[PG][\dPGo]+)$/
const FEWEST_GRID_ROWS = 3

/** From `start`, up to but not including `end`. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** What a line is made of. */
interface Line {
  readonly text: string
  readonly hasWall: boolean
  readonly isMostlyWall: boolean
  /** It has no food and no start. */
  readonly isBare: boolean
  /** It is words, perhaps between walls. */
  readonly hasWord: boolean
  /** Of what comes before any unknown character: how far its walls reach, and whether it has a dot or Pac-Man. */
  readonly wallsReach: number
  readonly beginsAsRow: boolean
  /** It can be no row of a maze, whatever stands beside it. */
  readonly isCaption: boolean
}

const isBlank = (character: string): boolean => /\s/.test(character)

/** Where the first character is that is neither the format's nor blank, or -1. */
function strangerIn(row: readonly string[], meanings: Meanings): number {
  return row.findIndex((character) => !meanings[character] && !isBlank(character))
}

/** One past the right-most wall that does not follow a blank, and so cannot be the sign of a comment. */
function solidReachOf(row: readonly string[], meanings: Meanings): number {
  return row.findLastIndex((character, x) => meanings[character] === '#' && !(x > 0 && isBlank(row[x - 1]))) + 1
}

function lineOf(text: string, meanings: Meanings): Line {
  const counts = { walls: 0, doors: 0, things: 0, unknown: 0, letters: 0 }
  let hasStart = false
  for (const character of text) {
    const mark = meanings[character]
    if (mark === undefined) counts[/\p{L}/u.test(character) ? 'letters' : 'unknown']++
    else if (mark === '#') counts.walls++
    else if (mark === '=') counts.doors++
    else if (character !== ' ') counts.things++
    hasStart ||= mark === '@'
  }
  const { walls, doors, things, unknown, letters } = counts
  const isMostlyWall = walls > 0 && walls * 2 >= text.length
  const isRule = walls === 0 && ((unknown > 0 && !hasStart) || (doors > 0 && things === 0))
  const isComment = COMMENT.test(text) && meanings[text.trimStart()[0]] === undefined
  const characters = Array.from(text)
  const known = characters.slice(0, unknown + letters > 0 ? strangerIn(characters, meanings) : undefined)
  const beginsAsRow = walls > 0 && known.some((character) => '.@$'.includes(character))
  return {
    text,
    wallsReach: solidReachOf(known, meanings),
    beginsAsRow,
    hasWall: walls > 0,
    isMostlyWall,
    isBare: things + unknown + letters === 0,
    hasWord: letters > 0 && !beginsAsRow && /\s\p{L}{2}/u.test(text),
    isCaption: text === '' || (letters > 0 && !isMostlyWall) || isRule || isComment || HEADER.test(text),
  }
}

/** How many lines at the start of the list are no part of the maze. */
function countCaptions(lines: readonly Line[]): number {
  // For each line: the next that is empty, the next that could be a row, and whether only a frame and words lead there.
  const ahead = lines.map(() => ({ gap: lines.length, row: lines.length, isFrame: true, hasWord: false }))
  for (let index = lines.length - 1; index >= 0; index--) {
    const { text, isBare, hasWord, isCaption } = lines[index]
    const next = ahead.at(index + 1) ?? ahead[index]
    ahead[index] = {
      gap: text === '' ? index : next.gap,
      row: isCaption ? next.row : index,
      isFrame: text === '' || ((isBare || hasWord || isCaption) && next.isFrame),
      hasWord: text !== '' && (hasWord || next.hasWord),
    }
  }
  const rowAfter = (index: number): Line | undefined => lines.at(ahead.at(index + 1)?.row ?? lines.length)
  const isDropped = ({ text, isCaption, isBare, hasWall, wallsReach }: Line, index: number): boolean => {
    const below = lines.at(index + 1)
    // A row with a long note beside it is as wide as the row below.
    if (isCaption) return !(wallsReach > 2 && below?.beginsAsRow && below.wallsReach === wallsReach)
    if (FIGURES.test(text) && !hasWall) {
      const row = rowAfter(index)
      return row !== undefined && (row.isMostlyWall || FIGURES.test(row.text) || isSizeOf(text, row))
    }
    const { gap, isFrame, hasWord } = ahead[index]
    const followsText = index > 0 && lines[index - 1].text !== ''
    // A blank line of a comment, whose sign is the wall's.
    if (text.length === 1 && hasWall && [lines[index - 1], below].some((line) => line?.hasWord)) return true
    // A title in a box of walls, or over a line of them, and then an empty line.
    const maze = rowAfter(gap)
    if (!isFrame || maze === undefined) return false
    return hasWord || (isBare && followsText && maze.isBare && maze.isMostlyWall && maze.text.length !== text.length)
  }
  const first = lines.findIndex((line, index) => !isDropped(line, index))
  return first < 0 ? lines.length : first
}

function isSizeOf(figures: string, row: Line): boolean {
  return figures.split(/\s+/).some((figure) => Number(figure) === row.text.length)
}

/** The inside of the first Markdown fence that holds a wall, or else everything. */
function findFenced(lines: readonly Line[]): Span {
  const fences = lines.flatMap(({ text }, index) => (FENCE.test(text) ? [index] : []))
  for (let fence = 1; fence < fences.length; fence += 2) {
    const span = { start: fences[fence - 1] + 1, end: fences[fence] }
    if (lines.slice(span.start, span.end).some(({ isMostlyWall }) => isMostlyWall)) return span
  }
  return { start: 0, end: lines.length }
}

/** The longest run of lines of one length: a maze in characters that we do not know looks like captions otherwise. */
function findGrid(lines: readonly Line[]): Span {
  let best = { start: 0, end: 0 }
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const { length } = Array.from(lines[start].text)
    const isRow = ({ text }: Line): boolean => text !== '' && !FENCE.test(text) && !HEADER.test(text)
    if (!isRow(lines[start])) continue
    // A row that ends in floor may have been cut short.
    let full = 1
    let last = start
    for (; end < lines.length && isRow(lines[end]) && Array.from(lines[end].text).length <= length; end++) {
      if (Array.from(lines[end].text).length === length) [full, last] = [full + 1, end]
    }
    if (full >= FEWEST_GRID_ROWS && last + 1 - start > best.end - best.start) best = { start, end: last + 1 }
  }
  return best
}

/** The lines that are the maze. The span is empty if none is. */
export function findMaze(texts: readonly string[], meanings: Meanings): Span {
  const all = texts.map((text) => lineOf(text, meanings))
  const fenced = findFenced(all)
  const start = fenced.start + countCaptions(all.slice(fenced.start, fenced.end))
  const end = fenced.end - countCaptions(all.slice(start, fenced.end).reverse())
  if (all.slice(start, end).some(({ hasWall }) => hasWall)) return { start, end }
  const grid = findGrid(all)
  return grid.end - grid.start > end - start ? grid : { start, end }
}

/** One past the row's right-most wall, Pac-Man or ghost. */
function reachOf(row: readonly string[], meanings: Meanings): number {
  return row.findLastIndex((character) => /[#@\d]/.test(meanings[character] ?? '')) + 1
}

/** The maze's width: its first row's, or up to the right-most wall, Pac-Man or ghost. Notes do not count. */
export function widthOf(rows: readonly (readonly string[])[], meanings: Meanings, byFirstRow: boolean): number {
  const strangers = rows.map((row) => strangerIn(row, meanings))
  const widest = (widths: readonly number[]): number => Math.max(...(byFirstRow ? widths.slice(0, 1) : widths))
  const measure = (row: readonly string[], y: number): number => (y === 0 ? row.length : reachOf(row, meanings))
  const certain = widest(
    rows.map((row, y) => (strangers[y] < 0 ? measure(row, y) : solidReachOf(row.slice(0, strangers[y]), meanings))),
  )
  const withoutNote = (row: readonly string[], y: number): readonly string[] => {
    const note = row.findIndex((character, x) => x >= certain - 1 && x < strangers[y] && isBlank(character))
    return certain === 0 || note < 0 ? row : row.slice(0, note)
  }
  return widest(rows.map((row, y) => measure(withoutNote(row, y), y)))
}
