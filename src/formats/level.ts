import type { Point } from '../core/direction.ts'
import { InputError } from '../core/errors.ts'
import { buildLevel, type Level, type LevelReading } from '../core/level.ts'
import { LIMITS } from '../core/limits.ts'
import { counted } from '../core/text.ts'
import { checkText, describeCharacter, extensionOf, LINE_BREAK, stemOf, withoutByteOrderMark } from './source.ts'

interface Format {
  readonly description: string
  /** Each character of the format, and what `buildLevel` calls it. */
  readonly meanings: Readonly<Record<string, string | undefined>>
  readonly firstRowDecidesWidth: boolean
}

function unchanged(characters: string): Record<string, string> {
  return Object.fromEntries(Array.from(characters, (character) => [character, character]))
}

const TEXT: Format = {
  description: 'a text level, which is made of # . o @ 1-9 and spaces',
  meanings: unchanged('#. o@123456789'),
  firstRowDecidesWidth: false,
}
const FORMATS: Readonly<Record<string, Format | undefined>> = {
  '.screen': {
    description: 'a .screen level, which is made of # . % @ $ & and spaces',
    meanings: { ...unchanged('#.@&'), ' ': '.', '%': ' ', $: '1' },
    firstRowDecidesWidth: false,
  },
  '.lay': {
    description: 'a .lay level, which is made of % . o P G 1-4 and spaces',
    meanings: { ...unchanged('. o1234'), '%': '#', P: '@', G: '1' },
    firstRowDecidesWidth: true,
  },
}

function isCaption(line: string, { meanings }: Format): boolean {
  const characters = Array.from(line)
  const walls = characters.filter((character) => meanings[character] === '#').length
  return walls * 2 < characters.length && characters.some((letter) => !meanings[letter] && /\p{L}/u.test(letter))
}

/** The first line of the maze and the one after its last, without the empty lines and captions around it. */
function findMaze(lines: readonly string[], format: Format): [number, number] {
  const isDropped = (line: string): boolean => line === '' || isCaption(line, format)
  let start = 0
  let end = lines.length
  while (start < end && isDropped(lines[start])) start++
  while (start < end && isDropped(lines[end - 1])) end--
  return [start, end]
}

function listLines(lines: readonly number[]): string {
  const more = lines.length > 5 ? ` and ${lines.length - 5} more` : ''
  return `line${lines.length > 1 ? 's' : ''} ${lines.slice(0, 5).join(', ')}${more}`
}

/** One past the row's right-most wall, Pac-Man or ghost. */
function reachOf(row: string, { meanings }: Format): number {
  let end = row.length
  while (end > 0 && !/[#@\d]/.test(meanings[row[end - 1]] ?? '')) end--
  return end
}

function findLegend(rows: readonly string[], { meanings }: Format): Point | null {
  const y = meanings['&'] ? rows.findIndex((row) => row.includes('&')) : -1
  return y < 0 ? null : { x: rows[y].indexOf('&'), y }
}

/** Reads a level. The name's extension picks the format: `.screen`, `.lay`, or text for any other. */
export function parseLevel(text: string, file = 'level.txt'): LevelReading {
  checkText(text, LIMITS.smallFileBytes, file)
  const format = FORMATS[extensionOf(file)] ?? TEXT
  const lines = withoutByteOrderMark(text)
    .split(LINE_BREAK)
    .map((line) => line.trimEnd())
  const notices: string[] = []
  const [start, end] = findMaze(lines, format)
  const captions = lines.flatMap((line, index) => (line !== '' && (index < start || index >= end) ? [index + 1] : []))
  if (captions.length > 0) notices.push(`skipped a title or score line: ${listLines(captions)}`)
  const refuse = (reason: string, x: number, y: number): InputError =>
    new InputError(reason, { file, line: start + y + 1, column: x + 1 })
  if (start === end) throw refuse(notices.length > 0 ? 'there is text, but no maze' : 'the file is empty', 0, -start)

  const rows = lines.slice(start, end)
  const tooLarge = `a level is at most ${LIMITS.levelSide} x ${LIMITS.levelSide} tiles`
  if (rows.length > LIMITS.levelSide) throw refuse(tooLarge, 0, LIMITS.levelSide)
  const reaches = rows.map((row, y) => (y === 0 ? row.length : format.firstRowDecidesWidth ? 0 : reachOf(row, format)))
  const width = Math.max(...reaches)
  if (width > LIMITS.levelSide) throw refuse(tooLarge, LIMITS.levelSide, reaches.indexOf(width))

  const tiles = rows.map((row, y) =>
    row
      .slice(0, width)
      .padEnd(width)
      .replace(/[^]/g, (character, x: number) => {
        const meaning = format.meanings[character]
        if (meaning === undefined)
          throw refuse(`${describeCharacter(row, x)} has no meaning in ${format.description}`, x, y)
        return meaning
      }),
  )
  const isBlank = (character: string): boolean => /\s/.test(character) || /[ &]/.test(format.meanings[character] ?? '')
  const cropped = rows.flatMap((row, y) => (Array.from(row.slice(width)).every(isBlank) ? [] : [start + y + 1]))
  if (cropped.length > 0)
    notices.push(`cropped to the level's width of ${counted(width, 'tile')}: ${listLines(cropped)}`)

  const built = buildLevel(stemOf(file), tiles, { file, firstLine: start + 1, legend: findLegend(rows, format) })
  return { level: built.level, notices: [...notices, ...built.notices] }
}

/** The level in the text format, with the legend's block left blank. */
export function drawLevel(
  { tiles, pacman, ghosts }: Level,
  ghostMark = (ghost: number) => `${(ghost % 9) + 1}`,
): string[] {
  const grid = tiles.map((row) => row.replaceAll('_', ' ').split(''))
  for (const [ghost, { x, y }] of ghosts.entries()) grid[y][x] = ghostMark(ghost)
  grid[pacman.y][pacman.x] = '@'
  return grid.map((row) => row.join(''))
}

/** A `.screen` file that reads as this level, which has no pellets and no legend. */
export function makeScreenLevel(level: Level): string {
  return drawLevel(level, () => '$')
    .map((row) => `${row.replaceAll(' ', '%')}\n`)
    .join('')
}
