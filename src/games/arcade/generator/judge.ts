import { type Direction, DOWN, LEFT, opposite, RIGHT, STEP_X, STEP_Y, UP } from '../../../core/direction.ts'
import type { Block, Family } from './blocks.ts'
import { type Cells, COLUMNS, HOUSE, MIDDLE, ROWS } from './cells.ts'

// All are for one half of the maze.
const FEWEST_BLOCKS = 8
/** Corridors across the whole maze, besides those along its top and bottom. */
const MOST_AVENUES = 1
const MOST_CROSSROADS = 3
const FEWEST_WAYS_TO_HOUSE = 2
/** In cells. In a longer corridor with no way out, two ghosts trap Pac-Man too easily. */
const LONGEST_STRETCH = 6

function isOpen(cells: Cells, column: number, line: number, direction: Direction): boolean {
  if (direction === UP || direction === DOWN) return cells.hasCorridorLeftOf(column, direction === UP ? line - 1 : line)
  return cells.hasCorridorAbove(direction === LEFT ? column - 1 : column, line)
}

/** The cells that he passes from a junction to the next. What goes on into the other half counts there too. */
function stretchFrom(cells: Cells, column: number, line: number, direction: Direction): number {
  for (let length = 1; ; length++) {
    column += STEP_X[direction]
    line += STEP_Y[direction]
    // Ghosts are slow in a tunnel, so it is no trap however long it is.
    if (column < 0) return 0
    if (column > MIDDLE) return 2 * length - 1
    if (cells.waysAt(column, line) > 2) return length
    const back = opposite(direction)
    direction = [UP, LEFT, DOWN, RIGHT].find((way) => way !== back && isOpen(cells, column, line, way)) as Direction
  }
}

/** Whether the two are bars of one length that lie side by side. Several such pairs look like a comb. */
function areTwins(a: Block, b: Block): boolean {
  const step = a.cells[1] - a.cells[0] === COLUMNS ? 1 : COLUMNS
  const isAlike = a.family === 'bar' && b.family === 'bar' && a.cells.length === b.cells.length
  return isAlike && a.cells.every((cell, index) => cell + step === b.cells[index])
}

/** Whether a plan has enough variety to look at. */
export function isVaried(cells: Cells, blocks: readonly Block[]): boolean {
  const countOf = (family: Family): number => blocks.filter((block) => block.family === family).length
  const counts = [countOf('bar'), countOf('L'), countOf('T') + countOf('+')]
  if (blocks.length < FEWEST_BLOCKS || counts.some((count) => count === 0 || 2 * count > blocks.length + 1))
    return false
  const twins = blocks.filter((block) => blocks.some((other) => areTwins(block, other)))
  if (twins.length > 1 || twins.some((twin) => twin.cells.length > 2)) return false
  let avenues = 0
  for (let line = 1; line < ROWS; line++) {
    let column = 0
    while (column < COLUMNS && cells.hasCorridorAbove(column, line)) column++
    if (column === COLUMNS && (cells.tunnels.includes(line) || ++avenues > MOST_AVENUES)) return false
  }
  return true
}

/** Whether a plan would be good to play in. */
export function isFair(cells: Cells): boolean {
  let crossroads = 0
  let waysToHouse = 0
  for (let line = 0; line <= ROWS; line++) {
    for (let column = 0; column < COLUMNS; column++) {
      const ways = cells.waysAt(column, line)
      if (ways < 3) continue
      if (ways === 4) crossroads++
      if (column >= HOUSE.left && line >= HOUSE.top && line <= HOUSE.bottom) waysToHouse++
      const isTooLong = (way: Direction): boolean =>
        isOpen(cells, column, line, way) && stretchFrom(cells, column, line, way) > LONGEST_STRETCH
      if ([UP, LEFT, DOWN, RIGHT].some(isTooLong)) return false
    }
  }
  return crossroads <= MOST_CROSSROADS && waysToHouse >= FEWEST_WAYS_TO_HOUSE
}
