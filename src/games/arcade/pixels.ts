import type { Point } from '../../core/direction.ts'
import type { Position } from '../../core/view.ts'

// A tile is 8 x 8 pixels, with its centre at (3, 4).
export const TILE_PIXELS = 8
const CENTRE_X = 3
const CENTRE_Y = 4

/** The column or row that holds a pixel. */
export function tileOfPixel(pixel: number): number {
  return pixel >> 3
}

/** The pixel at a tile's centre. Half a tile further is the left one's last column, or the lower one's first row. */
export function pixelOf({ x, y }: Point): Point {
  return { x: (x * TILE_PIXELS + CENTRE_X) | 0, y: (y * TILE_PIXELS + CENTRE_Y) | 0 }
}

export function offCentreX(x: number): number {
  return (x & 7) - CENTRE_X
}

export function offCentreY(y: number): number {
  return (y & 7) - CENTRE_Y
}

export function isCentre(x: number, y: number): boolean {
  return offCentreX(x) === 0 && offCentreY(y) === 0
}

export function positionOf(x: number, y: number): Position {
  return {
    x: tileOfPixel(x),
    y: tileOfPixel(y),
    offsetX: offCentreX(x) / TILE_PIXELS,
    offsetY: offCentreY(y) / TILE_PIXELS,
  }
}
