import { describeScore, type Result } from '../core/game.ts'
import { counted } from '../core/text.ts'

export function describeResult(game: string, result: Result): string {
  const { outcome, level, ticks, seed, reason, ghostFailure } = result
  const ghosts = ghostFailure ? `; the ghost bot failed (${ghostFailure.outcome}): ${ghostFailure.reason}` : ''
  const why = reason === undefined ? '' : ` (${reason})`
  return `${game}: ${outcome}${why}, ${describeScore(result)}, level ${level}, ${counted(ticks, 'tick')}, seed ${seed}${ghosts}`
}
