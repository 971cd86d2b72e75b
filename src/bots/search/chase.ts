import { NOWHERE, UNREACHABLE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import type { Decision } from './decision.ts'
import { DEAD, GOING, TURN_BUDGET } from './simulator.ts'
import type { Surroundings } from './surroundings.ts'

const MOST_TRIALS = 48
/** A chase that ends in death counts as so many ghosts missed. */
const DEATH_MISSES = 20
/** With more ghosts missed than this in the mean, the chase is off. */
const HOPELESS_MISSES = 1.5

function nearestFrightenedGhost(game: Game, { compass }: Surroundings): number {
  let nearest = NOWHERE
  let least = UNREACHABLE
  for (let ghost = 0; ghost < game.ghostCount; ghost++) {
    if (game.edibleTicks(ghost) === 0) continue
    const steps = compass.between(game.pacmanTile, game.ghostTile(ghost))
    if (steps >= least) continue
    least = steps
    nearest = game.ghostTile(ghost)
  }
  return nearest
}

function countFrightened(game: Game): number {
  let count = 0
  for (let ghost = 0; ghost < game.ghostCount; ghost++) if (game.edibleTicks(ghost) > 0) count++
  return count
}

/** One trial under other dice: makes a move, then runs at the nearest frightened ghost. Returns how many got away. */
export function missesInChase(from: Game, first: Direction, seed: number, where: Surroundings): number {
  const { simulator, board } = where
  const game = simulator.copy(from, seed)
  let misses = countFrightened(game)
  for (let move = first; ; ) {
    const state = simulator.play(game, move)
    if (state === DEAD) return DEATH_MISSES
    misses -= simulator.ghostsEaten
    const prey = state === GOING && misses > 0 ? nearestFrightenedGhost(game, where) : NOWHERE
    if (prey === NOWHERE) return Math.max(0, misses)
    move = prey === game.pacmanTile ? NONE : board.directionTowards(game.pacmanTile, prey)
  }
}

/** The move after which a chase misses the fewest ghosts, or null if there is none worth making. */
export function chase(game: Game, where: Surroundings, nextSeed: () => number): Decision | null {
  const prey = nearestFrightenedGhost(game, where)
  if (prey === NOWHERE) return null
  const { simulator, board } = where
  // The direct way comes first, so that it wins a tie.
  const direct = board.directionTowards(game.pacmanTile, prey)
  const moves = [direct, ...listExits(board.exits[game.pacmanTile]).filter((move) => move !== direct)]
  const misses = moves.map(() => 0)
  let trials = 0
  for (; trials < MOST_TRIALS && simulator.spent < TURN_BUDGET * 0.75; trials++) {
    const seed = nextSeed()
    for (const [index, move] of moves.entries()) misses[index] += missesInChase(game, move, seed, where)
  }
  const fewest = Math.min(...misses)
  if (fewest >= Math.min(HOPELESS_MISSES, countFrightened(game)) * trials) return null
  return {
    move: moves[misses.indexOf(fewest)],
    mode: 'chase',
    candidates: () =>
      moves.map((move, index) => ({ move, terms: { ghosts: countFrightened(game) - misses[index] / trials } })),
  }
}
