import type { Result } from '../core/game.ts'
import { counted } from '../core/text.ts'

export function describeResult(game: string, { outcome, score, level, ticks, seed, reason }: Result): string {
  const why = reason === undefined ? '' : ` (${reason})`
  return `${game}: ${outcome}${why}, score ${score}, level ${level}, ${counted(ticks, 'tick')}, seed ${seed}`
}
