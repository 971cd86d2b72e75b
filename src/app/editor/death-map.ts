import type { Point } from '../../core/direction.ts'
import type { Hotspot } from './screens.ts'
import { nearestTile } from './tiles.ts'

/** The deaths on a tile for each heat. They never change, so that two tests can be compared. */
export const HEAT_KEY = ['1', '2-3', '4+'] as const

/** Where the bot died. */
export class DeathMap {
  /** A new list whenever it has changed. */
  spots: readonly Hotspot[] = []
  deaths = 0
  private readonly rows: readonly string[]

  constructor(rows: readonly string[]) {
    this.rows = rows
  }

  add(at: Point): void {
    const { rows, spots } = this
    // A tunnel may run on beyond the edge.
    const { x, y } = nearestTile(at, rows)
    const old = spots.find((spot) => spot.x === x && spot.y === y)
    const deaths = (old?.deaths ?? 0) + 1
    const heat = HEAT_KEY.findLastIndex((range) => deaths >= Number.parseInt(range, 10))
    this.spots = [...spots.filter((spot) => spot !== old), { x, y, deaths, heat }]
    this.deaths++
  }
}
