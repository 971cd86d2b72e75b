import { type Sketch, UNKNOWN } from '../../core/sketch.ts'
import { formatOf } from '../../formats/level-formats.ts'
import { readSketch, type SketchReading } from '../../formats/sketch.ts'

/** The meaning of a character that stands between tiles, such as a comma. */
export const NOTHING = ''
const MOST_CHARACTERS = 40
/** What remakes tend to use. The first that fits counts. */
const GUESSES: readonly (readonly [RegExp, string])[] = [
  [/[,;[\]{}()"'`]/, NOTHING],
  [/[%XxWw|+\u2500-\u25a0]/, '#'],
  [/[·•]/, '.'],
  [/[*O●]/, 'o'],
  [/[Cp<>]/, '@'],
  [/[$gM]/, '1'],
]

/** Whether it has characters that its format lacks, or is made of digits, which would all be taken for ghosts. */
export function isForeign({ unknown, sketch }: SketchReading): boolean {
  const marks = sketch.rows.join('')
  return unknown.length > 0 || (!marks.includes('#') && marks.replace(/\D/g, '').length * 3 > marks.length)
}

function byFrequency(text: string): string[] {
  const counts = new Map<string, number>()
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character)
}

/** A mark for each character of the maze, those that the format lacks first. */
export function guessMeanings({ lines, sketch, unknown }: SketchReading, file: string): Map<string, string> {
  const { meanings } = formatOf(file)
  const hasWalls = sketch.rows.some((row) => row.includes('#'))
  const all = byFrequency(lines.join('')).filter(
    (character) => !hasWalls || meanings[character] !== undefined || unknown.includes(character),
  )
  const knownAs = (character: string): string | undefined =>
    !hasWalls && /\d/.test(character) ? undefined : meanings[character]
  const strangers = all.filter((character) => knownAs(character) === undefined)
  const characters = [...new Set([...strangers, ...all])].slice(0, MOST_CHARACTERS)
  const isSpaced = !hasWalls && lines.every((line) => !/\w\w/.test(line))
  const guess = (character: string): string | undefined =>
    isSpaced && /\s/.test(character)
      ? NOTHING
      : (knownAs(character) ?? GUESSES.find(([pattern]) => pattern.test(character))?.[1])
  const guesses = new Map(characters.map((character) => [character, guess(character)]))
  const lacks = (mark: string): boolean => ![...guesses.values()].includes(mark)
  const edge = byFrequency(lines[0] + lines[lines.length - 1]).find((character) => guess(character) !== NOTHING)
  if (edge !== undefined && lacks('#')) guesses.set(edge, '#')
  const commonest = characters.find((character) => guesses.get(character) === undefined)
  if (commonest !== undefined && lacks('.')) guesses.set(commonest, '.')
  return new Map(characters.map((character) => [character, guesses.get(character) ?? ' ']))
}

/** Any other character is floor. Throws an InputError beyond the limits. */
export function readWithMeanings(text: string, file: string, meanings: ReadonlyMap<string, string>): Sketch {
  const tiles = Array.from(text).filter((character) => meanings.get(character) !== NOTHING)
  const marks = Object.fromEntries([...meanings].filter(([, mark]) => mark !== NOTHING))
  const { sketch } = readSketch(tiles.join(''), file, marks)
  return { ...sketch, rows: sketch.rows.map((row) => row.replaceAll(UNKNOWN, ' ')) }
}
