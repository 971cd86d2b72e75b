import type { Dice } from '../../../core/dice.ts'
import { Cells, cellAt, FREE, MIDDLE, pickWeighted, ROWS } from './cells.ts'

/** The lines that a maze's tunnels are on, and how often. */
const TUNNELS: readonly (readonly [lines: readonly number[], weight: number])[] = [
  [[2], 4],
  [[3], 8],
  [[4], 11],
  [[5], 8],
  [[6], 5],
  [[2, 5], 3],
  [[2, 6], 3],
  [[2, 7], 2],
  [[3, 5], 2],
  [[3, 6], 2],
  [[3, 7], 2],
  [[4, 5], 1],
  [[3, 4], 1],
  [[4, 7], 1],
]

/** Joins cells to the outer wall, unless one of them is in a corner or touches a part that juts out already. */
function jut(cells: Cells, left: number, top: number, columns: number, rows: number, keepsApart: boolean): void {
  const [right, bottom] = [left + columns - 1, top + rows - 1]
  if (left === 0 && (top <= 0 || bottom >= ROWS - 1)) return
  for (let row = Math.max(top - 1, 0); keepsApart && row <= Math.min(bottom + 1, ROWS - 1); row++) {
    for (let column = Math.max(left - 1, 0); column <= Math.min(right + 1, MIDDLE); column++) {
      if (cells.blockAt(column, row) < FREE) return
    }
  }
  for (let row = top; row <= bottom; row++) {
    cells.blocks.fill(cells.outerWallAt(row), cellAt(left, row), cellAt(right + 1, row))
  }
}

/** The tunnels, the house, and the parts of the outer wall that jut in: they give a maze its character. */
export function drawOutline(dice: Dice): Cells {
  const weights = TUNNELS.map(([, weight]) => weight)
  const cells = new Cells(TUNNELS[pickWeighted(dice, weights)][0])
  const isAlone = cells.tunnels.length === 1
  const length = pickWeighted(dice, isAlone ? [1, 3, 7] : [1, 5, 3])
  for (const line of cells.tunnels) {
    const heightOf = (most: number): number => Math.min(most, 1 + pickWeighted(dice, isAlone ? [1, 1] : [3, 1]))
    const above = heightOf(line - 1)
    if (length === 0) continue
    jut(cells, 0, line - above, length, above, false)
    jut(cells, 0, line, length, heightOf(ROWS - 1 - line), false)
  }
  for (let tries = pickWeighted(dice, [1, 2, 2]); tries > 0; tries--) {
    jut(cells, 0, 1 + dice.below(ROWS - 2), 1 + pickWeighted(dice, [3, 1]), 1, true)
  }
  for (const isTop of [true, false]) {
    // None, in the middle, long in the middle, or to each side of it.
    const kind = pickWeighted(dice, isTop ? [5, 5, 2, 3] : [9, 2, 0, 2])
    const rows = kind === 2 ? 2 : 1
    if (kind > 0) jut(cells, kind === 3 ? 2 : MIDDLE, isTop ? 0 : ROWS - rows, 1, rows, true)
  }
  return cells
}
