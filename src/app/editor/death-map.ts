import type { Point } from '../../core/direction.ts'
import type { Hotspot } from './screens.ts'

/** What a death adds to its own tile, and to those that are one step and more away along the corridors. */
const WARMTH = [1, 0.7, 0.35, 0.12]
/** A death or two make no trap, even if there are no more. */
const LEAST_PEAK = 3

/** Where the bot died. Deaths that are close together add up. */
export class DeathMap {
  /** A new list whenever it has changed. */
  spots: readonly Hotspot[] = []
  deaths = 0
  private readonly rows: readonly string[]
  private readonly tiles = new Map<string, Point & { deaths: number; warmth: number }>()

  constructor(rows: readonly string[]) {
    this.rows = rows
  }

  add(at: Point): void {
    const { rows, tiles } = this
    // A tunnel may run on beyond the edge.
    const within = (place: number, side: number): number => Math.max(0, Math.min(Math.round(place), side - 1))
    const queue = [{ x: within(at.x, rows[0].length), y: within(at.y, rows.length), steps: 0 }]
    const seen = new Set<string>()
    for (const { x, y, steps } of queue) {
      const key = `${x},${y}`
      if (seen.has(key) || steps === WARMTH.length || (steps > 0 && (rows[y]?.[x] ?? '#') === '#')) continue
      seen.add(key)
      const { deaths = 0, warmth = 0 } = tiles.get(key) ?? {}
      tiles.set(key, { x, y, deaths: deaths + Number(steps === 0), warmth: warmth + WARMTH[steps] })
      for (const by of [-1, 1]) queue.push({ x: x + by, y, steps: steps + 1 }, { x, y: y + by, steps: steps + 1 })
    }
    const peak = Math.max(LEAST_PEAK, ...Array.from(tiles.values(), ({ warmth }) => warmth))
    this.spots = Array.from(tiles.values(), ({ warmth, ...tile }) => ({ ...tile, share: warmth / peak }))
    this.deaths++
  }
}
