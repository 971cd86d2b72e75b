// What a failure does to each side's results.
import { isBotFailure } from '../../bots/bot.ts'
import type { Result } from '../../core/game.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { Side } from '../bots/spec.ts'
import { otherSide } from './plan.ts'
import type { Played } from './shift.ts'

export function hasFailed(side: Side, result: Result): boolean {
  return side === 'pacman' ? isBotFailure(result) : result.ghostFailure !== undefined
}

/** A failure costs what a death does, or it would pay to crash when cornered. */
export function withForfeit({ game }: Setup, result: Result): Result {
  return isBotFailure(result) ? { ...result, score: result.score - (definitionOf(game).deathCost ?? 0) } : result
}

/** With the outcome and the reason that are this side's own. The score is always Pac-Man's. */
export function resultFor(side: Side, result: Result): Result {
  if (side === 'pacman') return result
  const { ghostFailure, reason, ...rest } = result
  if (ghostFailure) return { ...rest, ...ghostFailure }
  if (rest.outcome === 'unfinished') return { ...rest, reason }
  return { ...rest, outcome: rest.outcome === 'won' ? 'lost' : 'won' }
}

/** The games of all of one side's bots against the same opponent on the same seed. */
export type Heat = readonly Played[]

/**
 * The game's own ghosts play on for a bot that failed, and may do better than it would have. So it concedes as much
 * as the worst of its rivals.
 */
export function chargedResultsOf(side: Side, heat: Heat): Result[] {
  const score = Math.max(...heat.map(({ result }) => result.score))
  return heat.map(({ result }) =>
    side === 'ghosts' && result.ghostFailure ? { ...resultFor(side, result), score } : resultFor(side, result),
  )
}

/**
 * The heats that rank a side: those in which the opponent never failed, or else those in which it failed against
 * all alike. Empty if there are neither.
 */
export function fairHeatsOf(side: Side, heats: readonly Heat[]): Heat[] {
  const isLetDown = ({ result }: Played): boolean => hasFailed(otherSide(side), result)
  const whole = heats.filter((heat) => !heat.some(isLetDown))
  if (whole.length > 0) return whole
  return heats.filter((heat) => heat.every((game) => isLetDown(game) || hasFailed(side, game.result)))
}
