import type { Sketch } from '../../core/sketch.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { BRUSHES } from './commands.ts'

const tallies = new WeakMap<readonly string[], number[]>()

/** How many tiles have each brush's mark. */
export function countsOf({ rows }: Sketch): number[] {
  const known = tallies.get(rows)
  if (known) return known
  const marks = BRUSHES.map(({ mark }) => mark).join('')
  const counts = BRUSHES.map(() => 0)
  // Any digit is a ghost, which is the last brush.
  for (const row of rows) for (const mark of row) counts[(marks.indexOf(mark) + marks.length) % marks.length]++
  tallies.set(rows, counts)
  return counts
}

/** The first number that no ghost has, or the last that the file's format can hold. */
export function nextGhost({ rows }: Sketch, file: string): string {
  const digits = Array.from(formatOf(file).spelling[0].replace(/\D/g, ''))
  return digits.find((digit) => !rows.some((row) => row.includes(digit))) ?? digits[digits.length - 1]
}
