import { LIMITS } from '../../core/limits.ts'
import { type Sketch, UNKNOWN } from '../../core/sketch.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { findListedGrid } from '../../formats/level/level-grid.ts'
import { checkSize, readSketch, type SketchReading } from '../../formats/level/sketch.ts'
import { checkText, stemOf } from '../../formats/text/source.ts'
import { usualHeader } from './starts.ts'

/** The meaning of a character that stands between tiles, such as a comma. */
export const NOTHING = ''
const MOST_CHARACTERS = 60
/** What remakes tend to use. The first that fits counts. */
const GUESSES: readonly (readonly [RegExp, string])[] = [
  [/^[,;[\]{}()"'`]$/, NOTHING],
  [/^([%XxWw|+\u2500-\u25a0]|wall)$/i, '#'],
  [/^([·•]|dot|food)$/i, '.'],
  [/^[*O●]$/, 'o'],
  [/^[Cp<>]$/, '@'],
  [/^([$gM👻]|ghost)$/u, '1'],
]

/** A maze in another program's characters. */
export interface ForeignMaze {
  /** A guess at each one's mark, those that the format lacks first. Any other is floor. */
  readonly meanings: Map<string, string>
  /** Whether it was found in source code or a table, which is no file to save a level in. */
  readonly isListed: boolean
  /** By the meanings as they now stand. Throws an InputError beyond the limits. */
  read(): Sketch
}

/** Whether it has characters that its format lacks, or is made of digits, which would all be taken for ghosts. */
function isForeign({ unknown, sketch }: SketchReading): boolean {
  const marks = sketch.rows.join('')
  return unknown.length > 0 || (!marks.includes('#') && marks.replace(/\D/g, '').length * 3 > marks.length)
}

function byFrequency(characters: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character)
}

/** Where there are walls that the format knows, a stranger that is not among `unknown` stood in a note, and is left out. */
function guessMeanings(grid: readonly string[][], file: string, unknown?: ReadonlySet<string>): Map<string, string> {
  const meanings = new Map(Object.entries(formatOf(file).meanings))
  const found = byFrequency(grid.flat())
  const hasWalls = found.some((character) => meanings.get(character) === '#')
  const all = found.filter((character) => !hasWalls || meanings.has(character) || (unknown?.has(character) ?? true))
  const knownAs = (character: string): string | undefined =>
    !hasWalls && /\d/.test(character) ? undefined : meanings.get(character)
  const strangers = all.filter((character) => knownAs(character) === undefined)
  const characters = [...new Set([...strangers, ...all])].slice(0, MOST_CHARACTERS)
  const isSpaced = !hasWalls && grid.every((row) => row.every((tile, x) => /\s/.test(tile) === (x % 2 === 1)))
  const guess = (character: string): string | undefined =>
    isSpaced && /\s/.test(character)
      ? NOTHING
      : (knownAs(character) ?? GUESSES.find(([pattern]) => pattern.test(character))?.[1])
  const guesses = new Map(characters.map((character) => [character, guess(character)]))
  const lacks = (mark: string): boolean => ![...guesses.values()].includes(mark)
  const edge = byFrequency([...grid[0], ...grid[grid.length - 1]]).find((character) => guess(character) !== NOTHING)
  if (edge !== undefined && !hasWalls && (lacks('#') || guess(edge) === '=')) guesses.set(edge, '#')
  const commonest = characters.find((character) => guesses.get(character) === undefined)
  if (commonest !== undefined && lacks('.')) guesses.set(commonest, '.')
  return new Map(characters.map((character) => [character, guesses.get(character) ?? ' ']))
}

function listedMaze(grid: readonly string[][], file: string): ForeignMaze {
  const meanings = guessMeanings(grid, file)
  const read = (): Sketch => {
    const rows = grid.map((row) => row.map((tile) => meanings.get(tile) ?? ' ').join(''))
    const width = rows.reduce((most, { length }) => Math.max(most, length), 0)
    return checkSize({ ...usualHeader(), name: stemOf(file), rows: rows.map((row) => row.padEnd(width)) })
  }
  return { meanings, isListed: true, read }
}

function drawnMaze(text: string, file: string, { lines, unknown }: SketchReading): ForeignMaze {
  const grid = lines.map((line) => Array.from(line))
  const meanings = guessMeanings(grid, file, new Set(unknown))
  // All of it is read again, since a row in unknown characters may have been taken for a caption.
  const read = (): Sketch => {
    const tiles = Array.from(text).filter((character) => meanings.get(character) !== NOTHING)
    const marks = Object.fromEntries([...meanings].filter(([, mark]) => mark !== NOTHING))
    const { sketch } = readSketch(tiles.join(''), file, marks)
    return { ...sketch, rows: sketch.rows.map((row) => row.replaceAll(UNKNOWN, ' ')) }
  }
  return { meanings, isListed: false, read }
}

/** Throws an InputError only for what is no text, or too large. */
export function readAnyMaze(text: string, file: string): SketchReading | ForeignMaze {
  checkText(text, LIMITS.smallFileBytes, file)
  const grid = findListedGrid(text)
  let reading: SketchReading
  try {
    reading = readSketch(text, file)
  } catch (error) {
    // Commas, or the code around it, can make a maze seem too large.
    if (grid.length === 0) throw error
    return listedMaze(grid, file)
  }
  if (grid.length > (isForeign(reading) ? 0 : reading.lines.length)) return listedMaze(grid, file)
  return isForeign(reading) ? drawnMaze(text, file, reading) : reading
}
