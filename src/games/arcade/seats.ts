import { headingOf, opposite } from '../../core/direction.ts'
import { listExits, onwardExits } from '../../core/exits.ts'
import type { Choice, Inputs } from '../../core/seats.ts'
import type { GhostSeats } from '../ghost-seats.ts'
import type { ArcadeState } from './state.ts'

/** A ghost's pilot is asked when the ghost itself would plan its turn: once, as it leaves the tile before. */
export function choiceAhead(game: ArcadeState, id: number): Choice | undefined {
  const ghost = game.ghosts.at(id)
  if (!ghost?.isUnasked || ghost.state !== 'roaming' || game.phase !== 'playing' || game.dotsLeft === 0)
    return undefined
  const { board } = game.maze
  const heading = ghost.motion.directionIn(game)
  if (ghost.mustReverse && board.isOpen(ghost.nextTile, opposite(heading))) return undefined
  const exits = listExits(onwardExits(board.exits[ghost.nextTile], heading))
  return exits.length > 1 ? { ghost: id, at: board.pointOf(ghost.nextTile), exits: exits.map(headingOf) } : undefined
}

export function hearSeats(game: ArcadeState, seats: GhostSeats, inputs: Inputs): void {
  seats.hear(inputs)
  if (game.phase === 'playing') for (const ghost of game.ghosts) ghost.isUnasked = false
}
