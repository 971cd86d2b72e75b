import { Board, UNREACHABLE } from './board.ts'
import type { Point } from './direction.ts'
import { InputError } from './errors.ts'
import { LIMITS } from './limits.ts'
import { counted } from './text.ts'

export const LEGEND_WIDTH = 20
export const LEGEND_HEIGHT = 3

/** A maze for the tile games, as plain JSON. */
export interface Level {
  readonly name: string
  readonly width: number
  readonly height: number
  /** A string a row: `#` wall, `_` under the legend, space, `.` dot, `o` pellet. */
  readonly tiles: readonly string[]
  readonly pacman: Point
  readonly ghosts: readonly Point[]
  readonly legend: Point | null
}

export interface LevelReading {
  readonly level: Level
  readonly notices: string[]
}

export interface LevelSource {
  /** For messages: the file, and the line in it of the first row. */
  readonly file?: string
  readonly firstLine?: number
  /** A legend that lies beyond the rows' width. */
  readonly legend?: Point | null
}

const knownLevels = new WeakSet<object>()

/** Whether a value from outside is a level that can be played. Each is looked at once, as it may be large. */
export function isLevel(value: Partial<Level> | null | undefined): boolean {
  if (!value || knownLevels.has(value)) return Boolean(value)
  const { width, height, tiles, pacman, ghosts } = value
  if (!Array.isArray(tiles) || !Array.isArray(ghosts) || tiles.length !== height) return false
  const rows: readonly string[] = tiles
  const isGrid = rows.every((row) => typeof row === 'string' && row.length === width && /^[#_ .o]*$/.test(row))
  const isOnFloor = (start?: Point): boolean => start !== undefined && rows[start.y]?.[start.x] === ' '
  if (!isGrid || !rows.some((row) => /[.o]/.test(row)) || !isOnFloor(pacman) || !ghosts.every(isOnFloor)) return false
  knownLevels.add(value)
  return true
}

export function countTiles(tiles: readonly string[], character: string): number {
  return tiles.reduce((count, row) => count + row.split(character).length - 1, 0)
}

export function removeUnreachableFood(tiles: readonly string[], start: Point, board: Board): string[] {
  const distances = board.distancesFrom(board.tileAt(start.x, start.y))
  return tiles.map((row, y) =>
    row.replace(/[.o]/g, (food, x: number) => (distances[board.tileAt(x, y)] === UNREACHABLE ? ' ' : food)),
  )
}

function findAll(rows: readonly string[], pattern: RegExp): Point[] {
  return rows.flatMap((row, y) => Array.from(row.matchAll(pattern), ({ index }) => ({ x: index, y })))
}

/** Builds a level from rows of one length, in `#`, space, `.`, `o`, `@` Pac-Man, `1`-`9` ghosts and `&` legend. */
export function buildLevel(name: string, rows: readonly string[], source: LevelSource = {}): LevelReading {
  const { file, firstLine = 1 } = source
  const refuse = (reason: string, { x, y }: Point = { x: 0, y: 0 }): InputError =>
    new InputError(reason, { file, line: firstLine + y, column: x + 1 })
  const legend = source.legend ?? findAll(rows, /&/g).at(0) ?? null
  const isUnderLegend = ({ x, y }: Point): boolean =>
    legend !== null && x >= legend.x && x < legend.x + LEGEND_WIDTH && y >= legend.y && y < legend.y + LEGEND_HEIGHT

  const pacman = findAll(rows, /@/g).at(0)
  if (!pacman) throw refuse('the level has no Pac-Man')
  if (isUnderLegend(pacman)) {
    throw refuse(
      `Pac-Man is under the legend, which covers ${LEGEND_WIDTH} x ${LEGEND_HEIGHT} tiles from its &`,
      pacman,
    )
  }

  const drawnGhosts = findAll(rows, /[1-9]/g)
  const ghosts = drawnGhosts.filter((ghost) => !isUnderLegend(ghost))
  if (ghosts.length > LIMITS.ghosts) throw refuse(`more than ${LIMITS.ghosts} ghosts`, ghosts[LIMITS.ghosts])
  ghosts.sort((a, b) => Number(rows[a.y][a.x]) - Number(rows[b.y][b.x]))

  const floor = rows.map((row, y) =>
    row.replace(/[@&1-9]/g, ' ').replace(/./g, (tile, x: number) => (isUnderLegend({ x, y }) ? '_' : tile)),
  )
  const tiles = removeUnreachableFood(floor, pacman, new Board(floor, { wrap: true }))
  const countFood = (of: readonly string[]): number => countTiles(of, '.') + countTiles(of, 'o')
  if (countFood(tiles) === 0) throw refuse('Pac-Man can reach nothing to eat', pacman)

  const notices: string[] = []
  const dropped = drawnGhosts.length - ghosts.length
  const removed = countFood(floor) - countFood(tiles)
  if (dropped > 0) notices.push(`dropped ${counted(dropped, 'ghost')} under the legend`)
  if (removed > 0) notices.push(`removed ${counted(removed, 'dot')} that Pac-Man cannot reach`)
  return { level: { name, width: rows[0].length, height: rows.length, tiles, pacman, ghosts, legend }, notices }
}
