import { InputError } from '../../core/errors.ts'
import { countTiles } from '../../core/level.ts'
import { LIMITS } from '../../core/limits.ts'
import { UNKNOWN } from '../../core/sketch.ts'
import { definitionOfFile } from '../../games/catalogue.ts'
import { gamesForLevels } from '../../games/level-games.ts'
import { formatOf } from '../level/level-formats.ts'
import type { LevelOptions } from '../level/level-options.ts'
import { linesOf } from '../level/lines.ts'
import { readSketch, type SketchReading, tooLarge } from '../level/sketch.ts'
import { checkText, stemOf } from '../text/source.ts'
import { bestOf } from './counting.ts'
import { findGrids } from './find-grids.ts'
import { ForeignMaze } from './foreign-maze.ts'
import { BLANK, type Grid, widthOf } from './grid.ts'
import { findDefinitions } from './hints.ts'

const MOST_MAZES = 100
/** JSON may have a line for each tile. */
const MOST_SOURCE_LINES = 200_000
/** Fewer tiles of corridor than this may be any table of figures. */
const LEAST_SURE_SCORE = 10

/** The mazes of a file that is not in our marks. */
export interface ForeignFile {
  readonly mazes: ForeignMaze[]
  /** The index of the likeliest. */
  readonly best: number
  /** Whether it is one drawing and little else, and so a file that the level could be saved in. */
  readonly isDrawing: boolean
  readonly notices: readonly string[]
  readonly options?: LevelOptions
}

/** One text, said many times, has stripes that look like corridors. */
const isSure = ({ guess, grid: { rows } }: ForeignMaze): boolean =>
  guess.score >= LEAST_SURE_SCORE && rows.some(({ cells }) => cells.join() !== rows[0].cells.join())

/** The first of the real mazes. A title screen lacks their dots, and a test maze their size. */
function choose(mazes: readonly ForeignMaze[]): number {
  const worthOf = ({ guess: { score, meanings, dot } }: ForeignMaze): number =>
    score * (1 + new Set(meanings.values()).size) * (dot === BLANK ? 0.5 : 1)
  const leader = bestOf(mazes, worthOf) as ForeignMaze
  const isReal = (maze: ForeignMaze): boolean =>
    maze.guess.dot === leader.guess.dot && worthOf(maze) > worthOf(leader) * 0.4
  return mazes.findIndex((maze) => maze === leader || isReal(maze))
}

function foreignFile(lines: readonly string[], grids: readonly Grid[], file: string): ForeignFile {
  const fitting = grids.filter(({ rows }) => Math.max(rows.length, widthOf(rows)) <= LIMITS.levelSide)
  if (fitting.length === 0) throw tooLarge({ file, line: grids[0].rows[0].lines[0] })
  const largest = new Set(fitting.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, MOST_MAZES))
  const header = { name: stemOf(file), game: gamesForLevels()[0].id, legend: null }
  const source = { lines, header, definitions: findDefinitions(lines.join('\n')) }
  const all = fitting.filter((grid) => largest.has(grid)).map((grid) => new ForeignMaze(grid, source))
  const mazes = all.some(isSure) ? all.filter(isSure) : all
  const notices = [
    ...(fitting.length < grids.length ? [`A grid is left out, since ${tooLarge().message}.`] : []),
    ...(all.length < fitting.length ? [`These are the largest ${MOST_MAZES} of ${fitting.length} grids.`] : []),
  ]
  return { mazes, best: choose(mazes), isDrawing: mazes.length === 1 && mazes[0].grid.isDrawn === true, notices }
}

/** A level in one of our formats keeps its header, its legend and its marks. Only the strays are guessed. */
function withStrays(
  lines: readonly string[],
  { sketch, options, lines: drawn, placeOf }: SketchReading,
  file: string,
): ForeignFile {
  const first = placeOf({ x: 0, y: 0 }).line ?? 1
  const { length } = sketch.rows[0]
  const rows = drawn.map((line, y) => {
    const cells = Array.from(line.padEnd(2 * length)).slice(0, length)
    return { cells, lines: [first + y, first + y] as const, hasNote: Array.from(line).length > length }
  })
  const given = new Map(Object.entries(formatOf(file).meanings as Record<string, string>))
  return {
    mazes: [new ForeignMaze({ rows }, { lines, header: sketch, definitions: [], given })],
    best: 0,
    isDrawing: true,
    notices: [],
    options,
  }
}

/** Whether the marks, though all ours, are not used as ours are. */
function isMisread({ sketch: { rows } }: SketchReading): boolean {
  const count = (marks: string): number => Array.from(marks).reduce((sum, mark) => sum + countTiles(rows, mark), 0)
  return count('@') > 1 || count('o') > 8 + count('.') || count('123456789=') > 8 + count('#') / 2 || count('#') === 0
}

/**
 * A level as our own reader has it, or else the mazes that can be found in the text. An `isFinished` drawing with no
 * dots has them where it is blank, and its indent is no corridor. Throws an InputError only for what is no text, or too
 * large.
 */
export function readAnyMaze(text: string, file: string, isFinished = false): SketchReading | ForeignFile {
  checkText(text, LIMITS.smallFileBytes, file)
  const lines = linesOf(text)
  if (lines.length > MOST_SOURCE_LINES) throw tooLarge({ file })
  let reading: SketchReading | InputError
  try {
    reading = readSketch(text, file)
  } catch (error) {
    // Commas, or the code around it, can make a maze seem too large.
    if (!(error instanceof InputError)) throw error
    reading = error
  }
  const own = reading instanceof InputError ? undefined : reading
  const rows = own?.sketch.rows ?? []
  const isClean = own?.unknown.length === 0
  const saysItIsOurs = !formatOf(file).isFree || own?.sketch.game !== undefined
  const hasOurWalls = own !== undefined && countTiles(rows, '#') > countTiles(rows, UNKNOWN)
  if (own && saysItIsOurs && isClean && (hasOurWalls || formatOf(file).isFree)) return own
  if (own && saysItIsOurs && hasOurWalls) return withStrays(lines, own, file)

  const grids = findGrids(lines)
  const isAll = grids.length === 1 && grids[0].isDrawn && grids[0].rows.length <= rows.length
  const isRough = isFinished && (countTiles(rows, '.') === 0 || rows.every((row) => row.startsWith(' ')))
  if (own && isClean && isAll && !isMisread(own) && !isRough) return own
  if (own && hasOurWalls && !isClean && (grids.length === 0 || (isAll && hasOwnHeader(own, file))))
    return withStrays(lines, own, file)
  if (grids.length > 0) return foreignFile(lines, grids, file)
  if (reading instanceof InputError) throw reading
  return isClean ? reading : { ...reading, sketch: { ...reading.sketch, rows: [] }, notices: ['no maze was found'] }
}

const hasOwnHeader = ({ sketch }: SketchReading, file: string): boolean =>
  sketch.author !== undefined || sketch.name !== stemOf(file)

/** Whether the editor would find a maze in it, to bring in or to mend. */
export function holdsMaze(text: string, file: string): boolean {
  try {
    const found = readAnyMaze(text, file)
    // A config's comments can look like a drawing.
    const mayBeDrawn = !definitionOfFile(file).config
    if ('mazes' in found) return found.mazes.some(isSure) || (mayBeDrawn && found.isDrawing)
    return mayBeDrawn && Boolean(found.sketch.rows.at(0))
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

/** For JSON that has none of a config's own keys. */
export function checkIsNoMaze(text: string, file: string): void {
  if (holdsMaze(text, file)) throw new InputError("this is another game's maze, and no config", { file })
}
