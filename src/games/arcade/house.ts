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
import { catchUp, stopCoasting } from './ghost-motion.ts'
import { DOOR_X, DOOR_Y, DOTS_TOTAL, HOUSE_FLOOR, tileUnder } from './maze.ts'
import { type ArcadeState, OFF } from './state.ts'
import { stepGhost } from './steering.ts'

/** The shared counter's value at which each ghost leaves. Clyde's switches the counter off instead. */
const SHARED_COUNTS: readonly number[] = [0, 7, 17, 32]

export function countDotForHouse({ round, ghosts }: ArcadeState): void {
  round.noDotFrames = 0
  round.isNoDotTimerHeld = true
  round.isRecountDue = true
  if (round.sharedDotCount !== OFF) round.sharedDotCount++
  else if (ghosts[CLYDE].state === WAITING) {
    const counting = ghosts[INKY].state !== WAITING ? CLYDE : ghosts[PINKY].state !== WAITING ? INKY : PINKY
    ghosts[counting].dotCount++
  }
}

/** Lets go each waiting ghost for which enough dots are eaten. */
export function releaseByDots(game: ArcadeState): void {
  const { round, ghosts } = game
  round.isRecountDue = false
  for (let id = PINKY; id <= CLYDE; id++) {
    const ghost = ghosts[id]
    if (ghost.state !== WAITING || !hasEnoughDots(game, ghost)) continue
    if (id === CLYDE && round.sharedDotCount !== OFF && game.ghostSet.leaveAfterDots === null)
      round.sharedDotCount = OFF
    else release(game, ghost)
    round.isRecountDue = true
  }
}

function hasEnoughDots({ round, rules, ghostSet, dotsLeft }: ArcadeState, ghost: Ghost): boolean {
  if (ghostSet.leaveAfterDots !== null) return DOTS_TOTAL - dotsLeft >= ghostSet.leaveAfterDots[ghost.id]
  if (round.sharedDotCount === OFF) return ghost.dotCount >= rules.houseDots[ghost.id]
  return round.sharedDotCount === SHARED_COUNTS[ghost.id]
}

export function releaseByTimer(game: ArcadeState): void {
  game.round.noDotFrames = 0
  game.round.isRecountDue = true
  const first = game.ghosts.find(isWaiting)
  if (first && game.ghostSet.leaveAfterDots === null) release(game, first)
}

function isWaiting(ghost: Ghost): boolean {
  return ghost.state === WAITING
}

function walk(ghost: Ghost, direction: Direction): void {
  ghost.direction = direction
  ghost.x += STEP_X[direction]
  ghost.y += STEP_Y[direction]
}

function release(game: ArcadeState, ghost: Ghost): void {
  catchUp(game, ghost)
  ghost.state = LEAVING
  game.round.leavers++
}

/** A pixel for each ghost on its way out of the house. */
export function moveLeavers(game: ArcadeState): void {
  const { ghosts } = game
  for (let id = 0; id < 4; id++) if (ghosts[id].state === LEAVING) leaveHouse(game, ghosts[id])
}

function leaveHouse(game: ArcadeState, ghost: Ghost): void {
  walk(ghost, ghost.x === DOOR_X ? UP : ghost.x < DOOR_X ? RIGHT : LEFT)
  if (ghost.y > DOOR_Y) return
  stopCoasting(game)
  game.round.leavers--
  ghost.state = OUTSIDE
  ghost.movedAt = game.round.halfTick
  ghost.direction = LEFT
  ghost.plan = LEFT
  ghost.nextTile = tileUnder(DOOR_X, DOOR_Y)
}

/** A pixel for each pair of eyes, on its way home or in the house. */
export function moveEyes(game: ArcadeState): void {
  const { ghosts } = game
  for (let id = 0; id < 4; id++) if (ghosts[id].state >= EYES) moveHome(game, ghosts[id])
}

function moveHome(game: ArcadeState, ghost: Ghost): void {
  if (ghost.state === EYES) {
    stepGhost(game, ghost)
    if (ghost.x === DOOR_X && ghost.y === DOOR_Y) ghost.state = ENTERING
    return
  }
  const homeX = GHOST_STARTS[ghost.id].x
  walk(ghost, ghost.y < HOUSE_FLOOR ? DOWN : homeX < ghost.x ? LEFT : RIGHT)
  if (ghost.y < HOUSE_FLOOR || ghost.x !== homeX) return
  ghost.isBlue = false
  ghost.state = WAITING
  ghost.movedAt = game.round.frame
  if (ghost.id === BLINKY) release(game, ghost)
  game.round.eyes--
  game.round.isRecountDue = true
}
