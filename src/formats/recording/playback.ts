import type { Move } from '../../core/direction.ts'
import { isOver } from '../../core/game.ts'
import { counted } from '../../core/text.ts'
import type { ScreenGame } from '../../games/screen/game.ts'
import type { TickMoves } from '../../games/screen/moves.ts'
import type { InputLog } from '../replay/input-log.ts'
import { type Happening, happeningsOf, makeHappening } from './results.ts'
import { makePoint } from './scanner.ts'
import { letterOf, type Steps } from './steps.ts'

function describe(happening: Happening | undefined): string {
  if (!happening) return 'nothing'
  const words = happening.kind === 'C' ? 'a hit' : happening.kind === 'W' ? 'a win' : 'a loss'
  return `${words}, ${makeHappening(happening)}`
}

function mismatch(t: number, expected: string, found: string): string {
  return `tick ${t}: expected ${expected}; found ${found}`
}

function named(move: Move): string {
  return `${letterOf(move)} (${move})`
}

/** How the moves that the rules allowed differ from the recorded ones. */
function illegalMove(game: ScreenGame, t: number, recorded: TickMoves, made: TickMoves): string | undefined {
  if (made.pacman !== recorded.pacman) return mismatch(t, `Pac-Man to go ${named(recorded.pacman)}`, 'a wall')
  if (!recorded.rest) return made.rest ? mismatch(t, 'a hit to cut the tick short', 'none') : undefined
  if (!made.rest) return mismatch(t, 'a whole tick in the steps', 'a hit that cuts it short')
  const { ghosts } = recorded.rest
  const ghost = made.rest.ghosts.findIndex((move, index) => move !== ghosts[index])
  if (ghost < 0) return undefined
  const place = makePoint(game.maze.board.pointOf(game.ghostTiles[ghost]))
  const obstacle = t % 2 === 0 ? 'an even tick, on which ghosts stay' : 'a wall or a tunnel'
  return mismatch(t, `ghost ${ghost + 1} at ${place} to go ${named(ghosts[ghost])}`, obstacle)
}

/** Runs one level by the real rules, logging its inputs, and returns the first difference from the recording. */
export function playBack(
  game: ScreenGame,
  steps: Steps,
  results: readonly Happening[],
  inputs: InputLog,
): string | undefined {
  let used = 0
  let matched = 0
  while (!isOver(game)) {
    const t = game.levelTick
    if (game.isTurn && used === steps.length)
      return mismatch(t, `play to go on to ${describe(results[matched])}`, 'the end of the steps')
    const step = game.isTurn ? steps.at(used) : null
    inputs.push(step?.pacman ?? null)
    const { events, moves: made } = game.stepInDetail(step?.pacman ?? null)
    const illegal = step && made && illegalMove(game, t, step, made)
    if (illegal && made.pacman !== step.pacman) return illegal
    for (const found of happeningsOf(events, t)) {
      const expected = results[matched++]
      if (describe(found) !== describe(expected))
        return mismatch(Math.min(found.t, expected?.t ?? t), describe(expected), describe(found))
    }
    if (illegal) return illegal
    if (made) used++
    const due = results.at(matched)
    if (due && due.t < game.levelTick + (due.kind === 'C' ? 0 : 1) && game.phase === 'playing')
      return mismatch(due.t, describe(due), 'none')
  }
  return used < steps.length
    ? mismatch(game.levelTick, 'the end of the steps', `${counted(steps.length - used, 'more step')}`)
    : undefined
}
