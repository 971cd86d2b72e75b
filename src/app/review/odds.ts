import type { Game } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import { isAlive, isThrough } from './escapes.ts'
import type { Work } from './work.ts'

/**
 * The share of other dice on which these inputs, and then none, get him caught by that tick. Undefined if no dice are
 * rolled on the way.
 */
export function* riskOf(
  start: Game,
  inputs: readonly Inputs[],
  until: number,
  tries: number,
): Work<number | undefined> {
  let caught = 0
  for (let seed = 0; seed < tries; seed++) {
    const game = start.clone(seed)
    while (isAlive(game, start) && !isThrough(game, until)) game.step(inputs[game.tick - start.tick] ?? null)
    if (game.rolls === 0) return undefined
    caught += game.deaths - start.deaths
    yield
  }
  return caught / tries
}
