import { holds } from './area.ts'
import { OPEN_TO_PACMAN } from './board.ts'
import type { Point } from './direction.ts'
import { InputError } from './errors.ts'
import { LIMITS } from './limits.ts'
import { Regions } from './regions.ts'
import { findMarks, type LevelHeader, type Problem, type Sketch, withMarks } from './sketch.ts'
import { counted } from './text.ts'

export const LEGEND_WIDTH = 20
export const LEGEND_HEIGHT = 3

/** Where the 1980 maze has Pac-Man, as shares of its width and height. */
const USUAL_START = { x: 1 / 2, y: 23 / 30 }
/** An unmarked start would rather be on empty floor that is this many tiles further away than on a dot. */
const START_ON_DOT_COST = 2

export interface GhostStart extends Point {
  /** The digit that marked it. Absent for 1. */
  readonly digit?: number
}

/** A drawing of a maze that can be played, as plain JSON. */
export interface Level extends LevelHeader {
  readonly width: number
  readonly height: number
  /** A string a row: `#` wall, `_` under the legend, `=` door, space, `.` dot, `o` pellet. */
  readonly tiles: readonly string[]
  /** If the drawing marked no start, he may stand on a dot, which games then leave out. */
  readonly pacman: Point
  /** By digit, and then row by row. */
  readonly ghosts: readonly GhostStart[]
  readonly legend: Point | null
}

export interface LevelReading {
  readonly level: Level
  readonly notices: string[]
}

/** The level that a sketch draws, which is null if one of its problems is an error. */
export interface LevelBuilding {
  readonly level: Level | null
  readonly problems: Problem[]
}

/** How Pac-Man gets about in a game. */
export interface Ways {
  readonly wrap: boolean
  readonly areDoorsShut: boolean
}

const knownLevels = new WeakSet<object>()

/** Whether a value from outside is a level that can be played. Each is looked at once, as it may be large. */
export function isLevel(value: Partial<Level> | null | undefined): boolean {
  if (!value || knownLevels.has(value)) return Boolean(value)
  const { width, height, tiles, pacman, ghosts } = value
  if (!Array.isArray(tiles) || !Array.isArray(ghosts) || tiles.length !== height || !pacman) return false
  const rows: readonly string[] = tiles
  const isGrid = rows.every((row) => typeof row === 'string' && row.length === width && /^[#_= .o]*$/.test(row))
  const isOn = (marks: string, start?: Point): boolean =>
    start !== undefined && marks.includes(rows[start.y]?.[start.x] ?? '#')
  if (!isGrid || !isOn(OPEN_TO_PACMAN, pacman) || !ghosts.every((ghost) => isOn(' ', ghost))) return false
  if (!hasFood(rows, pacman)) return false
  knownLevels.add(value)
  return true
}

/** Such a level has no Pac-Man of its own: he is the first of its agents, who stand in it as its ghosts. */
export function isForTeams({ pacman, ghosts }: Level): boolean {
  return ghosts.length > 0 && ghosts[0].x === pacman.x && ghosts[0].y === pacman.y
}

export function countTiles(tiles: readonly string[], character: string): number {
  return tiles.reduce((count, row) => count + row.split(character).length - 1, 0)
}

/** Whether there is any but what he starts on. */
export function hasFood(tiles: readonly string[], pacman: Point): boolean {
  return withMarks(tiles, [pacman], ' ').some((row) => /[.o]/.test(row))
}

export function regionsOf(tiles: readonly string[], { wrap, areDoorsShut }: Ways): Regions {
  return new Regions(tiles, areDoorsShut ? OPEN_TO_PACMAN : `${OPEN_TO_PACMAN}=`, wrap)
}

export function foodOutOfReach({ tiles, pacman }: Pick<Level, 'tiles' | 'pacman'>, ways: Ways): Point[] {
  const isReached = regionsOf(tiles, ways).reachFrom(pacman)
  return findMarks(tiles, '.o', (x, y) => !isReached(x, y))
}

/** The tiles for a game in which a door is open floor. */
export function tilesWithoutDoors({ tiles, pacman }: Level): string[] {
  return withMarks(tiles, [pacman], ' ').map((row) => row.replaceAll('=', ' '))
}

/** In the corridors that hold the most food, the tile nearest to where the arcade has him. */
function usualStart(floor: readonly string[], isFree: (x: number, y: number) => boolean): Point | undefined {
  const regions = regionsOf(floor, { wrap: true, areDoorsShut: true })
  const foodIn = new Map<number, number>()
  for (const { x, y } of findMarks(floor, '.o')) foodIn.set(regions.at(x, y), (foodIn.get(regions.at(x, y)) ?? 0) + 1)
  const richest = [...foodIn].sort((a, b) => b[1] - a[1]).at(0)?.[0]
  let best: Point | undefined
  let least = Number.POSITIVE_INFINITY
  for (const tile of findMarks(floor, ' .', (x, y) => regions.at(x, y) === richest && isFree(x, y))) {
    const across = Math.abs(tile.x - (floor[0].length - 1) * USUAL_START.x)
    const down = Math.abs(tile.y - (floor.length - 1) * USUAL_START.y)
    const cost = across + down + (floor[tile.y][tile.x] === '.' ? START_ON_DOT_COST : 0)
    if (cost < least) [best, least] = [tile, cost]
  }
  return best
}

/** Whether a tile is in the block that has its corner here. */
export function isUnder(legend: Point | null): (x: number, y: number) => boolean {
  const block = legend && { ...legend, width: LEGEND_WIDTH, height: LEGEND_HEIGHT }
  return (x, y) => block !== null && holds(block, { x, y })
}

/** An UNKNOWN mark counts as floor. */
export function levelOfSketch({ rows, legend, name, author, game }: Sketch, needsStart: boolean): LevelBuilding {
  const problems: Problem[] = []
  const report = (severity: Problem['severity'], message: string, tiles: readonly Point[] = []): void =>
    void problems.push({ severity, message, tiles })
  const isUnderLegend = isUnder(legend)
  const floor = rows.map((row, y) => {
    const bare = row.replace(/[^#=.o ]/g, ' ')
    return legend && isUnderLegend(legend.x, y)
      ? bare.replace(/./g, (mark, x) => (isUnderLegend(x, y) ? '_' : mark))
      : bare
  })

  const [marked, ...spares] = findMarks(rows, '@') as (Point | undefined)[]
  let pacman = marked
  if (marked && isUnderLegend(marked.x, marked.y)) {
    const size = `${LEGEND_WIDTH} x ${LEGEND_HEIGHT}`
    report('error', `Pac-Man is under the legend, which covers ${size} tiles from its &`, [marked])
    pacman = undefined
  } else if (!marked && needsStart) report('error', 'the level has no Pac-Man')
  else if (!marked) {
    pacman = usualStart(floor, (x, y) => rows[y][x] === floor[y][x])
    if (pacman) report('notice', `no start is marked, so Pac-Man starts at (${pacman.x},${pacman.y})`, [pacman])
    else report('error', 'the level has no Pac-Man, and no dot to start him by')
  }
  if (spares.length > 0) {
    report('notice', `only the first of ${spares.length + 1} starts for Pac-Man counts`, spares as Point[])
  }

  const drawnGhosts = findMarks(rows, '123456789')
  const hidden = drawnGhosts.filter(({ x, y }) => isUnderLegend(x, y))
  const shown = drawnGhosts.filter(({ x, y }) => !isUnderLegend(x, y))
  if (hidden.length > 0) report('notice', `dropped ${counted(hidden.length, 'ghost')} under the legend`, hidden)
  if (shown.length > LIMITS.ghosts) report('error', `more than ${LIMITS.ghosts} ghosts`, shown.slice(LIMITS.ghosts))
  if (!pacman) return { level: null, problems }

  const lost = foodOutOfReach({ tiles: floor, pacman }, { wrap: true, areDoorsShut: false })
  const tiles = withMarks(floor, lost, ' ')
  if (!hasFood(tiles, pacman)) report('error', 'Pac-Man can reach nothing to eat', [pacman])
  else if (lost.length > 0) report('notice', `removed ${counted(lost.length, 'dot')} that Pac-Man cannot reach`, lost)
  if (problems.some(isError)) return { level: null, problems }

  const ghosts = shown
    .map(({ x, y }): GhostStart => (rows[y][x] === '1' ? { x, y } : { x, y, digit: Number(rows[y][x]) }))
    .sort((a, b) => (a.digit ?? 1) - (b.digit ?? 1))
  const header = { name, ...(author !== undefined && { author }), ...(game !== undefined && { game }) }
  return { level: { ...header, width: rows[0].length, height: rows.length, tiles, pacman, ghosts, legend }, problems }
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error'
}

/** A level from the marks of a sketch that has no fault. */
export function buildLevel(name: string, rows: readonly string[]): LevelReading {
  const { level, problems } = levelOfSketch({ name, rows, legend: null }, true)
  if (level) return { level, notices: problems.map(({ message }) => message) }
  throw new InputError(problems.filter(isError)[0].message, { file: name })
}

/** The marks that draw a level, with the legend's block left blank. */
export function sketchOfLevel({ tiles, pacman, ghosts, width: _width, height: _height, ...rest }: Level): Sketch {
  const grid = tiles.map((row) => row.replaceAll('_', ' ').split(''))
  grid[pacman.y][pacman.x] = '@'
  // Only in a level for teams does one stand where he does.
  for (const { x, y, digit = 1 } of ghosts) grid[y][x] = String(digit)
  return { ...rest, rows: grid.map((row) => row.join('')) }
}
