import { describeGhostFailure, describeScore, type Result } from '../core/result.ts'
import { counted } from '../core/text.ts'

export function describeResult(game: string, result: Result): string {
  const { outcome, level, ticks, seed, reason } = result
  const failure = describeGhostFailure(result)
  const why = reason === undefined ? '' : ` (${reason})`
  return `${game}: ${outcome}${why}, ${describeScore(result)}, level ${level}, ${counted(ticks, 'tick')}, seed ${seed}${failure ? `; the ${failure}` : ''}`
}
