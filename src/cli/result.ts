import { describeGhostFailure, describeScore, type Result } from '../core/result.ts'
import { counted } from '../core/text.ts'
import { describeOutcome } from '../formats/replay/replay-verdict.ts'
import { definitionOf } from '../games/catalogue.ts'

export function describeResult(game: string, result: Result): string {
  const { level, ticks, seed, reason } = result
  const failure = describeGhostFailure(result)
  const why = reason === undefined ? '' : ` (${reason})`
  return `${game}: ${describeOutcome(definitionOf(game), result)}${why}, ${describeScore(result)}, level ${level}, ${counted(ticks, 'tick')}, seed ${seed}${failure ? `; the ${failure}` : ''}`
}
