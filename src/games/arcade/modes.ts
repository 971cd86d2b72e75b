import { BLINKY, CLYDE } from './cast.ts'
import { OFF } from './round.ts'
import type { ArcadeState } from './state.ts'

export function signalReversal(game: ArcadeState): void {
  if (game.ghostSet.reversesOnSignals) for (const ghost of game.ghosts) ghost.mustReverse = true
}

export function switchMode(game: ArcadeState): void {
  const { round } = game
  const switches = game.rules.modeSwitches
  const index = ++round.modeIndex
  round.modeFramesLeft = index < switches.length ? switches[index] - switches[index - 1] : OFF
  signalReversal(game)
}

/** Cruise Elroy: Blinky speeds up as the dots run out, but not while Clyde waits in the house. */
export function updateElroy(game: ArcadeState): void {
  const { rules, dotsLeft } = game
  if (dotsLeft > rules.elroyDots || !game.ghostSet.hasElroy || game.ghosts[CLYDE].state === 'waiting') return
  game.ghosts[BLINKY].setElroyStage(game, dotsLeft * 2 <= rules.elroyDots ? 2 : 1)
}
