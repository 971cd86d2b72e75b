import { type Direction, DOWN, LEFT, opposite, RIGHT, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import { type Exits, hasExit, listExits, onwardExits } from '../../core/exits.ts'
import { EYES, type Ghost } from './actors.ts'
import { BOARD, CENTRE_X, CENTRE_Y, wrapX } from './maze.ts'
import type { ArcadeState } from './state.ts'
import { targetOf } from './targets.ts'

export function stepGhost(game: ArcadeState, ghost: Ghost): void {
  if ((ghost.x & 7) === CENTRE_X && (ghost.y & 7) === CENTRE_Y) passCentre(game, ghost)
  travel(ghost, 1)
}

export function travel(ghost: Ghost, pixels: number): void {
  const { direction } = ghost
  if (direction === UP) ghost.y -= pixels
  else if (direction === DOWN) ghost.y += pixels
  else ghost.x = wrapX(direction === LEFT ? ghost.x - pixels : ghost.x + pixels)
}

function passCentre(game: ArcadeState, ghost: Ghost): void {
  if (looksAhead(game, ghost)) game.steeringQueue = (game.steeringQueue << 3) | (ghost.id + 1)
  if (ghost.mustReverse) {
    ghost.mustReverse = false
    ghost.plan = opposite(ghost.direction)
  }
  ghost.direction = ghost.plan
  ghost.nextTile = BOARD.step(ghost.nextTile, ghost.direction)
}

/** A hunting ghost makes no choice on two stretches of corridor, which is why it never turns up from them. */
function looksAhead(game: ArcadeState, ghost: Ghost): boolean {
  const column = ghost.x >> 3
  const row = ghost.y >> 3
  if (column <= 0 || column >= 27) return false
  if (column < 11 || column > 16 || ghost.isBlue || ghost.state === EYES) return true
  return row !== 14 && !(row === 26 && game.ghostSet.hasLowerNoUpTiles)
}

/** Makes the choices that were asked for in this frame, in the order of asking. */
export function planTurns(game: ArcadeState): void {
  const queue = game.steeringQueue
  game.steeringQueue = 0
  for (let shift = 9; shift >= 0; shift -= 3) {
    const entry = (queue >> shift) & 7
    if (entry !== 0) planTurn(game, game.ghosts[entry - 1])
  }
}

function planTurn(game: ArcadeState, ghost: Ghost): void {
  const exits = onwardExits(BOARD.exits[ghost.nextTile], ghost.direction)
  ghost.plan = ghost.isBlue && ghost.state !== EYES ? wander(game, exits) : closestExit(game, ghost, exits)
}

function wander(game: ArcadeState, exits: Exits): Direction {
  const roll = game.dice.below(100)
  let direction = roll < 25 ? RIGHT : roll < 54 ? DOWN : roll < 84 ? LEFT : UP
  // Counting down goes clockwise.
  while (!hasExit(exits, direction)) direction = (direction + 3) & 3
  return direction
}

function closestExit(game: ArcadeState, ghost: Ghost, exits: Exits): Direction {
  const choices = listExits(exits)
  let best = choices[0]
  if (choices.length === 1) return best
  const target = targetOf(game, ghost)
  const fromX = BOARD.xOf(ghost.nextTile) - target.x
  const fromY = BOARD.yOf(ghost.nextTile) - target.y
  let least = 0x3fffffff
  for (let index = 0; index < choices.length; index++) {
    const awayX = fromX + STEP_X[choices[index]]
    const awayY = fromY + STEP_Y[choices[index]]
    const distance = awayX * awayX + awayY * awayY
    if (distance < least) {
      least = distance
      best = choices[index]
    }
  }
  return best
}
