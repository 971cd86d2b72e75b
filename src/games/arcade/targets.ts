import { type Point, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import { BLINKY, CLYDE, PINKY } from './cast.ts'
import type { Ghost } from './ghost.ts'
import { tileOfPixel } from './pixels.ts'
import type { ArcadeState } from './state.ts'

const INKY_LEAD = 2
const CLYDE_SHY_DISTANCE = 8

export function isScattering({ round }: ArcadeState, ghost: Ghost): boolean {
  return round.modeIndex % 2 === 0 && ghost.elroyStage === 0
}

/** The tile that a ghost steers for. */
export function targetOf(game: ArcadeState, ghost: Ghost): Point {
  const { maze, pacman, ghostSet } = game
  const { board } = maze
  const { doorstep } = maze.homes[ghost.id]
  if (ghost.state === 'returning') return { x: tileOfPixel(doorstep.x), y: tileOfPixel(doorstep.y) }
  if (isScattering(game, ghost)) return maze.corners[ghost.id]
  const x = tileOfPixel(pacman.x)
  const y = tileOfPixel(pacman.y)
  if (ghost.id === BLINKY) return { x, y }
  if (ghost.id === CLYDE) {
    const awayX = board.xOf(ghost.nextTile) - x
    const awayY = board.yOf(ghost.nextTile) - y
    return awayX * awayX + awayY * awayY >= CLYDE_SHY_DISTANCE ** 2 ? { x, y } : maze.corners[CLYDE]
  }
  const aheadX = pacman.direction === UP && ghostSet.upShiftsLeft ? -1 : STEP_X[pacman.direction]
  const aheadY = STEP_Y[pacman.direction]
  if (ghost.id === PINKY) return { x: x + ghostSet.pinkyLead * aheadX, y: y + ghostSet.pinkyLead * aheadY }
  const pivot = game.ghosts[BLINKY].nextTile
  return { x: 2 * (x + INKY_LEAD * aheadX) - board.xOf(pivot), y: 2 * (y + INKY_LEAD * aheadY) - board.yOf(pivot) }
}
