import { Dice, scramble } from '../../core/dice.ts'
import type { Point } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { MAX_MAZE_SIDE, MIN_MAZE_SIDE } from './config.ts'

export const NORTH = 1
export const EAST = 2
export const SOUTH = 4
export const WEST = 8
export const SOLID = 15

const BLOCK = ['#...###', '#.....#', '###.###', '..#.#..', '..#.###']
const BLOCK_WIDTH = 7
const BLOCK_HEIGHT = 5

const SIDES = [
  { wall: NORTH, facing: SOUTH, x: 0, y: -1 },
  { wall: EAST, facing: WEST, x: 1, y: 0 },
  { wall: SOUTH, facing: NORTH, x: 0, y: 1 },
  { wall: WEST, facing: EAST, x: -1, y: 0 },
] as const
type Side = (typeof SIDES)[number]

export interface MazeSize {
  readonly width: number
  readonly height: number
}

/** The top-left cell of the "42", or null if the maze is too small for it. */
function blockCorner({ width, height }: MazeSize): Point | null {
  if (width < BLOCK_WIDTH + 2 || height < BLOCK_HEIGHT + 2) return null
  return { x: (width - BLOCK_WIDTH) >> 1, y: (height - BLOCK_HEIGHT) >> 1 }
}

/** The block's character at a cell, or undefined outside its bounding box. */
function blockAt(size: MazeSize, x: number, y: number): string | undefined {
  const corner = blockCorner(size)
  return corner ? BLOCK[y - corner.y]?.[x - corner.x] : undefined
}

export function startCell(size: MazeSize): Point {
  const corner = blockCorner(size)
  return corner ? { x: corner.x + 3, y: corner.y + 2 } : { x: size.width >> 1, y: size.height >> 1 }
}

export function hasFood(size: MazeSize, x: number, y: number): boolean {
  const start = startCell(size)
  return blockAt(size, x, y) === undefined && (x !== start.x || y !== start.y)
}

export function countFood(size: MazeSize): number {
  return size.width * size.height - (blockCorner(size) ? BLOCK_WIDTH * BLOCK_HEIGHT : 1)
}

function isDeadEnd(mask: number): boolean {
  return SIDES.some(({ wall }) => (mask ^ wall) === SOLID)
}

/** A depth-first tree, with each dead end then knocked through, into another dead end where it can be. */
export function carveMaze(size: MazeSize, dice: Dice): number[][] {
  const { width, height } = size
  const masks = Array.from({ length: height }, () => Array<number>(width).fill(SOLID))
  const breakableSides = ({ x, y }: Point): Side[] =>
    SIDES.filter(
      (side) =>
        masks[y][x] & side.wall &&
        masks[y + side.y]?.[x + side.x] !== undefined &&
        blockAt(size, x + side.x, y + side.y) !== '#',
    )
  const breakOne = ({ x, y }: Point, sides: readonly Side[]): Point => {
    const side = sides[dice.below(sides.length)]
    masks[y][x] &= ~side.wall
    masks[y + side.y][x + side.x] &= ~side.facing
    return { x: x + side.x, y: y + side.y }
  }

  const path = [startCell(size)]
  for (let cell = path.at(-1); cell; cell = path.at(-1)) {
    const { x, y } = cell
    const unvisited = breakableSides(cell).filter((side) => masks[y + side.y][x + side.x] === SOLID)
    if (unvisited.length > 0) path.push(breakOne(cell, unvisited))
    else path.pop()
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sides = isDeadEnd(masks[y][x]) ? breakableSides({ x, y }) : []
      const toDeadEnds = sides.filter((side) => isDeadEnd(masks[y + side.y][x + side.x]))
      if (sides.length > 0) breakOne({ x, y }, toDeadEnds.length > 0 ? toDeadEnds : sides)
    }
  }
  return masks
}

/** A config's seed may be any safe integer, so its high bits count too. */
export function mazeDice(seed: number): Dice {
  return Dice.real(seed ^ scramble(Math.floor(seed / 2 ** 32)))
}

function checkSize({ width, height }: MazeSize): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= MIN_MAZE_SIDE && side <= MAX_MAZE_SIDE)) return
  throw new InputError(`a maze's width and height are whole numbers from ${MIN_MAZE_SIDE} to ${MAX_MAZE_SIDE}`)
}

/** Wall masks by [row][column]: north 1, east 2, south 4, west 8. */
export function generateMaze({ width, height, seed = 1 }: MazeSize & { readonly seed?: number }): number[][] {
  checkSize({ width, height })
  return carveMaze({ width, height }, mazeDice(seed))
}
