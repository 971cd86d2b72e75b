import { type Area, clamp } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'

/** The nearest tile of the drawing that is at least `margin` from its edge. */
export function nearestTile({ x, y }: Point, rows: readonly string[], margin = 0): Point {
  const within = (at: number, side: number): number => clamp(Math.round(at), margin, side - 1 - margin)
  return { x: within(x, rows[0].length), y: within(y, rows.length) }
}

export function areaBetween(a: Point, b: Point): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 }
}

/** Each step is to a side, so that a wall has no gap to look through and a corridor none to stop at. */
export function lineOf(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  const tiles = [from]
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++
    else y++
    tiles.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) })
  }
  return tiles
}

export function rectangleOf(a: Point, b: Point, isFilled: boolean): Point[] {
  const tiles: Point[] = []
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++)
      if (isFilled || x === a.x || x === b.x || y === a.y || y === b.y) tiles.push({ x, y })
  }
  return tiles
}
