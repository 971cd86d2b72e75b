import type { Point } from '../../core/direction.ts'
import { type FilePlace, InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { type LevelHeader, type Sketch, UNKNOWN } from '../../core/sketch.ts'
import { counted, lazyPattern } from '../../core/text.ts'
import { gameOfLevel } from '../../games/level-games.ts'
import { checkText, stemOf } from '../text/source.ts'
import { findMaze, HEADER, widthOf } from './level-captions.ts'
import { formatOf, type LevelFormat } from './level-formats.ts'
import { type LevelOptions, readOptions } from './level-options.ts'
import { describeLines, linesOf } from './lines.ts'

export const LONGEST_NAME = 60
/** A maze and all that is written around it. */
export const MOST_LINES = 20 * LIMITS.levelSide
/** Other alphabets come out as runs of accents when they are read as Windows-1252. */
const UNREADABLE = /\uFFFD|[À-ÿ]{4}/
const controlCharacter = lazyPattern(String.raw`[\p{Cc}\p{Cs}]`)

export interface SketchReading {
  /** It has no rows if the file has no maze. */
  readonly sketch: Sketch
  readonly options: LevelOptions
  /** The characters that became UNKNOWN marks, in the order in which they first appear. */
  readonly unknown: readonly string[]
  /** The file's lines that are the maze. */
  readonly lines: readonly string[]
  /** What was left out. */
  readonly notices: readonly string[]
  readonly placeOf: (tile: Point) => FilePlace
}

export const tooLarge = (place?: FilePlace): InputError =>
  new InputError(`a level is at most ${LIMITS.levelSide} x ${LIMITS.levelSide} tiles`, place)

export function checkSize(sketch: Sketch): Sketch {
  if (Math.max(sketch.rows.length, sketch.rows[0].length) > LIMITS.levelSide) throw tooLarge()
  return sketch
}

interface Header {
  readonly fields: Partial<LevelHeader>
  /** As they are written. */
  readonly options: string
  /** What of its text the fields do not hold. */
  readonly losses: readonly string[]
}

function headerOf(lines: readonly string[]): Header {
  let options = ''
  const fields: Record<string, string> = {}
  const losses = new Set<string>()
  for (const line of lines) {
    const [, spelled = '', value = ''] = HEADER.exec(line) ?? []
    const key = spelled.toLowerCase()
    const characters = Array.from(value.replace(/\s+/g, ' '))
    const cut = characters.slice(0, LONGEST_NAME).join('')
    const text = key === 'game' ? cut.toLowerCase() : cut
    if (key === 'options') options += ` ${value}`
    if (key === 'options' || text === '') continue
    if (key in fields && fields[key] !== text) losses.add(`the ${key} is given twice, and only the last one counts`)
    if (characters.length > LONGEST_NAME) losses.add(`the ${key} is cut to ${LONGEST_NAME} characters`)
    if (UNREADABLE.test(text)) losses.add(`the ${key} has letters that are not UTF-8, and cannot be read`)
    if (controlCharacter().test(text)) losses.add(`the ${key} has control characters`)
    fields[key] = text
  }
  return { fields, options, losses: [...losses] }
}

function findLegend(rows: readonly (readonly string[])[], { legend }: LevelFormat): Point | null {
  const y = legend === undefined ? -1 : rows.findIndex((row) => row.includes(legend))
  return y < 0 ? null : { x: rows[y].indexOf(legend as string), y }
}

/** A layout's rows lose their indent, but for blanks without which a row would be short: those are floor, as at a tunnel. */
function withoutIndents(rows: readonly string[]): string[] {
  const indentOf = (row: string): number => /^ */.exec(row)?.[0].length ?? 0
  const margin = Math.min(...rows.filter((row) => row.trim() !== '').map(indentOf))
  const width = rows.at(0)?.trim().length ?? 0
  return rows.map((row) => {
    const tiles = row.trim()
    return tiles && tiles.padStart(Math.min(width, tiles.length + indentOf(row) - margin))
  })
}

/**
 * Reads any text as a grid of marks, however unfinished or broken. Throws an InputError only for binary data, and for
 * a file or a maze beyond the limits.
 */
export function readSketch(text: string, file: string): SketchReading {
  checkText(text, LIMITS.smallFileBytes, file)
  const format = formatOf(file)
  const { meanings } = format
  const written = linesOf(text)
  if (written.length > MOST_LINES) throw tooLarge({ file, line: MOST_LINES + 1, column: 1 })
  const lines = written.map((line) => (format.isLayout ? line.trim() : line.trimEnd()))

  const { start, end } = findMaze(lines, meanings)
  const maze = format.isLayout ? withoutIndents(written.slice(start, end)) : lines.slice(start, end)
  const placeOf = ({ x, y }: Point): FilePlace => {
    const indent = start + y < end ? written[start + y].trimEnd().length - maze[y].length : 0
    return { file, line: start < end ? start + y + 1 : 1, column: indent + x + 1 }
  }
  if (end - start > LIMITS.levelSide) throw tooLarge(placeOf({ x: 0, y: LIMITS.levelSide }))
  const drawn = maze.map((line) => Array.from(line))
  const width = start < end ? widthOf(drawn, meanings, format.isLayout === true) : 0
  if (width > LIMITS.levelSide) {
    throw tooLarge(placeOf({ x: LIMITS.levelSide, y: drawn.findIndex((row) => row.length >= width) }))
  }

  const unknown = new Set<string>()
  const markOf = (character: string): string => {
    if (meanings[character] === undefined) unknown.add(character)
    return meanings[character] ?? UNKNOWN
  }
  const rows = drawn.map((row) => row.slice(0, width).map(markOf).join('').padEnd(width, markOf(' ')))

  const isHeader = (line: string, index: number): boolean =>
    format.isFree === true && index < start && HEADER.test(line)
  const skipped = lines.flatMap((line, index) =>
    line === '' || (index >= start && index < end) || isHeader(line, index) ? [] : [index + 1],
  )
  const isBlank = (character: string): boolean => /\s/.test(character) || meanings[character] === ' '
  const cropped = drawn.flatMap((row, y) => (row.slice(width).every(isBlank) ? [] : [start + y + 1]))
  const header = headerOf(lines.filter(isHeader))
  const sketch = { name: stemOf(file), ...header.fields, rows, legend: findLegend(drawn, format) }
  const { options, notices: ignored } = readOptions(header.options, gameOfLevel({ ...sketch, tiles: rows }, file))
  const notices = [
    ...header.losses,
    ...ignored,
    ...(skipped.length > 0 ? [`skipped what is no part of the maze: ${describeLines(skipped)}`] : []),
    ...(cropped.length > 0
      ? [`cropped to the level's width of ${counted(width, 'tile')}: ${describeLines(cropped)}`]
      : []),
  ]
  return { sketch, options, unknown: [...unknown], lines: maze, notices, placeOf }
}
