import type { Move, Point } from './direction.ts'

/** For each of a ghost's legal moves, its chance from 0 to 1. */
export type Odds = Record<string, number>

/**
 * A game one agent at a time, for minimax and expectimax. In `berkeley`, agent 0 is Pac-Man and agent 1 the first ghost.
 * Only that and `capture` have these. They are in every game's type, since a bot cannot tell the compiler which game it will meet.
 */
export interface Agents<Self> {
  /** In the order of MOVES. There are none once the game is over, and until then at least one. */
  legalMoves(agent: number): Move[]
  /** A new game in which only this agent has moved. No dice are rolled, and an illegal move throws. */
  successor(agent: number, move: Move): Self
  /** How a ghost would make its next choice. */
  ghostOdds(agent: number): Odds
  /** In `capture`: a new game in which this agent stands on this tile, as a guess at one that is out of sight. */
  withAgentAt(agent: number, tile: Point): Self
}
