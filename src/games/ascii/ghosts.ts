import type { Dice } from '../../core/dice.ts'
import { type Direction, LEFT, NONE, RIGHT } from '../../core/direction.ts'
import { type Exits, hasExit, listExits, onwardExits, randomExit, withoutExit } from '../../core/exits.ts'
import type { TileState } from '../tile-game.ts'

export const GHOST_NAMES: readonly string[] = ['Hunter', 'Drifter', 'Righty', 'Sue']
export const HUNTER = 0
const DRIFTER = 1
const RIGHTY = 2

export function kindOf(ghost: number): number {
  return ghost % GHOST_NAMES.length
}

function favour(favourite: Direction, quarters: number, exits: Exits, dice: Dice): Direction {
  if (hasExit(exits, favourite) && dice.chance(quarters, 4)) return favourite
  return randomExit(withoutExit(exits, favourite), dice)
}

export function chooseDirection(game: TileState, ghost: number, dice: Dice): Direction {
  const { board } = game.maze
  const tile = game.ghostTiles[ghost]
  const exits = onwardExits(board.exits[tile], game.ghostHeadings[ghost])
  const choices = listExits(exits)
  if (choices.length < 2) return choices.length === 0 ? NONE : choices[0]
  const kind = kindOf(ghost)
  if (kind === HUNTER) return favour(board.directionTowards(tile, game.pacman, exits), 2, exits, dice)
  if (kind === DRIFTER) return randomExit(exits, dice)
  return favour(kind === RIGHTY ? RIGHT : LEFT, 3, exits, dice)
}
