import type { Grid } from './grid.ts'
import { type Colour, ink } from './style.ts'

/** A picture in square pixels, two to a cell. */
export interface Bitmap {
  readonly width: number
  readonly height: number
  at(x: number, y: number): Colour | undefined
}

/** Rows of characters, each standing for a colour. */
export function bitmapOf(rows: readonly string[], colours: Readonly<Record<string, Colour | undefined>>): Bitmap {
  return { width: rows[0].length, height: rows.length, at: (x, y) => colours[rows[y]?.[x]] }
}

/** `top` is in pixels, and so in half rows. */
export function drawBitmap(grid: Grid, bitmap: Bitmap, left: number, top: number): void {
  const { halves, block, isAscii } = grid.glyphs
  // Where a cell cannot hold two colours, details such as eyes become holes.
  const isFlat = isAscii || !grid.hasColour
  const body = bitmap.at(bitmap.width >> 1, 0)
  const pixel = (x: number, y: number): Colour | undefined => {
    const colour = y >= 0 && y < bitmap.height ? bitmap.at(x, y) : undefined
    return isFlat && body && body !== 'white' && (colour === 'white' || colour === 'wall') ? undefined : colour
  }
  for (let line = Math.floor(top / 2); line * 2 < top + bitmap.height; line++) {
    for (let x = 0; x < bitmap.width; x++) {
      const upper = pixel(x, line * 2 - top)
      const lower = pixel(x, line * 2 + 1 - top)
      if (upper && lower && !isFlat) grid.put(left + x, line, upper === lower ? block : halves[0], ink(upper, lower))
      else if (upper) grid.put(left + x, line, lower ? block : halves[0], ink(upper))
      else if (lower) grid.put(left + x, line, halves[1], ink(lower))
    }
  }
}
