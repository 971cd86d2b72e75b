import { CLYDE, WAITING } from './actors.ts'
import type { ArcadeState } from './state.ts'

export function isScatter({ round }: ArcadeState): boolean {
  return (round.modeIndex & 1) === 0
}

export function signalReversal(game: ArcadeState): void {
  if (game.ghostSet.reversesOnSignals) for (const ghost of game.ghosts) ghost.mustReverse = true
}

/** One frame of the scatter and chase timer. */
export function updateMode(game: ArcadeState): void {
  const { round } = game
  const switches = game.rules.modeSwitches
  if (round.modeIndex === switches.length || ++round.modeTimer !== switches[round.modeIndex]) return
  round.modeIndex++
  signalReversal(game)
}

/** Cruise Elroy: Blinky speeds up as the dots run out, but not while Clyde waits in the house. */
export function updateElroy(game: ArcadeState): void {
  const { round, rules, dotsLeft } = game
  if (dotsLeft > rules.elroyDots || !game.ghostSet.hasElroy || game.ghosts[CLYDE].state === WAITING) return
  const stage = dotsLeft * 2 <= rules.elroyDots ? 2 : 1
  if (stage === round.elroyStage) return
  round.elroyStage = stage
  round.elroyCursor = 0
}
