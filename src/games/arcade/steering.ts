import type { Dice } from '../../core/dice.ts'
import { type Direction, DOWN, LEFT, RIGHT, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import { type Exits, hasExit, listExits, onwardExits } from '../../core/exits.ts'
import type { Ghost } from './ghost.ts'
import type { ArcadeState } from './state.ts'
import { targetOf } from './targets.ts'

/** Makes the choices that were asked for in this frame, in the order of asking. */
export function planTurns(game: ArcadeState): void {
  const { choosers, ghosts } = game
  for (let shift = (31 - Math.clz32(choosers)) & ~3; shift >= 0; shift -= 4)
    planTurn(game, ghosts[((choosers >> shift) & 15) - 1])
  game.choosers = 0
}

function planTurn(game: ArcadeState, ghost: Ghost): void {
  // Until now its plan is the way that it is going.
  const exits = onwardExits(game.maze.board.exits[ghost.nextTile], ghost.plan)
  ghost.plan =
    ghost.isFrightened && ghost.state !== 'returning' ? wander(game.dice, exits) : closestExit(game, ghost, exits)
}

export function wander(dice: Dice, exits: Exits): Direction {
  const roll = dice.below(100)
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
  const fromX = game.maze.board.xOf(ghost.nextTile) - target.x
  const fromY = game.maze.board.yOf(ghost.nextTile) - target.y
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
