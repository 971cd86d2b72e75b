import type { Agents } from './agents.ts'
import type { Heading, Move, Point } from './direction.ts'
import type { Events } from './events.ts'
import type { Senses } from './senses.ts'
import type { Phase, View } from './view.ts'

export const CHEATS = ['skip-level', 'extra-life'] as const
export type Cheat = (typeof CHEATS)[number]

/** One seat's input for a tick. Null is no new request. A cheat counts as null unless the game has cheats on. */
export type Input = Move | Cheat | null

/** All that a tick takes: Pac-Man's input alone, or a list with one for each seat. A seat that is left out has null. */
export type Inputs = Input | readonly Input[]

/** A junction that a steered ghost is coming to. */
export interface Choice {
  /** Its index in the View's ghosts. */
  readonly ghost: number
  /** The tile that it is to leave. */
  readonly at: Point
  /** The moves that are open to it there: two or more. */
  readonly exits: readonly Heading[]
}

export interface Game extends Senses, Agents<Game> {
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
  step(inputs?: Inputs): Events
  /** Present if its ghosts can be steered: what this one's bot is asked before the next step, if anything. */
  choiceOf?(ghost: number): Choice | undefined
  /** Present in versus: each player's score. */
  readonly scores?: readonly number[]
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
  /** In versus, each player's. */
  readonly scores?: readonly number[]
  /** How the ghosts' bot failed. From then on they chose for themselves. */
  readonly ghostFailure?: Stop
}

/** Why a game stopped before its rules ended it. */
export interface Stop {
  readonly outcome: Outcome
  readonly reason?: string
  readonly ghostFailure?: Stop
}

export function isOver({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'won' || phase === 'lost'
}

export function resultOf(game: Game, seed: number, stop: Stop = { outcome: 'unfinished' }): Result {
  const { phase, score, level, tick: ticks, deaths, scores } = game
  const { ghostFailure } = stop
  const { outcome, reason } = phase === 'won' || phase === 'lost' ? { outcome: phase, reason: undefined } : stop
  const extras = {
    ...(reason !== undefined && { reason }),
    ...(scores && { scores }),
    ...(ghostFailure && { ghostFailure }),
  }
  return { seed, outcome, score, level, ticks, deaths, ...extras }
}

export function describeScore({ score, scores }: Pick<Result, 'score' | 'scores'>): string {
  return scores ? `scores ${scores.join(' to ')}` : `score ${score}`
}
