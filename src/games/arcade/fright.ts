import { signalReversal } from './modes.ts'
import type { ArcadeState } from './state.ts'

const FIRST_GHOST_POINTS = 200
const FLASH_FRAMES = 14
const FLASH_UNDER_HALF_TICKS = 256

export function startFright(game: ArcadeState): void {
  const { round } = game
  round.frightHalfTicks = game.rules.frightHalfTicks
  round.ghostPoints = FIRST_GHOST_POINTS
  round.flashTimer = 0
  round.isFlashWhite = false
  for (const ghost of game.ghosts) ghost.setFrightened(game, true)
  signalReversal(game)
}

/** One half-tick of a fright that is on. It ends early once all the ghosts have been eaten and revived. */
export function countDownFright(game: ArcadeState): void {
  const { round, ghosts } = game
  if (--round.frightHalfTicks > 0 && ghosts.some((ghost) => ghost.isFrightened)) return
  round.frightHalfTicks = 0
  for (const ghost of ghosts) ghost.setFrightened(game, false)
}

export function updateFlash({ round }: ArcadeState): void {
  if (++round.flashTimer % FLASH_FRAMES === 0 && round.frightHalfTicks < FLASH_UNDER_HALF_TICKS) {
    round.isFlashWhite = !round.isFlashWhite
  }
}
