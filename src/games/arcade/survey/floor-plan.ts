import type { Point } from '../../../core/direction.ts'
import { type Level, regionsOf } from '../../../core/level.ts'
import { NO_REGION, Regions } from '../../../core/regions.ts'

/** A level's tiles, and which of them belong together. */
export class FloorPlan {
  readonly level: Level
  /** The floor on which Pac-Man could walk, if he were put there. */
  readonly floors: Regions
  /** Whether Pac-Man can get to a tile. */
  readonly isCorridor: (x: number, y: number) => boolean
  /** The doors, and the floor that is no corridor. */
  readonly rooms: Regions

  constructor(level: Level) {
    this.level = level
    this.floors = regionsOf(level.tiles, { wrap: true, areDoorsShut: true })
    this.isCorridor = this.floors.reachFrom(level.pacman)
    const closed = mapTiles(level.tiles, (tile, x, y) => (this.isCorridor(x, y) ? '#' : tile))
    this.rooms = new Regions(closed, ' .o=', false)
  }

  isDoor(x: number, y: number): boolean {
    return this.level.tiles[y]?.[x] === '='
  }

  isRoomFloor(x: number, y: number): boolean {
    return this.rooms.at(x, y) !== NO_REGION && !this.isDoor(x, y)
  }
}

export function mapTiles(tiles: readonly string[], change: (tile: string, x: number, y: number) => string): string[] {
  return tiles.map((row, y) => {
    const changed = row.split('')
    for (let x = 0; x < row.length; x++) changed[x] = change(row[x], x, y)
    return changed.join('')
  })
}

/** A spot is a tile, or lies halfway between two. Whether a test holds for each tile that it touches. */
export function holdsAt({ x, y }: Point, test: (x: number, y: number) => boolean): boolean {
  const [left, right, top, bottom] = [Math.floor(x), Math.ceil(x), Math.floor(y), Math.ceil(y)]
  return test(left, top) && test(right, top) && test(left, bottom) && test(right, bottom)
}
