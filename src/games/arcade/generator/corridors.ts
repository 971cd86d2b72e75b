import { type Cells, COLUMNS, HOUSE, MIDDLE, ROWS } from './cells.ts'

export const HALF_WIDTH = 14
export const HEIGHT = 31

/** Corridors side by side are this far apart at least, which leaves a wall two tiles thick. */
const PITCH = 3
/** The columns of tiles that a corridor on each line may take. The three cells left of the house are a tile short. */
const LEFTMOST = [1, 3, 5, 8, 12]
const RIGHTMOST = [1, 4, 7, 10, 12]
const HOUSE_X = 9

/** Where the lines lie in tiles: each row's exactly, and each column's unless that would make a wall too thin. */
export interface Ruling {
  readonly xs: readonly number[]
  readonly ys: readonly number[]
}

/** An upright corridor, between two lines. */
interface Shaft {
  readonly column: number
  readonly top: number
  readonly bottom: number
  least: number
  most: number
  x: number
}

function findShafts(cells: Cells): Shaft[] {
  const shafts: Shaft[] = []
  for (let column = 0; column < COLUMNS; column++) {
    for (let top = 0, bottom = 0; top < ROWS; top = ++bottom) {
      while (bottom < ROWS && cells.hasCorridorLeftOf(column, bottom)) bottom++
      const isByHouse = column === HOUSE.left && top <= HOUSE.top && bottom >= HOUSE.bottom
      const [least, most] = isByHouse ? [HOUSE_X, HOUSE_X] : [LEFTMOST[column], RIGHTMOST[column]]
      if (bottom > top) shafts.push({ column, top, bottom, least, most, x: 0 })
    }
  }
  return shafts
}

/** How far the right one must be from the left one. */
function gapBetween(cells: Cells, left: Shaft, right: Shaft): number {
  if (right.column !== left.column + 1 || left.top > right.bottom || right.top > left.bottom) return 0
  // Where one takes over from the other, there is no wall between them.
  const joint = left.top === right.bottom ? left.top : right.top === left.bottom ? right.top : undefined
  return joint !== undefined && cells.hasCorridorAbove(left.column, joint) ? PITCH - 1 : PITCH
}

/** Gives each shaft the column of tiles that is nearest to its line's. False if they do not fit. */
function placeShafts(cells: Cells, shafts: readonly Shaft[], { xs }: Ruling): boolean {
  for (const left of shafts.toReversed()) {
    for (const right of shafts) {
      const gap = gapBetween(cells, left, right)
      if (gap > 0) left.most = Math.min(left.most, right.most - gap)
    }
  }
  for (const right of shafts) {
    for (const left of shafts) {
      const gap = gapBetween(cells, left, right)
      if (gap > 0) right.least = Math.max(right.least, left.x + gap)
    }
    if (right.least > right.most) return false
    right.x = Math.min(Math.max(xs[right.column], right.least), right.most)
  }
  return true
}

/** The left half in tiles, `#` and `.`, or null if the cells' corridors do not fit into it. */
export function digCorridors(cells: Cells, ruling: Ruling): string[][] | null {
  const shafts = findShafts(cells)
  if (!placeShafts(cells, shafts, ruling)) return null
  const { xs, ys } = ruling
  const half = Array.from({ length: HEIGHT }, () => Array<string>(HALF_WIDTH).fill('#'))
  for (const { top, bottom, x } of shafts) for (let y = ys[top]; y <= ys[bottom]; y++) half[y][x] = '.'
  for (let line = 0; line <= ROWS; line++) {
    const xOf = (column: number): number => {
      if (column < 0 || column > MIDDLE) return column < 0 ? 0 : HALF_WIDTH - 1
      return (
        shafts.find((shaft) => shaft.column === column && shaft.top <= line && shaft.bottom >= line)?.x ?? xs[column]
      )
    }
    for (let column = -1; column < COLUMNS; column++) {
      if (cells.hasCorridorAbove(column, line)) half[ys[line]].fill('.', xOf(column), xOf(column + 1) + 1)
    }
  }
  return half
}
