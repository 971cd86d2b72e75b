import type { Box, Grid } from './grid.ts'
import { backgroundOf, type Colour, foregroundOf, GROUNDS, ink, solid } from './style.ts'

/** A picture in square pixels, two to a cell. A cell also splits down its middle, so `x` goes by halves. */
export interface Bitmap {
  readonly width: number
  readonly height: number
  at(x: number, y: number): Colour | undefined
}

export type Colours = Readonly<Record<string, Colour | undefined>>

/** Rows of characters, each standing for a colour. With `perPixel` 2, a character is half a pixel wide. */
export function bitmapOf(rows: readonly string[], colours: Colours, perPixel = 1): Bitmap {
  return {
    width: rows[0].length / perPixel,
    height: rows.length,
    at: (x, y) => colours[rows[y][Math.floor(x * perPixel)]],
  }
}

const KEPT = new Map<string, Bitmap>()

/** Works a picture's pixels out once. The keys must be few. */
export function kept(key: string, make: () => Bitmap): Bitmap {
  const known = KEPT.get(key)
  if (known) return known
  const source = make()
  const { width, height } = source
  const halves = Array.from({ length: 2 * width * height }, (_, index) =>
    source.at((index / 2) % width, Math.floor(index / 2 / width)),
  )
  const bitmap: Bitmap = { width, height, at: (x, y) => halves[2 * (y * width + x)] }
  KEPT.set(key, bitmap)
  return bitmap
}

/** Where a cell cannot hold two colours, these become holes in whatever they are on. */
const DETAILS = new Set<Colour | undefined>(['eye', 'pupil', 'mouth', 'leaf'])
/** By depth, from the back. Any other colour is a figure's. */
const BACKGROUNDS = new Map<Colour, number>(
  ([...GROUNDS, 'plum', 'brick', 'rust', 'crumb'] as const).map((colour, depth) => [colour, depth]),
)

const depthOf = (colour: Colour): number => BACKGROUNDS.get(colour) ?? BACKGROUNDS.size

/** A cell's top left, top right, bottom left and bottom right. */
export type Quarters = (Colour | undefined)[]

/** The colour least missed joins another: one of its own kind if it can, which keeps the outline. */
function withOneColourLess(quarters: readonly Colour[]): Colour[] {
  const isAlike = (a: Colour, b: Colour): boolean => BACKGROUNDS.has(a) === BACKGROUNDS.has(b)
  const heirOf = (colour: Colour): Colour => {
    const others = quarters.filter((other) => other !== colour && other !== 'crumb')
    return others.find((other) => isAlike(other, colour)) ?? others.find((other) => !DETAILS.has(other)) ?? others[0]
  }
  const lossOf = (colour: Colour): number => {
    // A dot gives way to a figure, and to nothing else.
    if (colour === 'crumb') return quarters.every((other) => BACKGROUNDS.has(other)) ? Number.POSITIVE_INFINITY : 0
    const weight = BACKGROUNDS.has(colour) ? (isAlike(colour, heirOf(colour)) ? 1 : 2) : DETAILS.has(colour) ? 4 : 3
    return weight * quarters.filter((other) => other === colour).length
  }
  const lost = quarters.reduce((least, colour) => (lossOf(colour) < lossOf(least) ? colour : least))
  return quarters.map((colour) => (colour === lost ? heirOf(lost) : colour))
}

/** A cell holds two colours, so any more must go. */
function putColours(grid: Grid, cell: number, quarters: readonly Colour[]): void {
  const one = quarters[0]
  let other = one
  let mask = 0
  for (let quarter = 1; quarter < 4; quarter++) {
    if (quarters[quarter] === one) continue
    if (other !== one && other !== quarters[quarter]) return putColours(grid, cell, withOneColourLess(quarters))
    other = quarters[quarter]
    mask |= 1 << quarter
  }
  const isOtherInFront = mask !== 0 && depthOf(other) > depthOf(one)
  grid.characters[cell] = grid.glyphs.quadrants[isOtherInFront || one === 'black' ? mask : 15 - mask]
  // A full block has its colour behind it too, which fills the gaps that some fonts leave.
  grid.styles[cell] = isOtherInFront ? ink(other, one) : ink(one, other)
}

function putFlat(grid: Grid, cell: number, quarters: Quarters): void {
  const isBody = (colour: Colour | undefined): boolean => colour !== undefined && !DETAILS.has(colour)
  const mask = quarters.reduce((bits, colour, quarter) => (isBody(colour) ? bits | (1 << quarter) : bits), 0)
  // Reverse video fills a cell, where some fonts' full block leaves a gap.
  const isFilled = mask === 15 && !grid.glyphs.isAscii
  grid.characters[cell] = isFilled ? ' ' : grid.glyphs.quadrants[mask]
  grid.styles[cell] = (isFilled ? solid : ink)(quarters.find(isBody) ?? 'text')
}

/** What the cell had shows through the empty quarters, which are filled in with it. */
export function putQuarters(grid: Grid, cell: number, quarters: Quarters): void {
  const oldMask = Math.max(0, grid.glyphs.quadrants.indexOf(grid.characters[cell]))
  const style = grid.styles[cell]
  for (let quarter = 0; quarter < 4; quarter++)
    quarters[quarter] ??= oldMask & (1 << quarter) ? foregroundOf(style) : backgroundOf(style)
  putColours(grid, cell, quarters as Colour[])
}

/** `left` may end in a half, and `top` is in pixels. Nothing is drawn outside `clip`. */
export function drawBitmap(grid: Grid, bitmap: Bitmap, left: number, top: number, clip: Box = grid.box): void {
  const put = grid.glyphs.isAscii || !grid.hasColour ? putFlat : putQuarters
  const right = Math.min(Math.ceil(left + bitmap.width), clip.left + clip.width)
  const bottom = Math.min(Math.ceil((top + bitmap.height) / 2), clip.top + clip.height)
  const quarters: Quarters = [undefined, undefined, undefined, undefined]
  for (let line = Math.max(top >> 1, clip.top); line < bottom; line++) {
    for (let column = Math.max(Math.floor(left), clip.left); column < right; column++) {
      let isBlank = true
      for (let quarter = 0; quarter < 4; quarter++) {
        const x = column + (quarter & 1) / 2 - left
        const y = line * 2 + (quarter >> 1) - top
        quarters[quarter] = x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height ? bitmap.at(x, y) : undefined
        isBlank &&= quarters[quarter] === undefined
      }
      if (!isBlank) put(grid, line * grid.width + column, quarters)
    }
  }
}
