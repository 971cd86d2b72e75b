import { type Marks, MOST_MARKED_TILES, MOST_MARKS } from '../../core/thoughts.ts'

const BASE = 36
const TILE_DIGITS = 5
const TILE = /([\da-z]{2})([\da-z]{2})([1-9a-z])/g

/** For each set of marks its label, and then its tiles as one text. */
export type PackedMarks = readonly string[]

/** A tile is five digits in base 36: two for x, two for y, and one for the root of its strength, so that a faint one stays. */
export function packMarks(marks: readonly Marks[]): PackedMarks {
  const digits = (value: number, count: number): string => value.toString(BASE).padStart(count, '0')
  const textOf = ([x, y, strength = 1]: Marks['tiles'][number]): string =>
    digits(x, 2) + digits(y, 2) + digits(Math.max(1, Math.round(Math.sqrt(strength) * (BASE - 1))), 1)
  return marks.flatMap(({ label, tiles }) => [label, tiles.map(textOf).join('')])
}

/** It reads no more than a bot may mark, but checks nothing else. */
export function unpackMarks(packed: PackedMarks): Marks[] {
  const tileOf = ([, ...digits]: readonly string[]): Marks['tiles'][number] => {
    const [x, y, root] = digits.map((digit) => Number.parseInt(digit, BASE))
    return [x, y, (root / (BASE - 1)) ** 2]
  }
  return Array.from({ length: Math.min(packed.length >> 1, MOST_MARKS) }, (_, index) => {
    const [label, tiles] = packed.slice(2 * index, 2 * index + 2)
    return { label, tiles: Array.from(tiles.slice(0, TILE_DIGITS * MOST_MARKED_TILES).matchAll(TILE), tileOf) }
  })
}
