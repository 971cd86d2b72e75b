import type { Point } from '../../core/direction.ts'
import type { Result } from '../../core/game.ts'
import type { Plan } from './plan.ts'
import type { SpoolPlace } from './spool.ts'

/** One worker thread's part in an arena. The arrays are shared among all of them. Any message to it means stop. */
export interface Shift {
  readonly plan: Plan
  readonly worker: number
  readonly workers: number
  /** For each bot, how many of its games have been taken. */
  readonly taken: Int32Array
  /** For each bot and venue, how many of its first games never started. */
  readonly falseStarts: Int32Array
  /** A flag, since a worker in the middle of a game reads no messages. */
  readonly stopped: Int32Array
  /** If a report is wanted: the folder in which every game is kept until it is known which ones the report shows. */
  readonly spoolFolder?: string
}

export interface Death extends Point {
  readonly level: number
  /** The key of the walls among which it happened. */
  readonly walls: string
}

/** One bot's game. */
export interface Played {
  /** Its number among the bot's games. */
  readonly game: number
  readonly result: Result
  readonly timedMoves: number
  readonly totalMs: number
  readonly mostMs: number
  /** Present if a report is wanted. */
  readonly details?: { readonly deaths: readonly Death[]; readonly hasOutput: boolean; readonly place: SpoolPlace }
}

export type News =
  | { readonly type: 'played'; readonly bot: number; readonly played: Played }
  | { readonly type: 'walls'; readonly key: string; readonly rows: readonly string[] }
  | { readonly type: 'output'; readonly bot: number; readonly line: string }
  | { readonly type: 'refused'; readonly message: string }
