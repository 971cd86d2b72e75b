import { shareOf } from './counting.ts'
import type { Grid } from './grid.ts'

const [LEFT, TOP, RIGHT, BOTTOM, DOT] = [1, 2, 4, 8, 16]

/**
 * In many remakes a number is a cell, whose bits say which of its sides have a wall, and 0 is solid. Such a grid is
 * redrawn with a tile for each cell, side and corner.
 */
export function withSidesAsTiles(grid: Grid): Grid {
  const { rows } = grid
  const at = (x: number, y: number): number => Number(rows[y]?.cells[x] ?? 0)
  const isFenced = (side: number, values: number[]): boolean => shareOf(values.filter(Boolean), (it) => it & side) > 0.8
  const [topRow, leftColumn] = [rows[0].cells.map(Number), rows.map((_, y) => at(0, y))]
  if (!isFenced(TOP, topRow) || !isFenced(LEFT, leftColumn)) return grid
  const pairs = rows.flatMap(({ cells }, y) => cells.map((_, x) => [at(x, y), at(x + 1, y), at(x, y + 1)]))
  const inner = pairs.filter((values) => values.every(Boolean))
  const agree = ([it, right, below]: number[]): boolean =>
    !(it & RIGHT) === !(right & LEFT) && !(it & BOTTOM) === !(below & TOP)
  if (shareOf(inner, agree) < 0.85 || shareOf(inner, ([it]) => it & DOT) < 0.5) return grid

  const isWall = (x: number, y: number): boolean => {
    const [across, down] = [x % 2 === 0, y % 2 === 0]
    if (across && down) return isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1)
    const [before, after] = [at((x - 1) >> 1, (y - 1) >> 1), at(x >> 1, y >> 1)]
    return (
      !before || !after || Boolean(across ? before & RIGHT || after & LEFT : down && (before & BOTTOM || after & TOP))
    )
  }
  const nameOf = (x: number, y: number): string =>
    isWall(x, y) ? 'wall' : x % 2 === 1 && y % 2 === 1 && at(x >> 1, y >> 1) & DOT ? 'dot' : 'empty'
  return {
    rows: Array.from({ length: rows.length * 2 + 1 }, (_, y) => ({
      lines: rows[Math.min(y >> 1, rows.length - 1)].lines,
      cells: Array.from({ length: rows[0].cells.length * 2 + 1 }, (__, x) => nameOf(x, y)),
    })),
  }
}
