import type { Point } from '../../core/direction.ts'

/** Whole tiles, from the top left one. */
export interface Area extends Point {
  readonly width: number
  readonly height: number
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most))

/** The nearest tile of the drawing that is at least `margin` from its edge. */
export function nearestTile({ x, y }: Point, rows: readonly string[], margin = 0): Point {
  const within = (at: number, side: number): number => clamp(Math.round(at), margin, side - 1 - margin)
  return { x: within(x, rows[0].length), y: within(y, rows.length) }
}

export function areaBetween(a: Point, b: Point): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 }
}

export function holds({ x, y, width, height }: Area, tile: Point): boolean {
  return tile.x >= x && tile.x < x + width && tile.y >= y && tile.y < y + height
}
