import { type Direction, DOWN, LEFT, type Point, RIGHT, STEP_X, STEP_Y, UP } from '../../../core/direction.ts'
import { HALF_WIDTH, HEIGHT } from './corridors.ts'

/** The left half of the house, with the corridor round it, and where its top left corner is. */
const HOUSE = ['     ', ' ###=', ' #   ', ' #   ', ' #   ', ' ####', '     ']
const HOUSE_AT = { x: 9, y: 11 }
export const START = { x: HALF_WIDTH - 1, y: 23 }
export const GHOSTS: readonly Point[] = [{ x: 13, y: 11 }, ...[11, 13, 16].map((x) => ({ x, y: 14 }))]
/** A corridor that leads straight to the house's has no dots, if it is no longer than this. */
const LONGEST_APPROACH = 4

type Half = string[][]

function isCorridor(half: Half, x: number, y: number): boolean {
  return x < 0 || half[y][Math.min(x, HALF_WIDTH - 1)] !== '#'
}

function isStraight(half: Half, x: number, y: number, isUpright: boolean): boolean {
  const [across, down] = isUpright ? [1, 0] : [0, 1]
  return !isCorridor(half, x - across, y - down) && !isCorridor(half, x + across, y + down)
}

/** Takes the dots from a corridor as far as it runs straight, unless that is too far. */
function clearRun(half: Half, from: Point, direction: Direction, longest: number): void {
  const run: Point[] = []
  for (let { x, y } = from; ; run.push({ x, y })) {
    x += STEP_X[direction]
    y += STEP_Y[direction]
    if (half[y][x] !== '.' || !isStraight(half, x, y, STEP_X[direction] === 0)) break
  }
  if (run.length <= longest) for (const { x, y } of run) half[y][x] = ' '
}

/** On the straight of an upright corridor, as near to this tile as can be, and above all to its column. */
function placePellet(half: Half, goal: Point): void {
  let best = goal
  let least = Number.POSITIVE_INFINITY
  for (let y = 1; y < HEIGHT - 1; y++) {
    for (let x = 1; x < HOUSE_AT.x; x++) {
      const gap = 3 * Math.abs(x - goal.x) + Math.abs(y - goal.y)
      if (gap < least && half[y][x] === '.' && isStraight(half, x, y, true)) [best, least] = [{ x, y }, gap]
    }
  }
  half[best.y][best.x] = 'o'
}

/** Makes a shell of the outer wall wherever it is thick, as the machine's is. */
function hollow(half: Half): void {
  const isDeep = (x: number, y: number): boolean =>
    [y - 1, y, y + 1].every((row) => half[row].slice(Math.max(x - 1, 0), x + 2).every((tile) => '#_'.includes(tile)))
  for (let y = 2; y < HEIGHT - 2; y++) {
    // A hollow of one row would look like a crack.
    for (let x = 0; x < HOUSE_AT.x && isDeep(x, y) && (isDeep(x, y - 1) || isDeep(x, y + 1)); x++) half[y][x] = '_'
  }
}

/** The whole maze, from a half that is all wall and dots. */
export function furnish(half: Half, pelletRows: readonly number[]): string[] {
  hollow(half)
  for (const [down, row] of HOUSE.entries()) half[HOUSE_AT.y + down].splice(HOUSE_AT.x, row.length, ...row.split(''))
  for (let y = HOUSE_AT.y; y < HOUSE_AT.y + HOUSE.length; y++) {
    for (let x = HOUSE_AT.x; x < HALF_WIDTH; x++) {
      if (half[y][x] === ' ') for (const way of [UP, LEFT, DOWN]) clearRun(half, { x, y }, way, LONGEST_APPROACH)
    }
  }
  for (let y = 1; y < HEIGHT - 1; y++) clearRun(half, { x: -1, y }, RIGHT, HALF_WIDTH)
  half[START.y][START.x] = ' '
  for (const y of pelletRows) placePellet(half, { x: 1, y })
  return half.map((row) => [...row, ...row.toReversed()].join('').replaceAll('_', ' '))
}
