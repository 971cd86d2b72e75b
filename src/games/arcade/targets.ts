import { type Point, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import { BLINKY, CLYDE, EYES, type Ghost, PINKY } from './actors.ts'
import { BOARD, DOOR_TILE } from './maze.ts'
import type { ArcadeState } from './state.ts'

const SCATTER_TARGETS: readonly Point[] = [
  { x: 25, y: -1 },
  { x: 2, y: -1 },
  { x: 27, y: 34 },
  { x: 0, y: 34 },
]
const INKY_LEAD = 2
const CLYDE_SHY_DISTANCE = 8

// One object serves every call, so that steering allocates nothing.
const scratch = { x: 0, y: 0 }

function at(x: number, y: number): Point {
  scratch.x = x
  scratch.y = y
  return scratch
}

export function isScattering({ round }: ArcadeState, ghost: Ghost): boolean {
  return (round.modeIndex & 1) === 0 && !(ghost.id === BLINKY && round.elroyStage > 0)
}

/** The tile that a ghost steers for. The result is valid until the next call. */
export function targetOf(game: ArcadeState, ghost: Ghost): Point {
  if (ghost.state === EYES) return DOOR_TILE
  if (isScattering(game, ghost)) return SCATTER_TARGETS[ghost.id]
  const { pacman, ghostSet } = game
  const x = pacman.x >> 3
  const y = pacman.y >> 3
  if (ghost.id === BLINKY) return at(x, y)
  if (ghost.id === CLYDE) {
    const awayX = BOARD.xOf(ghost.nextTile) - x
    const awayY = BOARD.yOf(ghost.nextTile) - y
    return awayX * awayX + awayY * awayY >= CLYDE_SHY_DISTANCE ** 2 ? at(x, y) : SCATTER_TARGETS[CLYDE]
  }
  const aheadX = pacman.direction === UP && ghostSet.upShiftsLeft ? -1 : STEP_X[pacman.direction]
  const aheadY = STEP_Y[pacman.direction]
  if (ghost.id === PINKY) return at(x + ghostSet.pinkyLead * aheadX, y + ghostSet.pinkyLead * aheadY)
  const pivot = game.ghosts[BLINKY].nextTile
  return at(2 * (x + INKY_LEAD * aheadX) - BOARD.xOf(pivot), 2 * (y + INKY_LEAD * aheadY) - BOARD.yOf(pivot))
}
