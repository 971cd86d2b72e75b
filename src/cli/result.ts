import type { Result } from '../core/game.ts'
import { counted } from '../core/text.ts'

export function describeResult(
  game: string,
  { outcome, score, level, ticks, seed, reason, scores, ghostFailure }: Result,
): string {
  const points = scores ? `scores ${scores.join(' to ')}` : `score ${score}`
  const ghosts = ghostFailure ? `; the ghost bot failed (${ghostFailure.outcome}): ${ghostFailure.reason}` : ''
  const why = reason === undefined ? '' : ` (${reason})`
  return `${game}: ${outcome}${why}, ${points}, level ${level}, ${counted(ticks, 'tick')}, seed ${seed}${ghosts}`
}
