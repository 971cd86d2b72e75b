import type { GhostSeats } from '../ghost-seats.ts'
import { BLINKY, CLYDE } from './cast.ts'
import { isWaiting } from './house.ts'
import { shareOfDots } from './maze.ts'
import { OFF } from './round.ts'
import type { ArcadeState } from './state.ts'

export function signalReversal({ ghostSet, ghosts }: ArcadeState, spared?: GhostSeats): void {
  if (ghostSet.reversesOnSignals) for (const ghost of ghosts) ghost.mustReverse ||= !spared?.has(ghost.id)
}

export function switchMode(game: ArcadeState): void {
  const { round } = game
  const switches = game.rules.modeSwitches
  const index = ++round.modeIndex
  round.modeFramesLeft = index < switches.length ? switches[index] - switches[index - 1] : OFF
  // A person has no modes, and would be turned round for no reason that they could see.
  signalReversal(game, game.seats?.keepsRequests ? game.seats : undefined)
}

/** Cruise Elroy: Blinky speeds up as the dots run out, but not while Clyde waits in the house. */
export function updateElroy(game: ArcadeState): void {
  const { maze, rules, dotsLeft, ghosts } = game
  if (dotsLeft > shareOfDots(maze, rules.elroyDots) || !game.ghostSet.hasElroy) return
  if (ghosts.length === 0 || isWaiting(ghosts, CLYDE)) return
  ghosts[BLINKY].setElroyStage(game, dotsLeft <= shareOfDots(maze, rules.elroyDots / 2) ? 2 : 1)
}
