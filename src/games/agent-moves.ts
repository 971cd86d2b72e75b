// For games whose agents move one at a time.
import { type Direction, MOVES, type Move, NONE } from '../core/direction.ts'
import { type Exits, hasExit } from '../core/exits.ts'
import { describeValue } from '../core/text.ts'

/** An exit like the others. A game that is over has not even this one. */
export const STAY: Exits = 1 << NONE

const MOVES_OF_EXITS: readonly (readonly Move[])[] = Array.from({ length: 2 * STAY }, (_, exits) =>
  MOVES.filter((_move, direction) => hasExit(exits, direction)),
)

export function movesOf(exits: Exits): Move[] {
  return MOVES_OF_EXITS[exits].slice()
}

export function checkedDirection(agent: number, move: Move, exits: Exits): Direction {
  const direction = MOVES.indexOf(move)
  if (direction >= 0 && hasExit(exits, direction)) return direction
  const reason = exits === 0 ? 'the game is over' : `its legal moves are ${movesOf(exits).join(', ')}`
  throw new RangeError(`agent ${agent} cannot make the move ${describeValue(move)}: ${reason}`)
}
