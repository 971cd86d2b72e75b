import { type Direction, DOWN, LEFT, RIGHT, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import {
  BLINKY,
  CLYDE,
  ENTERING,
  EYES,
  GHOST_STARTS,
  type Ghost,
  INKY,
  LEAVING,
  OUTSIDE,
  PINKY,
  WAITING,
} from './actors.ts'
import { DOOR_X, DOOR_Y, DOTS_TOTAL, HOUSE_FLOOR, HOUSE_TOP, tileUnder } from './maze.ts'
import { type ArcadeState, OFF } from './state.ts'
import { stepGhost } from './steering.ts'

/** The shared counter's value at which each ghost leaves. Clyde's switches the counter off instead. */
const SHARED_COUNTS: readonly number[] = [0, 7, 17, 32]

export function countDotForHouse({ round, ghosts }: ArcadeState): void {
  round.noDotFrames = 0
  round.isNoDotTimerHeld = true
  if (round.sharedDotCount !== OFF) round.sharedDotCount++
  else if (ghosts[CLYDE].state === WAITING) {
    const counting = ghosts[INKY].state !== WAITING ? CLYDE : ghosts[PINKY].state !== WAITING ? INKY : PINKY
    ghosts[counting].dotCount++
  }
}

/** Lets a waiting ghost go if enough dots are eaten. */
export function releaseByDots(game: ArcadeState, ghost: Ghost): void {
  const { round } = game
  const { leaveAfterDots } = game.ghostSet
  if (leaveAfterDots !== null) {
    if (DOTS_TOTAL - game.dotsLeft >= leaveAfterDots[ghost.id]) ghost.state = LEAVING
  } else if (round.sharedDotCount === OFF) {
    if (ghost.dotCount >= game.rules.houseDots[ghost.id]) ghost.state = LEAVING
  } else if (round.sharedDotCount === SHARED_COUNTS[ghost.id]) {
    if (ghost.id === CLYDE) round.sharedDotCount = OFF
    else ghost.state = LEAVING
  }
}

export function updateNoDotTimer(game: ArcadeState): void {
  const { round } = game
  if (round.isNoDotTimerHeld || ++round.noDotFrames < game.rules.noDotFrames) return
  round.noDotFrames = 0
  const first = game.ghosts.find(isWaiting)
  if (first && game.ghostSet.leaveAfterDots === null) first.state = LEAVING
}

function isWaiting(ghost: Ghost): boolean {
  return ghost.state === WAITING
}

function walk(ghost: Ghost, direction: Direction): void {
  ghost.direction = direction
  ghost.x += STEP_X[direction]
  ghost.y += STEP_Y[direction]
}

/** A pixel for a living ghost in the house. */
export function moveInHouse(ghost: Ghost): void {
  if (ghost.state === WAITING) {
    walk(ghost, ghost.y === HOUSE_TOP ? DOWN : ghost.y === HOUSE_FLOOR ? UP : ghost.direction)
  } else if (ghost.state === LEAVING) {
    walk(ghost, ghost.x === DOOR_X ? UP : ghost.x < DOOR_X ? RIGHT : LEFT)
    if (ghost.y > DOOR_Y) return
    ghost.state = OUTSIDE
    ghost.direction = LEFT
    ghost.plan = LEFT
    ghost.nextTile = tileUnder(DOOR_X, DOOR_Y)
  }
}

/** A pixel for a pair of eyes, on its way home or in the house. */
export function moveEyes(game: ArcadeState, ghost: Ghost): void {
  if (ghost.state === EYES) {
    stepGhost(game, ghost)
    if (ghost.x === DOOR_X && ghost.y === DOOR_Y) ghost.state = ENTERING
    return
  }
  const homeX = GHOST_STARTS[ghost.id].x
  walk(ghost, ghost.y < HOUSE_FLOOR ? DOWN : homeX < ghost.x ? LEFT : RIGHT)
  if (ghost.y < HOUSE_FLOOR || ghost.x !== homeX) return
  ghost.isBlue = false
  ghost.state = ghost.id === BLINKY ? LEAVING : WAITING
}
