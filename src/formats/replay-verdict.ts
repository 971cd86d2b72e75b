import { type Game, isOver, type Result, resultOf } from '../core/game.ts'
import { startGame } from '../games/setup.ts'
import { checksumOf, type Replay } from './replay.ts'

export interface Verdict {
  readonly ok: boolean
  /** What the inputs really lead to. */
  readonly result: Result
  /** The first thing that differs from the file. */
  readonly difference?: string
}

/** A game that its rules did not end keeps its recorded outcome, if that is one that it can have. */
function replayedResult(game: Game, { setup, result }: Replay): Result {
  const isPossible = result.outcome !== 'lost' && (result.outcome !== 'won' || game.phase === 'cleared')
  return resultOf(game, setup.seed, isPossible ? result : undefined)
}

export function resultDifference(game: Game, replay: Replay): string | undefined {
  const found = replayedResult(game, replay)
  const keys = ['ticks', 'outcome', 'score', 'level', 'deaths', 'seed'] as const
  const key = keys.find((name) => found[name] !== replay.result[name])
  return key && `the result's ${key} differs: recorded ${replay.result[key]}, found ${found[key]}`
}

export function verifyReplay(replay: Replay): Verdict {
  const { inputs, checkpoints } = replay
  const game = startGame(replay.setup)
  let difference: string | undefined
  let checked = 0
  while (game.tick < inputs.length && !isOver(game)) {
    game.step(inputs.at(game.tick))
    const isLast = game.tick === inputs.length || isOver(game)
    if (difference !== undefined || (game.tick % checkpoints.every !== 0 && !isLast)) continue
    const recorded = checkpoints.sums[checked++] ?? 'none'
    const found = checksumOf(game)
    if (found !== recorded)
      difference = `checkpoint ${checked}, at tick ${game.tick}, differs: recorded ${recorded}, found ${found}`
  }
  if (game.tick < inputs.length)
    difference ??= `the game ends at tick ${game.tick}, but the inputs go on to ${inputs.length}`
  if (checked < checkpoints.sums.length)
    difference ??= `the inputs end at tick ${game.tick}, before checkpoint ${checked + 1}`
  difference ??= resultDifference(game, replay)
  return { ok: difference === undefined, result: replayedResult(game, replay), difference }
}
