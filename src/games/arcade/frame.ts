import { collide } from './collisions.ts'
import { countDownFright, updateFlash } from './fright.ts'
import { countDownFruit, showFruit } from './fruit.ts'
import { releaseByDots, releaseByTimer } from './house.ts'
import { switchMode, updateElroy } from './modes.ts'
import { runOn } from './motion.ts'
import { stepPacman } from './pacman.ts'
import type { ArcadeState } from './state.ts'
import { planTurns } from './steering.ts'

const STILL_FRAMES_PER_TURN = 12

/**
 * A frame in play or in a ghost's freeze. The order of all that follows is the machine's, and patterns rely on it.
 * Each job's test for whether it is due stands here, since a call that does nothing costs as much as most jobs.
 */
export function playFrame(game: ArcadeState): void {
  const { round, rules, pacman, ghosts } = game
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
      if (rules.pacmanFrightSpeed.isDue(pacman.frightCursor++)) stepPacman(game)
    } else if (rules.pacmanSpeed.isDue(pacman.normalCursor++)) stepPacman(game)
    if (round.isRecountDue) updateElroy(game)
    runOn(game, ghosts)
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
  if (round.fruitSeconds > 0) countDownFruit(game)
  else if (game.dotsLeft === game.fruitAt) showFruit(game)
  if (game.choosers !== 0) planTurns(game)
}

function abandonFrame(game: ArcadeState): void {
  game.isTurn = false
  game.choosers = 0
}

function moveEyes(game: ArcadeState): void {
  for (const ghost of game.ghosts) if (ghost.isEyes) ghost.moveAsEyes(game)
}

function moveLeavers(game: ArcadeState): void {
  for (const ghost of game.ghosts) if (ghost.state === 'leaving') ghost.leave(game)
}
