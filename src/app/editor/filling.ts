import type { Point } from '../../core/direction.ts'
import { levelOfSketch, regionsOf } from '../../core/level.ts'
import { findMarks, type Sketch, withMarks } from '../../core/sketch.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { levelUseOf } from '../../games/level-games.ts'
import { BRUSHES } from './commands.ts'
import { nearestTile } from './tiles.ts'

/** Puts a dot on all floor that Pac-Man can reach, and takes away those that he cannot. Doors count as shut. */
export function filledWithDots(sketch: Sketch, game: GameDefinition): Sketch {
  const { rows } = sketch
  const { wrap } = levelUseOf(game)
  const floor = findMarks(rows, ' .')
  // With dots everywhere, the level says where he starts and what the legend covers.
  const dotted = { ...sketch, rows: withMarks(rows, floor, '.') }
  const { level } = game.ownLevels?.levelOf(dotted) ?? levelOfSketch(dotted, false)
  if (!level) return sketch
  const regions = regionsOf(level.tiles, { wrap, areDoorsShut: true })
  const reaches = (game.field ? level.ghosts : [level.pacman]).map((start) => regions.reachFrom(start))
  const reached = floor.filter(({ x, y }) => reaches.some((isReached) => isReached(x, y)))
  return { ...sketch, rows: withMarks(withMarks(rows, floor, ' '), reached, '.') }
}

const tallies = new WeakMap<readonly string[], number[]>()

/** How many tiles have each brush's mark. */
export function countsOf({ rows }: Sketch): number[] {
  const known = tallies.get(rows)
  if (known) return known
  const marks = BRUSHES.map(({ mark }) => mark).join('')
  const counts = BRUSHES.map(() => 0)
  // Any digit is a ghost, which is the last brush.
  for (const row of rows) for (const mark of row) counts[(marks.indexOf(mark) + marks.length) % marks.length]++
  tallies.set(rows, counts)
  return counts
}

/** The first number that no ghost has, or the last that the file's format can hold. */
export function nextGhost({ rows }: Sketch, file: string): string {
  const digits = Array.from(formatOf(file).spelling[0].replace(/\D/g, ''))
  return digits.find((digit) => !rows.some((row) => row.includes(digit))) ?? digits[digits.length - 1]
}

/**
 * The outermost tiles stay outermost, so that a maze keeps its wall and its tunnels. `anchor` is the share of the change
 * that is made at the left and the top.
 */
export function resized(sketch: Sketch, width: number, height: number, anchor: number): Sketch {
  const { rows, legend } = sketch
  const shift: Point = {
    x: Math.trunc((width - rows[0].length) * anchor),
    y: Math.trunc((height - rows.length) * anchor),
  }
  const sourcesOf = (side: number, old: number, by: number): (number | undefined)[] =>
    Array.from({ length: side }, (_, at) =>
      at === 0 ? 0 : at === side - 1 ? old - 1 : at - by > 0 && at - by < old - 1 ? at - by : undefined,
    )
  const columns = sourcesOf(width, rows[0].length, shift.x)
  const lines = sourcesOf(height, rows.length, shift.y)
  const isEdge = (x: number, y: number): boolean => x === 0 || y === 0 || x === width - 1 || y === height - 1
  const next = lines.map((line, y) =>
    columns
      .map((column, x) =>
        line === undefined || column === undefined ? (isEdge(x, y) ? '#' : ' ') : rows[line][column],
      )
      .join(''),
  )
  const moved = ({ x, y }: Point, margin: number): Point =>
    nearestTile({ x: x + shift.x, y: y + shift.y }, next, margin)
  const cutOff = findMarks(next, '@').length > 0 ? [] : findMarks(rows, '@').slice(0, 1)
  const rescued = cutOff.map((pacman) => moved(pacman, 1))
  return { ...sketch, rows: withMarks(next, rescued, '@'), legend: legend && moved(legend, 0) }
}
