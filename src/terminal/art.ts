import type { Heading } from '../core/direction.ts'
import type { GhostColour } from '../games/definition.ts'
import type { Grid } from './grid.ts'
import { type Bitmap, bitmapOf, drawBitmap } from './pixels.ts'
import { BOLD, type Colour, ink } from './style.ts'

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

export function discBitmap(
  size: number,
  colour: Colour,
  isCut: (x: number, y: number) => boolean = () => false,
): Bitmap {
  const centre = (size - 1) / 2
  const at = (x: number, y: number): Colour | undefined =>
    Math.hypot(x - centre, y - centre) <= size / 2 && !isCut(x - centre, y - centre) ? colour : undefined
  return { width: size, height: size, at }
}

export function pacmanBitmap(size: number, direction: Heading, clockMs: number): Bitmap {
  const gape = [1, 0.5, 0, 0.5][Math.floor(clockMs / 90) % 4]
  return discBitmap(size, 'yellow', (x, y) => Math.abs(y) < (direction === 'left' ? -x : x) * gape + gape / 2)
}

const GHOST_TOP = ['..####..', '.######.']
const FACES = {
  right: ['##oo#oo#', '##o+#o+#', '########', '########'],
  left: ['#oo#oo##', '#+o#+o##', '########', '########'],
  frightened: ['##o##o##', '########', '#o#oo#o#', '##o##o##'],
}
const SKIRTS = [
  ['########', '#.#..#.#'],
  ['########', '.##..##.'],
]

export function ghostBitmap(look: GhostColour | 'frightened' | 'eyes', direction: Heading, clockMs: number): Bitmap {
  const face = FACES[look === 'frightened' ? 'frightened' : direction === 'left' ? 'left' : 'right']
  const rows = [...GHOST_TOP, ...face, ...SKIRTS[Math.floor(clockMs / 140) % 2]]
  return bitmapOf(rows, {
    '#': look === 'eyes' ? undefined : look === 'frightened' ? 'blue' : look,
    o: 'white',
    '+': 'wall',
  })
}
