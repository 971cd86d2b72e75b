export const MOVES = ['up', 'left', 'down', 'right', 'stay'] as const
export type Move = (typeof MOVES)[number]
export type Heading = Exclude<Move, 'stay'>
export const HEADINGS: readonly Heading[] = ['up', 'left', 'down', 'right']

/** An index into MOVES. The order is the arcade's tie-break, and makes `^ 2` the opposite. */
export type Direction = number
export const UP: Direction = 0
export const LEFT: Direction = 1
export const DOWN: Direction = 2
export const RIGHT: Direction = 3
export const NONE: Direction = 4

export const STEP_X: readonly number[] = [0, -1, 0, 1, 0]
export const STEP_Y: readonly number[] = [-1, 0, 1, 0, 0]

export interface Point {
  readonly x: number
  readonly y: number
}

export function opposite(direction: Direction): Direction {
  return direction === NONE ? NONE : direction ^ 2
}

export function isMove(value: unknown): value is Move {
  return MOVES.includes(value as Move)
}

export function directionOf(move: Move): Direction {
  switch (move) {
    case 'up':
      return UP
    case 'left':
      return LEFT
    case 'down':
      return DOWN
    case 'right':
      return RIGHT
    case 'stay':
      return NONE
    default:
      throw new RangeError(`${String(move)} is not a move: use ${MOVES.join(', ')} or null`)
  }
}

/** An actor that has not moved yet faces left. */
export function headingOf(direction: Direction): Heading {
  return direction === NONE ? 'left' : (MOVES[direction] as Heading)
}

/** The way from a tile to its neighbour. A step through a tunnel looks like a long one the other way. */
export function headingBetween(from: Point, to: Point): Heading {
  const step = to.x - from.x || to.y - from.y
  const isOnwards = step === 1 || step < -1
  return to.x !== from.x ? (isOnwards ? 'right' : 'left') : isOnwards ? 'down' : 'up'
}
