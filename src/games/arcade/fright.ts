import { stopCoasting } from './ghost-motion.ts'
import { signalReversal } from './modes.ts'
import type { ArcadeState } from './state.ts'

const FIRST_GHOST_POINTS = 200
const FLASH_FRAMES = 14
const FLASH_UNDER_HALF_TICKS = 256

export function startFright(game: ArcadeState): void {
  const { round } = game
  stopCoasting(game)
  round.frightHalfTicks = game.rules.frightHalfTicks
  round.ghostPoints = FIRST_GHOST_POINTS
  round.flashTimer = 0
  round.isFlashWhite = false
  for (const ghost of game.ghosts) ghost.isBlue = true
  signalReversal(game)
}

/** One half-tick of a fright that is on. It ends early once all four ghosts have been eaten and revived. */
export function countDownFright(game: ArcadeState): void {
  const { round, ghosts } = game
  const isAnyBlue = ghosts[0].isBlue || ghosts[1].isBlue || ghosts[2].isBlue || ghosts[3].isBlue
  if (--round.frightHalfTicks > 0 && isAnyBlue) return
  stopCoasting(game)
  round.frightHalfTicks = 0
  for (const ghost of ghosts) ghost.isBlue = false
}

export function updateFlash({ round }: ArcadeState): void {
  if (++round.flashTimer % FLASH_FRAMES === 0 && round.frightHalfTicks < FLASH_UNDER_HALF_TICKS) {
    round.isFlashWhite = !round.isFlashWhite
  }
}
