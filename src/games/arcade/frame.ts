import { EYES, OUTSIDE, WAITING } from './actors.ts'
import { collide } from './collisions.ts'
import { countDownFright, updateFlash } from './fright.ts'
import { updateFruit } from './fruit.ts'
import { moveEyes, moveInHouse, releaseByDots, updateNoDotTimer } from './house.ts'
import { updateElroy, updateMode } from './modes.ts'
import { movePacman } from './pacman.ts'
import type { ArcadeState } from './state.ts'
import { moveGhost, planTurns } from './steering.ts'

const STILL_FRAMES_PER_TURN = 12

/** A frame in play or in a ghost's freeze. The order of all that follows is the machine's, and patterns rely on it. */
export function playFrame(game: ArcadeState): void {
  playHalfTick(game)
  if (game.phase !== 'dying') playHalfTick(game)
  if (game.phase === 'dying') {
    game.isTurn = false
    game.steeringQueue = 0
    return
  }
  updateNoDotTimer(game)
  if (game.phase === 'playing') runPlayClocks(game)
  updateFruit(game)
  if (game.steeringQueue !== 0) planTurns(game)
}

function playHalfTick(game: ArcadeState): void {
  const { ghosts } = game
  for (let id = 0; id < 4; id++) if (ghosts[id].state >= EYES) moveEyes(game, ghosts[id])
  if (game.phase === 'frozen' || collide(game)) return
  movePacman(game)
  updateElroy(game)
  for (let id = 0; id < 4; id++) {
    const ghost = ghosts[id]
    if (ghost.state === OUTSIDE) moveGhost(game, ghost)
    else if (ghost.state === WAITING) releaseByDots(game, ghost)
  }
  if (game.round.frightHalfTicks > 0) countDownFright(game)
}

function runPlayClocks(game: ArcadeState): void {
  const { round, ghosts } = game
  if ((++round.frame & 1) === 0) {
    for (let id = 0; id < 4; id++) if (ghosts[id].state !== OUTSIDE) moveInHouse(ghosts[id])
  }
  if (round.frightHalfTicks > 0) updateFlash(game)
  else updateMode(game)
  if (++round.stillFrames === STILL_FRAMES_PER_TURN) {
    round.stillFrames = 0
    game.isTurn = true
  }
}
