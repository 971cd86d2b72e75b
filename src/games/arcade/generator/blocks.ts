import type { Dice } from '../../../core/dice.ts'
import type { Point } from '../../../core/direction.ts'
import { findMarks } from '../../../core/sketch.ts'
import {
  type Cells,
  COLUMNS,
  cellAt,
  FREE,
  HOUSE,
  HOUSE_BLOCK,
  MIDDLE,
  pickWeighted,
  ROWS,
  START_LINE,
} from './cells.ts'

export type Family = 'bar' | 'L' | 'T' | '+'

/** What a maze favours: it multiplies the weights of each family. */
export type Taste = Readonly<Record<Family, number>>

/** Each shape in cells, with its weight at the side of the maze and astride its middle. */
const SHAPES: readonly (readonly [Family, drawing: string, aside: number, astride: number])[] = [
  ['bar', '##', 6, 0],
  ['bar', '###', 6, 8],
  ['bar', '####', 1, 0],
  ['bar', '#####', 0, 3],
  ['L', '##/#.', 8, 0],
  ['L', '###/#..', 6, 0],
  ['L', '###/#../#..', 3, 0],
  ['T', '###/.#.', 14, 20],
  ['T', '###/.#./.#.', 5, 10],
  ['T', '####/.#..', 3, 0],
  ['T', '#####/..#..', 0, 6],
  ['+', '.#./###/.#.', 40, 24],
]
/** A search that has laid this many blocks without filling the grid is in a blind alley. */
const MOST_STEPS = 30

/** A shape in a place. */
export interface Block {
  readonly family: Family
  readonly weight: number
  /** Those in the left half, row by row. */
  readonly cells: readonly number[]
}

/** A shape in each of its different turns and reflections. */
function turnsOf(drawing: string): Point[][] {
  const turns = new Map<string, Point[]>()
  let rows = drawing.split('/')
  for (let turn = 0; turn < 8; turn++) {
    turns.set(rows.join(), findMarks(rows, '#'))
    const before = rows
    rows = turn % 2 === 0 ? Array.from(before[0], (_, x) => before.map((row) => row[x]).join('')) : before.toReversed()
  }
  return [...turns.values()]
}

/** A block lies wholly to one side, or is its own mirror image. It leaves Pac-Man a run on each side of his start. */
function place([family, , aside, astride]: (typeof SHAPES)[number], points: readonly Point[]): Block | null {
  const has = (x: number, y: number): boolean => points.some((point) => point.x === x && point.y === y)
  const isAside = points.every(({ x }) => x < MIDDLE)
  const isAstride = points.every(({ x, y }) => has(2 * MIDDLE - x, y))
  // An upright bar in the middle splits the maze into lanes, so it is kept rare.
  const isSpine = points.every(({ x }) => x === MIDDLE)
  const weight = isAside ? aside : isSpine ? 1 : isAstride ? astride : 0
  if (weight === 0 || points.some(({ y }) => y >= ROWS)) return null
  if ([MIDDLE - 1, MIDDLE].some((x) => has(x, START_LINE - 1) && has(x, START_LINE))) return null
  return { family, weight, cells: points.filter(({ x }) => x <= MIDDLE).map(({ x, y }) => cellAt(x, y)) }
}

/** The middle is filled first. Whatever is filled last gets the leftovers, which are bars, and there they show most. */
const ORDER = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell).sort(
  (a, b) => Number(b % COLUMNS === MIDDLE) - Number(a % COLUMNS === MIDDLE),
)

let blocksByCell: readonly (readonly Block[])[] | undefined

/** For each cell, the blocks of which it is the first in ORDER. */
function listBlocks(): readonly (readonly Block[])[] {
  const byCell = Array.from({ length: COLUMNS * ROWS }, (): Block[] => [])
  for (const shape of SHAPES) {
    for (const turn of turnsOf(shape[1])) {
      for (const corner of byCell.keys()) {
        const points = turn.map(({ x, y }) => ({ x: x + (corner % COLUMNS), y: y + Math.floor(corner / COLUMNS) }))
        const block = place(shape, points)
        if (block) byCell[ORDER.find((cell) => block.cells.includes(cell)) as number].push(block)
      }
    }
  }
  return byCell
}

function fits({ cells }: Block, blocks: Int8Array): boolean {
  for (let index = 0; index < cells.length; index++) if (blocks[cells[index]] !== FREE) return false
  return true
}

/** Whether three blocks stand side by side at a row's start. There are not the tiles for that, left of the house. */
function isCrowded(blocks: Int8Array, cell: number): boolean {
  const start = cell - (cell % COLUMNS)
  for (let at = start; at < start + HOUSE.left; at++)
    if (blocks[at] <= FREE || blocks[at] === blocks[at + 1]) return false
  return true
}

/** Fills the free cells, and returns the blocks that it laid, or null if it finds no way to. */
export function fillWithBlocks({ blocks }: Cells, dice: Dice, taste: Taste): Block[] | null {
  const byCell = (blocksByCell ??= listBlocks())
  const laid: Block[] = []
  let steps = 0
  const fill = (next: number): boolean => {
    while (next < ORDER.length && blocks[ORDER[next]] !== FREE) next++
    if (next === ORDER.length) return true
    const fitting: Block[] = []
    const weights: number[] = []
    for (const block of byCell[ORDER[next]]) {
      if (!fits(block, blocks)) continue
      fitting.push(block)
      weights.push(block.weight * taste[block.family])
    }
    for (let left = fitting.length; left > 0 && steps++ < MOST_STEPS; left--) {
      const index = pickWeighted(dice, weights)
      const { cells } = fitting[index]
      weights[index] = 0
      const number = HOUSE_BLOCK + laid.push(fitting[index])
      for (const cell of cells) blocks[cell] = number
      if (!cells.some((cell) => isCrowded(blocks, cell)) && fill(next)) return true
      for (const cell of cells) blocks[cell] = FREE
      laid.pop()
    }
    return false
  }
  return fill(0) ? laid : null
}
