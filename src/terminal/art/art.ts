import type { Heading } from '../../core/direction.ts'
import type { GhostColour } from '../../games/definition.ts'
import type { Grid } from '../drawing/grid.ts'
import { type Bitmap, bitmapOf, drawBitmap } from '../drawing/pixels.ts'
import { BOLD, type Colour, ink } from '../drawing/style.ts'
import { ghostArt, pacmanArt } from './actor-art.ts'

const LETTERS: Readonly<Record<string, readonly string[]>> = {
  P: ['#######.', '########', '###..###', '###..###', '########', '#######.', '###.....', '###.....'],
  A: ['..####..', '.######.', '###..###', '###..###', '########', '########', '###..###', '###..###'],
  C: ['..#####.', '.#######', '######..', '####....', '####....', '######..', '.#######', '..#####.'],
  G: ['..#####.', '.#######', '###.....', '###.####', '###.####', '###..###', '.#######', '..#####.'],
  U: ['###..###', '###..###', '###..###', '###..###', '###..###', '###..###', '########', '.######.'],
  M: ['###...###', '####.####', '#########', '#########', '###.#.###', '###...###', '###...###', '###...###'],
  V: ['###..###', '###..###', '###..###', '###..###', '###..###', '.######.', '..####..', '...##...'],
  I: ['#####', '.###.', '.###.', '.###.', '.###.', '.###.', '.###.', '#####'],
  T: ['#######', '#######', '..###..', '..###..', '..###..', '..###..', '..###..', '..###..'],
  O: ['..####..', '.######.', '###..###', '###..###', '###..###', '###..###', '.######.', '..####..'],
  R: ['#######.', '########', '###..###', '###..###', '#######.', '######..', '###.###.', '###..###'],
  Y: ['###...###', '###...###', '.###.###.', '..#####..', '...###...', '...###...', '...###...', '...###...'],
}

export const WORD_ROWS = 4

/** Centred, in large letters if they fit. Returns the rows that it took. */
export function drawWord(
  grid: Grid,
  word: string,
  top: number,
  colourOf: (letter: number) => Colour,
  isLarge = true,
): number {
  const bitmaps = Array.from(word, (letter, index) => bitmapOf(LETTERS[letter], { '#': colourOf(index) }))
  const width = bitmaps.reduce((sum, bitmap) => sum + bitmap.width + 2, -2)
  if (!isLarge || width > grid.width) {
    grid.centreLine(
      top,
      Array.from(word, (letter, index) => [`${letter} `, ink(colourOf(index)) | BOLD]),
    )
    return 1
  }
  let left = (grid.width - width) >> 1
  for (const bitmap of bitmaps) {
    drawBitmap(grid, bitmap, left, top * 2)
    left += bitmap.width + 2
  }
  return WORD_ROWS
}

export const ACTOR_PIXELS = 8
const CHOMP_MS = 90

/** For the scenes between games. */
export function pacmanBitmap(size: number, direction: Heading, clockMs: number): Bitmap {
  return pacmanArt(size, { direction, mouth: [1, 0.4, 0, 0.4][Math.floor(clockMs / CHOMP_MS) % 4], death: null })
}

export function ghostBitmap(look: GhostColour | 'frightened' | 'eyes', direction: Heading, clockMs: number): Bitmap {
  const ghost =
    look === 'frightened' || look === 'eyes'
      ? ({ look, colour: 'red' } as const)
      : ({ look: 'normal', colour: look } as const)
  return ghostArt(ACTOR_PIXELS, { ...ghost, direction }, clockMs)
}
