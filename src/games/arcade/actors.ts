import { type Direction, DOWN, LEFT, type Point, UP } from '../../core/direction.ts'
import { PACMAN_START, tileUnder } from './maze.ts'

export const BLINKY = 0
export const PINKY = 1
export const INKY = 2
export const CLYDE = 3

export const GHOST_NAMES: readonly string[] = ['Blinky', 'Pinky', 'Inky', 'Clyde']

export const GHOST_STARTS: readonly Point[] = [
  { x: 111, y: 116 },
  { x: 111, y: 140 },
  { x: 95, y: 140 },
  { x: 127, y: 140 },
]

// Where a ghost is in its life. It can touch Pac-Man in the states before EATEN.
export const OUTSIDE = 0
export const WAITING = 1
export const LEAVING = 2
export const EATEN = 3
export const EYES = 4
export const ENTERING = 5

export interface Pacman {
  /** Pixels. */
  x: number
  y: number
  direction: Direction
  /** Half-ticks still to skip after eating. */
  rest: number
  /** His place in each speed's cycle. */
  normalCursor: number
  poweredCursor: number
}

export function copyPacman(from: Pacman): Pacman {
  return {
    direction: from.direction,
    // V8 may hand over a point's whole numbers as floats, which would make every actor slower to move and to copy.
    x: from.x | 0,
    y: from.y | 0,
    rest: from.rest,
    normalCursor: from.normalCursor,
    poweredCursor: from.poweredCursor,
  }
}

export interface Ghost {
  readonly id: number
  /** Pixels. */
  x: number
  y: number
  state: number
  direction: Direction
  /** The tile whose centre it reaches next, and the direction it will take there. */
  nextTile: number
  plan: Direction
  mustReverse: boolean
  /** Stays set while it is eyes, until it revives or the fright ends. */
  isBlue: boolean
  /** Dots counted towards leaving the house. */
  dotCount: number
  /** Its place in each speed's cycle. */
  normalCursor: number
  blueCursor: number
  tunnelCursor: number
  /** The half-tick up to which it has been moved. While it waits in the house, the frame. */
  movedAt: number
  /** The last half-tick in which it only goes straight on. */
  coastsUntil: number
}

export function copyGhost(from: Ghost): Ghost {
  return {
    id: from.id,
    x: from.x | 0,
    y: from.y | 0,
    state: from.state,
    direction: from.direction,
    nextTile: from.nextTile,
    plan: from.plan,
    mustReverse: from.mustReverse,
    isBlue: from.isBlue,
    dotCount: from.dotCount,
    normalCursor: from.normalCursor,
    blueCursor: from.blueCursor,
    tunnelCursor: from.tunnelCursor,
    movedAt: from.movedAt,
    coastsUntil: from.coastsUntil,
  }
}

export function pacmanAtStart(): Pacman {
  return copyPacman({ ...PACMAN_START, direction: LEFT, rest: 0, normalCursor: 0, poweredCursor: 0 })
}

export function ghostAtStart(id: number, dotCount: number): Ghost {
  const { x, y } = GHOST_STARTS[id]
  const direction = [LEFT, DOWN, UP, UP][id]
  return copyGhost({
    id,
    x,
    y,
    state: id === BLINKY ? OUTSIDE : WAITING,
    direction,
    nextTile: tileUnder(x, y),
    plan: direction,
    mustReverse: false,
    isBlue: false,
    dotCount,
    normalCursor: 0,
    blueCursor: 0,
    tunnelCursor: 0,
    movedAt: 0,
    coastsUntil: 0,
  })
}
