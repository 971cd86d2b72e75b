import type { Board } from '../../core/board.ts'
import type { View } from '../../core/view.ts'
import { throughExitsOf, usualCorridorLength } from './corridors.ts'

const CORRIDORS_AHEAD = 2.5
const FEWEST_GHOST_STEPS = 9
const MOST_GHOST_STEPS = 20
const MOST_LAYERS = 30

/** How far a search under chance must look on a level. Long corridors and slow ghosts both make traps close late. */
export interface Foresight {
  /** The steps that a ghost makes while Pac-Man makes one. */
  readonly ghostSpeed: number
  readonly throughExits: Uint8Array
  /** The horizon, in ghosts' steps and in Pac-Man's. */
  readonly ghostSteps: number
  readonly layers: number
}

/** The pace of the fastest ghost that hunts, or Pac-Man's if none does just now. */
function ghostTicksPerTile({ ghosts, ticksPerTile }: View): number {
  const hunters = ghosts.filter((ghost) => ghost.mode !== 'dead' && ghost.frightenedTicks === 0)
  return hunters.length === 0 ? ticksPerTile : Math.min(...hunters.map((ghost) => ghost.ticksPerTile))
}

export function foresightFor(board: Board, view: View): Foresight {
  const ghostSpeed = view.ticksPerTile / ghostTicksPerTile(view)
  const throughExits = throughExitsOf(board)
  const wanted = CORRIDORS_AHEAD * usualCorridorLength(board, throughExits)
  const ghostSteps = Math.max(FEWEST_GHOST_STEPS, Math.min(wanted, MOST_GHOST_STEPS))
  return { ghostSpeed, throughExits, ghostSteps, layers: Math.min(Math.round(ghostSteps / ghostSpeed), MOST_LAYERS) }
}
