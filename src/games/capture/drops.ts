import type { Point } from '../../core/direction.ts'

const around: Point[] = [{ x: 0, y: 0 }]
const met = new Set(['0,0'])
let searched = 0

/**
 * The offsets of a breadth-first search that passes through walls, and past the edges. It takes a tile's eight
 * neighbours by column from the left, and in each column from the bottom up. The order is the same from any tile.
 */
export function offsetAt(place: number): Point {
  for (; place >= around.length; searched++) {
    const from = around[searched]
    for (let x = from.x - 1; x <= from.x + 1; x++) {
      for (let y = from.y + 1; y >= from.y - 1; y--) {
        if (met.has(`${x},${y}`)) continue
        met.add(`${x},${y}`)
        around.push({ x, y })
      }
    }
  }
  return around[place]
}
