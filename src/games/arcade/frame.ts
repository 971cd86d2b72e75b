import { collide } from './collisions.ts'
import { countDownFright, updateFlash } from './fright.ts'
import { countDownFruit, isFruitDue, showFruit } from './fruit.ts'
import { moveGhosts } from './ghost-motion.ts'
import { moveEyes, moveLeavers, releaseByDots, releaseByTimer } from './house.ts'
import { switchMode, updateElroy } from './modes.ts'
import { stepPacman } from './pacman.ts'
import type { ArcadeState } from './state.ts'
import { planTurns } from './steering.ts'

const STILL_FRAMES_PER_TURN = 12

/**
 * A frame in play or in a ghost's freeze. The order of all that follows is the machine's, and patterns rely on it.
 * Each job's test for whether it is due stands here, since a call that does nothing costs as much as most jobs.
 */
export function playFrame(game: ArcadeState): void {
  const { round, rules, pacman } = game
  let isFrozen = game.phase === 'frozen'

  for (let halfTick = 0; halfTick < 2; halfTick++) {
    if (round.eyes > 0) moveEyes(game)
    if (isFrozen) continue
    if (--round.safeHalfTicks < 0 && collide(game)) {
      if (game.phase === 'dying') return abandonFrame(game)
      isFrozen = game.phase === 'frozen'
      continue
    }
    if (pacman.rest > 0) pacman.rest--
    else if (round.frightHalfTicks > 0) {
      if (rules.poweredSpeed.isDue(pacman.poweredCursor++)) stepPacman(game)
    } else if (rules.pacmanSpeed.isDue(pacman.normalCursor++)) stepPacman(game)
    if (round.isRecountDue) updateElroy(game)
    if (++round.halfTick > round.ghostsCoastUntil) moveGhosts(game)
    if (round.frightHalfTicks > 0) countDownFright(game)
    if (round.isRecountDue) releaseByDots(game)
  }

  if (!round.isNoDotTimerHeld && ++round.noDotFrames >= rules.noDotFrames) releaseByTimer(game)
  if (!isFrozen) {
    if ((++round.frame & 1) === 0 && round.leavers > 0) moveLeavers(game)
    if (round.frightHalfTicks > 0) updateFlash(game)
    else if (--round.modeFramesLeft === 0) switchMode(game)
    if (++round.stillFrames === STILL_FRAMES_PER_TURN) {
      round.stillFrames = 0
      game.isTurn = true
    }
  }
  if (round.fruitBeats > 0) countDownFruit(game)
  else if (isFruitDue(game)) showFruit(game)
  if (game.steeringQueue !== 0) planTurns(game)
}

function abandonFrame(game: ArcadeState): void {
  game.isTurn = false
  game.steeringQueue = 0
}
