import { Board } from '../../core/board.ts'
import type { Point } from '../../core/direction.ts'
import { Dots } from '../../core/dots.ts'

const LEFT_HALF = [
  '______________',
  '______________',
  '______________',
  '##############',
  '#............#',
  '#.####.#####.#',
  '#o####.#####.#',
  '#.####.#####.#',
  '#.............',
  '#.####.##.####',
  '#.####.##.####',
  '#......##....#',
  '######.##### #',
  '_____#.##### #',
  '_____#.##     ',
  '_____#.## ###=',
  '######.## #hhh',
  '      .   #hhh',
  '######.## #hhh',
  '_____#.## ####',
  '_____#.##     ',
  '_____#.## ####',
  '######.## ####',
  '#............#',
  '#.####.#####.#',
  '#.####.#####.#',
  '#o..##....... ',
  '###.##.##.####',
  '###.##.##.####',
  '#......##....#',
  '#.##########.#',
  '#.##########.#',
  '#.............',
  '##############',
  '______________',
  '______________',
]
const ROWS = LEFT_HALF.map((half) => half + half.split('').reverse().join(''))

export const TUNNEL_MARGIN = 2
export const BOARD = new Board(ROWS, { wrap: true, margin: TUNNEL_MARGIN })
export const FULL_DOTS = Dots.fromRows(ROWS, BOARD)
export const DOTS_TOTAL = 244

// Pixels. A tile is 8 x 8, with its centre at (3, 4).
export const CENTRE_X = 3
export const CENTRE_Y = 4
export const PACMAN_START: Point = { x: 111, y: 212 }
export const FRUIT_PLACE: Point = { x: 111, y: 164 }
export const DOOR_X = 111
export const DOOR_Y = 116
export const HOUSE_TOP = 136
export const HOUSE_FLOOR = 144

export const DOOR_TILE: Point = { x: 13, y: 14 }

export const TUNNEL_Y = 17 * 8 + CENTRE_Y

/** The tile under a pixel. This is BOARD.tileAt for its 32 columns, in shifts. */
export function tileUnder(x: number, y: number): number {
  return ((y >> 3) << 5) + (x >> 3) + TUNNEL_MARGIN
}

/** x runs from -16 to 239. */
export function wrapX(x: number): number {
  return ((x + 16) & 255) - 16
}

/** The tunnel slows ghosts in columns 0-4 and 23-27, but not off screen. */
export function isSlowForGhosts(x: number, y: number): boolean {
  return y === TUNNEL_Y && ((x >= 0 && x < 40) || (x >= 184 && x < 224))
}
