import { CLYDE, INKY, PINKY } from './cast.ts'
import type { Ghost } from './ghost.ts'
import { shareOfDots } from './maze.ts'
import { OFF } from './round.ts'
import type { ArcadeState } from './state.ts'

/** The shared counter's value at which each ghost leaves. Clyde's switches the counter off instead. */
const SHARED_COUNTS: readonly number[] = [0, 7, 17, 32]

/** A maze without a house may have fewer than four ghosts. */
export function isWaiting(ghosts: readonly Ghost[], id: number): boolean {
  return id < ghosts.length && ghosts[id].state === 'waiting'
}

export function countDotForHouse({ round, ghosts }: ArcadeState): void {
  round.noDotFrames = 0
  round.isNoDotTimerHeld = true
  round.isRecountDue = true
  if (round.sharedDotCount !== OFF) round.sharedDotCount++
  else if (isWaiting(ghosts, CLYDE) || ghosts.length <= CLYDE) {
    const counting = !isWaiting(ghosts, INKY) ? CLYDE : !isWaiting(ghosts, PINKY) ? INKY : PINKY
    if (counting < ghosts.length) ghosts[counting].dotCount++
  }
}

/** Lets go each waiting ghost for which enough dots are eaten. */
export function releaseByDots(game: ArcadeState): void {
  const { round, ghosts } = game
  round.isRecountDue = false
  for (let id = PINKY; id < ghosts.length; id++) {
    const ghost = ghosts[id]
    if (ghost.state !== 'waiting' || !hasEnoughDots(game, ghost)) continue
    if (id === CLYDE && round.sharedDotCount !== OFF && game.ghostSet.leaveAfterDots === null)
      round.sharedDotCount = OFF
    else ghost.release(game)
    round.isRecountDue = true
  }
}

function hasEnoughDots({ round, rules, ghostSet, dotsLeft, maze }: ArcadeState, ghost: Ghost): boolean {
  if (ghostSet.leaveAfterDots !== null)
    return maze.dotsTotal - dotsLeft >= shareOfDots(maze, ghostSet.leaveAfterDots[ghost.id])
  if (round.sharedDotCount === OFF) return ghost.dotCount >= shareOfDots(maze, rules.houseDots[ghost.id])
  return round.sharedDotCount === shareOfDots(maze, SHARED_COUNTS[ghost.id])
}

export function releaseByTimer(game: ArcadeState): void {
  game.round.noDotFrames = 0
  const first = game.ghosts.find(({ state }) => state === 'waiting')
  if (first && game.ghostSet.leaveAfterDots === null) first.release(game)
}
