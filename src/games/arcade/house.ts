import { CLYDE, INKY, PINKY } from './cast.ts'
import type { Ghost } from './ghost.ts'
import { OFF } from './round.ts'
import type { ArcadeState } from './state.ts'

/** The shared counter's value at which each ghost leaves. Clyde's switches the counter off instead. */
const SHARED_COUNTS: readonly number[] = [0, 7, 17, 32]

export function countDotForHouse({ round, ghosts }: ArcadeState): void {
  round.noDotFrames = 0
  round.isNoDotTimerHeld = true
  round.isRecountDue = true
  if (round.sharedDotCount !== OFF) round.sharedDotCount++
  else if (ghosts[CLYDE].state === 'waiting') {
    const counting = ghosts[INKY].state !== 'waiting' ? CLYDE : ghosts[PINKY].state !== 'waiting' ? INKY : PINKY
    ghosts[counting].dotCount++
  }
}

/** Lets go each waiting ghost for which enough dots are eaten. */
export function releaseByDots(game: ArcadeState): void {
  const { round, ghosts } = game
  round.isRecountDue = false
  for (let id = PINKY; id <= CLYDE; id++) {
    const ghost = ghosts[id]
    if (ghost.state !== 'waiting' || !hasEnoughDots(game, ghost)) continue
    if (id === CLYDE && round.sharedDotCount !== OFF && game.ghostSet.leaveAfterDots === null)
      round.sharedDotCount = OFF
    else ghost.release(game)
    round.isRecountDue = true
  }
}

function hasEnoughDots({ round, rules, ghostSet, dotsLeft, maze }: ArcadeState, ghost: Ghost): boolean {
  if (ghostSet.leaveAfterDots !== null) return maze.dotsTotal - dotsLeft >= ghostSet.leaveAfterDots[ghost.id]
  if (round.sharedDotCount === OFF) return ghost.dotCount >= rules.houseDots[ghost.id]
  return round.sharedDotCount === SHARED_COUNTS[ghost.id]
}

export function releaseByTimer(game: ArcadeState): void {
  game.round.noDotFrames = 0
  const first = game.ghosts.find(({ state }) => state === 'waiting')
  if (first && game.ghostSet.leaveAfterDots === null) first.release(game)
}
