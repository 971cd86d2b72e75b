import type { Direction } from '../../core/direction.ts'
import type { Exits } from '../../core/exits.ts'
import { type ArcadeMaze, tileUnder } from './maze.ts'

export interface Pacman {
  /** Pixels. */
  x: number
  y: number
  /** The tile that he is on, and its exits. */
  tile: number
  exits: Exits
  direction: Direction
  /** Half-ticks still to skip after eating. */
  rest: number
  /** His place in each speed's cycle. */
  normalCursor: number
  frightCursor: number
}

export function copyPacman(from: Pacman): Pacman {
  return {
    direction: from.direction,
    // V8 may hand over a point's whole numbers as floats, which would make every actor slower to move and to copy.
    x: from.x | 0,
    y: from.y | 0,
    tile: from.tile,
    exits: from.exits,
    rest: from.rest,
    normalCursor: from.normalCursor,
    frightCursor: from.frightCursor,
  }
}

export function pacmanAtStart(maze: ArcadeMaze): Pacman {
  const { x, y, direction } = maze.pacmanStart
  const tile = tileUnder(maze, x, y)
  return copyPacman({ x, y, tile, exits: maze.board.exits[tile], direction, rest: 0, normalCursor: 0, frightCursor: 0 })
}
