// Works out from a level's tiles all that the rules need to know of a maze. Replays depend on every choice made here.

import { Board } from '../../../core/board.ts'
import { LEFT, type Point } from '../../../core/direction.ts'
import { DOT, Dots, PELLET } from '../../../core/dots.ts'
import type { Level } from '../../../core/level.ts'
import { NO_REGION } from '../../../core/regions.ts'
import { findMarks } from '../../../core/sketch.ts'
import { GHOST_NAMES } from '../cast.ts'
import { type ArcadeMaze, TUNNEL_MARGIN } from '../maze.ts'
import { pixelOf } from '../pixels.ts'
import { type Entrance, entrancesOf } from './entrances.ts'
import { FloorPlan, holdsAt, mapTiles } from './floor-plan.ts'
import { homesInHouse, homesOnMarks } from './homes.ts'
import { tunnelZones } from './tunnels.ts'

/** Pac-Man cuts a corner by this many pixels, and must not miss a fruit that lies on it. */
const FRUIT_REACH = 4
/** The corridor that a banner needs on each side of its centre. */
const BANNER_TILES = 3

/** The tiles as a View shows them. What nobody can get to is void. */
function tilesOf(plan: FloorPlan, entrances: readonly Entrance[], marks: readonly Point[]): string[] {
  const { tiles, pacman } = plan.level
  const houses = new Set(entrances.map(({ room }) => room))
  const haunts = new Set(marks.map(({ x, y }) => plan.floors.at(x, y)))
  return mapTiles(tiles, (tile, x, y) => {
    if (plan.floors.at(x, y) === NO_REGION) return tile
    if (plan.isCorridor(x, y)) return x === pacman.x && y === pacman.y ? ' ' : tile
    return houses.has(plan.rooms.at(x, y)) ? 'h' : haunts.has(plan.floors.at(x, y)) ? ' ' : '_'
  })
}

/** Where the board's middle runs between his tile and an empty one to its right, he starts on it, as on the machine. */
function startOf({ pacman, width, ghosts }: Level, tiles: readonly string[]): Point {
  const { x, y } = pacman
  const isFree = tiles[y][x + 1] === ' ' && !ghosts.some((ghost) => ghost.x === x + 1 && ghost.y === y)
  return x + 1 === width / 2 && isFree ? { x: x + 0.5, y } : pacman
}

/** The spot of corridor that is nearest to the middle of the house's lower side, and below it. */
function spotBelow(plan: FloorPlan, { room }: Entrance): Point | undefined {
  const { tiles } = plan.level
  const house = findMarks(tiles, ' .o=', (x, y) => plan.rooms.at(x, y) === room)
  const bottom = house[house.length - 1].y
  const [left, right] = [Math.min, Math.max].map((pick) => house.reduce((end, { x }) => pick(end, x), house[0].x))
  const middle = (left + right) / 2
  const gapOf = ({ x, y }: Point): number => Math.abs(x - middle) + y - bottom
  const below = findMarks(tiles, ' .o', (x, y) => y > bottom && plan.isCorridor(x, y))
  if (below.length === 0) return undefined
  const nearest = below.reduce((best, tile) => (gapOf(tile) < gapOf(best) ? tile : best))
  const centred = { x: middle, y: nearest.y }
  return Math.abs(nearest.x - middle) < 1 && holdsAt(centred, plan.isCorridor) ? centred : nearest
}

function hasRoomForBanner({ isCorridor, level }: FloorPlan, { x, y }: Point): boolean {
  for (let aside = -BANNER_TILES; aside <= BANNER_TILES; aside++) {
    if (!holdsAt({ x: x + aside, y }, isCorridor)) return false
  }
  return y !== level.pacman.y
}

/** Just above and below the rows that are drawn. */
function cornersOf(tiles: readonly string[]): Point[] {
  const above = tiles.findIndex((row) => /[^_]/.test(row)) - 1
  const below = tiles.findLastIndex((row) => /[^_]/.test(row)) + 1
  const right = tiles[0].length - 1
  return [
    { x: right, y: above },
    { x: 0, y: above },
    { x: right, y: below },
    { x: 0, y: below },
  ]
}

export function mazeOfLevel(level: Level): ArcadeMaze {
  const plan = new FloorPlan(level)
  const { all, used } = entrancesOf(plan)
  const marks = used.length > 0 ? [] : level.ghosts.slice(0, GHOST_NAMES.length)
  const tiles = tilesOf(plan, all, marks)
  const board = new Board(tiles, { wrap: true, margin: TUNNEL_MARGIN })
  const fullDots = Dots.fromRows(tiles, board)
  const start = startOf(level, tiles)
  const { x, y } = pixelOf(start)
  const belowHouse = used.length > 0 ? spotBelow(plan, used[0]) : undefined
  return {
    board,
    fullDots,
    dotsTotal: fullDots.total(DOT) + fullDots.total(PELLET),
    zones: tunnelZones(board),
    pacmanStart: { x, y, direction: LEFT },
    fruit: pixelOf(belowHouse ?? start),
    fruitReach: FRUIT_REACH,
    bannerAt: belowHouse && hasRoomForBanner(plan, belowHouse) ? belowHouse : null,
    legend: level.legend,
    eyesFindPaths: true,
    homes: used.length > 0 ? homesInHouse(plan, board, used) : homesOnMarks(marks, board),
    corners: cornersOf(tiles),
  }
}
