import { InputError } from '../../core/errors.ts'
import { isError, type Level, type LevelReading, levelOfSketch, sketchOfLevel } from '../../core/level.ts'
import { foodProblems, hintsFor } from '../../core/level-problems.ts'
import { findMarks, type Problem, type Sketch, UNKNOWN, withMarks } from '../../core/sketch.ts'
import { describeValue } from '../../core/text.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { gameOfLevel, gamesForLevels, levelUseOf } from '../../games/level-games.ts'
import { describeCharacter } from '../text/source.ts'
import { formatOf } from './level-formats.ts'
import type { LevelOptions } from './level-options.ts'
import { readSketch, type SketchReading } from './sketch.ts'

const MOST_CHARACTERS_LISTED = 100

/** A sketch, with what is known of the text that it was read from, if it was. */
export type SourcedSketch = Pick<SketchReading, 'sketch'> & Partial<Pick<SketchReading, 'unknown' | 'notices'>>

export interface LevelFile extends LevelReading {
  /** Those that it asks for, of the game that it opens. */
  readonly options?: LevelOptions
}

export interface Examination {
  /** Null if an error stops every game from playing it. */
  readonly level: Level | null
  /** The game whose rules it was held against. */
  readonly game: GameDefinition
  /** Errors come first, and hints last. */
  readonly problems: readonly Problem[]
}

function unknownMarks({ sketch, unknown = [] }: SourcedSketch, file: string): Problem[] {
  const tiles = findMarks(sketch.rows, UNKNOWN)
  if (tiles.length === 0) return []
  const names = unknown.slice(0, MOST_CHARACTERS_LISTED).map((character) => describeCharacter(character, 0))
  if (unknown.length > names.length) names.push(`${unknown.length - names.length} more`)
  const last = names.pop() ?? 'a character'
  const subject = names.length > 0 ? `${names.join(', ')} and ${last} have` : `${last} has`
  return [{ severity: 'error', message: `${subject} no meaning in ${formatOf(file).description}`, tiles }]
}

function unknownGame({ game }: Sketch): Problem[] {
  const ids = gamesForLevels().map(({ id }) => id)
  if (game === undefined || ids.includes(game)) return []
  const message = `ignored the game ${describeValue(game)}: a level can ask for ${ids.join(', ')}`
  return [{ severity: 'notice', message, tiles: [] }]
}

/** The problems that hold under every game, and the level as far as it can be made out. */
function build(source: SourcedSketch, file: string, chosen?: GameDefinition): Pick<Examination, 'level' | 'problems'> {
  const { sketch, notices = [] } = source
  const format = formatOf(file)
  const refusal = (message: string): Pick<Examination, 'level' | 'problems'> => ({
    level: null,
    problems: [{ severity: 'error', message, tiles: [] }],
  })
  if (!sketch.rows.at(0)) return refusal(notices.length > 0 ? 'there is text, but no maze' : 'the file is empty')
  const leftOut = notices.map((message): Problem => ({ severity: 'notice', message, tiles: [] }))
  const { ownLevels } = chosen?.ownLevels ? chosen : gameOfLevel({ game: sketch.game, tiles: sketch.rows }, file)
  if (ownLevels) {
    // Any digit is a start to it, though the format may know only a few.
    const areDigits = source.unknown?.every((character) => /\d/.test(character)) === true
    const rows = areDigits ? sketch.rows.map((row) => row.replaceAll(UNKNOWN, '9')) : sketch.rows
    const { level, problems } = ownLevels.levelOf({ ...sketch, rows })
    return { level, problems: [...(areDigits ? [] : unknownMarks(source, file)), ...leftOut, ...problems] }
  }
  const { level, problems } = levelOfSketch(sketch, !format.isFree)
  return { level, problems: [...unknownMarks(source, file), ...leftOut, ...unknownGame(sketch), ...problems] }
}

/** All that `check` says of a sketch, as a file of this name and under this game, by default the one it opens. */
export function examineSketch(source: SourcedSketch, file: string, chosen?: GameDefinition): Examination {
  const { level, problems } = build(source, file, chosen)
  const game = chosen ?? gameOfLevel(level ?? { game: source.sketch.game, tiles: source.sketch.rows }, file)
  const use = levelUseOf(game)
  const all = level && !game.ownLevels ? [...problems, ...foodProblems(level, use), ...hintsFor(level, use)] : problems
  return {
    level: problems.some(isError) ? null : level,
    game,
    problems: [...all.filter(isError), ...all.filter((problem) => !isError(problem))],
  }
}

export function errorOf({ message, tiles }: Problem, { placeOf }: SketchReading): InputError {
  return new InputError(message, placeOf(tiles.at(0) ?? { x: 0, y: 0 }))
}

/** Reads a level. The name's extension picks the format: `.screen`, `.lay`, or text for any other. */
export function parseLevel(text: string, file = 'level.txt'): LevelFile {
  const reading = readSketch(text, file)
  const { level, problems } = build(reading, file)
  if (!level || problems.some(isError)) throw errorOf(problems.filter(isError)[0], reading)
  // Whether the level is of any use with what he can reach is for the game to say, since another may be chosen.
  const game = gameOfLevel(level, file)
  const outOfReach = game.ownLevels ? [] : foodProblems(level, levelUseOf(game))
  const notices = [...problems, ...outOfReach].filter(({ severity }) => severity !== 'hint')
  const { options } = reading
  return { level, notices: notices.map(({ message }) => message), ...(Object.keys(options).length > 0 && { options }) }
}

/** A text level may leave Pac-Man's start out. For a format that may not, it is marked where he would have stood. */
export function withStartFor(sketch: Sketch, from: string, to: string): Sketch {
  if (!formatOf(from).isFree || formatOf(to).isFree || findMarks(sketch.rows, '@').length > 0) return sketch
  const { level, game } = examineSketch({ sketch }, from)
  return level && !game.ownLevels ? { ...sketch, rows: withMarks(sketch.rows, [level.pacman], '@') } : sketch
}

/** The level in the text format, with the legend's block left blank. */
export function drawLevel(level: Level): readonly string[] {
  return sketchOfLevel(level).rows
}

/** A `.screen` file that reads as this level, which has no pellets, doors or legend. */
export function makeScreenLevel(level: Level): string {
  return drawLevel(level)
    .map((row) => `${row.replaceAll(' ', '%').replace(/\d/g, '$')}\n`)
    .join('')
}
