import type { Point } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import { trailOf } from './trail.ts'

const PATH_TILES = 10
/** The rarest turn in any game comes once in 13, which so many sets of dice miss less than once in a thousand. */
const SAMPLES = 96

const traceOf = (game: Game, ghost: number): number => game.ghostTile(ghost) * 8 + game.ghostHeading(ghost)

/**
 * The tiles that each ghost is sure to take next, if Pac-Man carries on. The future is played on many sets of dice,
 * none of them the game's own, and a path ends where they first disagree.
 */
export function ghostPaths(game: Game, view: View): Point[][] {
  const future = game.clone(0)
  const places: (readonly Point[])[] = []
  const traces: number[][] = []
  while (places.length < PATH_TILES * view.ticksPerTile && future.phase === 'playing') {
    future.step(null)
    const { ghosts } = future.view()
    places.push(ghosts)
    traces.push(ghosts.map((_, ghost) => traceOf(future, ghost)))
  }

  const sureTicks = view.ghosts.map(() => places.length)
  for (let seed = 1; seed < SAMPLES && future.rolls > 0; seed++) {
    const other = game.clone(seed)
    const horizon = Math.max(0, ...sureTicks)
    for (let tick = 0; tick < horizon && other.phase === 'playing'; tick++) {
      other.step(null)
      for (let ghost = 0; ghost < sureTicks.length; ghost++) {
        if (tick < sureTicks[ghost] && traceOf(other, ghost) !== traces[tick][ghost]) sureTicks[ghost] = tick
      }
    }
  }

  return view.ghosts.map((start, ghost) =>
    trailOf([start, ...places.slice(0, sureTicks[ghost]).map((ghosts) => ghosts[ghost])]),
  )
}
