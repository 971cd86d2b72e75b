import type { Point } from './direction.ts'

/** Whole tiles, from the top left one. */
export interface Area extends Point {
  readonly width: number
  readonly height: number
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most))

export function holds({ x, y, width, height }: Area, tile: Point): boolean {
  return tile.x >= x && tile.x < x + width && tile.y >= y && tile.y < y + height
}
