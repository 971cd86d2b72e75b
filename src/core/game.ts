import type { Move } from './direction.ts'
import type { Events } from './events.ts'
import type { Senses } from './senses.ts'
import type { Phase, View } from './view.ts'

export const CHEATS = ['skip-level', 'extra-life'] as const
export type Cheat = (typeof CHEATS)[number]

/** One tick's input. Null is no new request. A cheat counts as null unless the game has cheats on. */
export type Input = Move | Cheat | null

export interface Game extends Senses {
  readonly phase: Phase
  readonly tick: number
  readonly level: number
  readonly score: number
  readonly lives: number
  readonly deaths: number
  readonly dotsLeft: number
  /** Whether a bot is asked for a move before the next step. */
  readonly isTurn: boolean
  /** Pac-Man's tile. */
  readonly pacmanX: number
  readonly pacmanY: number
  /** Plays one tick, and returns its events. A game that is over stays as it is. */
  step(input?: Input): Events
  view(): View
  /** An independent copy with the same future, or with a seed, one whose future chance is all different. */
  clone(seed?: number): Game
}

export const OUTCOMES = ['won', 'lost', 'unfinished', 'timeout', 'crashed', 'invalid'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Result {
  readonly seed: number
  readonly outcome: Outcome
  readonly score: number
  readonly level: number
  readonly ticks: number
  readonly deaths: number
  readonly reason?: string
}

/** Why a game stopped before its rules ended it. */
export interface Stop {
  readonly outcome: Outcome
  readonly reason?: string
}

export function isOver({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'won' || phase === 'lost'
}

export function resultOf(game: Game, seed: number, stop: Stop = { outcome: 'unfinished' }): Result {
  const { phase, score, level, tick: ticks, deaths } = game
  const { outcome, reason } = phase === 'won' || phase === 'lost' ? { outcome: phase, reason: undefined } : stop
  return { seed, outcome, score, level, ticks, deaths, ...(reason !== undefined && { reason }) }
}
