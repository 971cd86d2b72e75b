import type { Point } from './direction.ts'
import { foodOutOfReach, hasFood, type Level, regionsOf, type Ways } from './level.ts'
import { NO_REGION } from './regions.ts'
import { findMarks, type Problem, withMarks } from './sketch.ts'
import { counted } from './text.ts'

/** What a game makes of a level's marks. Where its doors are shut, a house brings its own ghosts. */
export interface LevelUse extends Ways {
  readonly game: string
  readonly usesPellets: boolean
  readonly ghostsWrap: boolean
  readonly ghostsInHouse: number
  readonly ghostsInPlay: (level: Level) => readonly Point[]
}

const MOST_LISTED = 3

function listTiles(tiles: readonly Point[]): string {
  const listed = tiles.slice(0, MOST_LISTED).map(({ x, y }) => `(${x},${y})`)
  return `${listed.join(', ')}${tiles.length > MOST_LISTED ? ` and ${tiles.length - MOST_LISTED} more` : ''}`
}

function hint(message: string, tiles: readonly Point[]): Problem[] {
  return tiles.length === 0 ? [] : [{ severity: 'hint', message: `${message}: ${listTiles(tiles)}`, tiles }]
}

/** What shut doors or closed tunnels keep from Pac-Man. */
export function foodProblems(level: Level, use: Ways & Pick<LevelUse, 'game'>): Problem[] {
  const hasShutDoor = use.areDoorsShut && level.tiles.some((row) => row.includes('='))
  const tiles = hasShutDoor || !use.wrap ? foodOutOfReach(level, use) : []
  if (tiles.length === 0) return []
  const where = use.wrap ? 'behind a door' : 'out of reach'
  return hasFood(withMarks(level.tiles, tiles, ' '), level.pacman)
    ? [{ severity: 'notice', message: `${use.game} leaves out ${counted(tiles.length, 'dot')} ${where}`, tiles }]
    : [{ severity: 'error', message: `in ${use.game}, all that Pac-Man could eat is ${where}`, tiles: [level.pacman] }]
}

/** For marks that promise other ghosts than a house has. */
function houseHints({ ghosts }: Level, { ghostsInHouse }: LevelUse, isAstray: (ghost: Point) => boolean): Problem[] {
  const rule = `a house always has its own ${ghostsInHouse} ghosts`
  if (ghosts.some(isAstray)) return hint(`${rule}, so none starts here`, ghosts.filter(isAstray))
  if (ghosts.length === 0 || ghosts.length === ghostsInHouse) return []
  return [
    { severity: 'hint', message: `${rule}: to play just the ${ghosts.length} drawn, take its door away`, tiles: [] },
  ]
}

/** What is likely to be a slip, though the level plays. */
export function hintsFor(level: Level, use: LevelUse): Problem[] {
  const { tiles, width, height, pacman } = level
  const regions = regionsOf(tiles, use)
  const isReached = regions.reachFrom(pacman)
  const leadsNowhere = (at: number, side: number, opposite: number): boolean =>
    (at === 0 || at === side - 1) && opposite === NO_REGION
  const isHalfTunnel = (x: number, y: number): boolean =>
    isReached(x, y) &&
    (leadsNowhere(x, width, regions.at(width - 1 - x, y)) || leadsNowhere(y, height, regions.at(x, height - 1 - y)))

  const doors = use.areDoorsShut ? findMarks(tiles, '=') : []
  const isBeside = ({ x, y }: Point, test: (x: number, y: number) => boolean): boolean =>
    test(x - 1, y) || test(x + 1, y) || test(x, y - 1) || test(x, y + 1)
  const hasHouse = doors.some((door) => isBeside(door, isReached))
  const ghosts = hasHouse ? [] : use.ghostsInPlay(level)
  const leftOut = hasHouse ? [] : level.ghosts.filter((ghost) => !ghosts.includes(ghost))
  const isHunted =
    use.ghostsWrap === use.wrap ? isReached : regionsOf(tiles, { ...use, wrap: use.ghostsWrap }).reachFrom(pacman)
  const shutAway = ghosts.filter(({ x, y }) => !isHunted(x, y))
  // One of a house's ghosts starts before its door.
  const isAstray = (ghost: Point): boolean =>
    isReached(ghost.x, ghost.y) && !isBeside(ghost, (x, y) => tiles[y]?.[x] === '=')
  return [
    ...hint('a tunnel is open on one side only', use.wrap ? findMarks(tiles, ' .o=', isHalfTunnel) : []),
    ...hint('no door opens on a corridor, so there is no house', hasHouse ? [] : doors),
    ...(hasHouse ? houseHints(level, use, isAstray) : []),
    ...hint(`${counted(shutAway.length, 'ghost')} can never reach Pac-Man`, shutAway),
    ...hint(`${use.game} plays only the first ${ghosts.length} ghosts, and not these`, leftOut),
    ...hint(`${use.game} has no use for pellets, and plays them as dots`, use.usesPellets ? [] : findMarks(tiles, 'o')),
  ]
}
