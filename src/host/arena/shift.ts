import type { Point } from '../../core/direction.ts'
import type { Result } from '../../core/game.ts'
import type { Side } from '../bots/spec.ts'
import type { Plan } from './plan.ts'
import type { SpoolPlace } from './spool.ts'

/** One worker thread's part in an arena. The arrays are shared among all of them. Any message to it means stop. */
export interface Shift {
  readonly plan: Plan
  readonly worker: number
  readonly workers: number
  /** For each pair, how many of its games have been taken. */
  readonly taken: Int32Array
  /** For each bot and venue, a bit for each of the first seeds on which it never started. */
  readonly falseStarts: Readonly<Record<Side, Int32Array>>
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

export interface MoveTimes {
  timedMoves: number
  totalMs: number
  mostMs: number
}

/** One pair's game. */
export interface Played {
  readonly pair: number
  /** Its number among the pair's games. */
  readonly game: number
  readonly result: Result
  readonly times: Readonly<Partial<Record<Side, MoveTimes>>>
  /** In a match: how often the ghosts' bot answered, and how often with a move that was not among the exits. */
  readonly ghostAnswers?: { readonly all: number; readonly astray: number }
  /** Present if a report is wanted. */
  readonly details?: {
    readonly deaths: readonly Death[]
    readonly printers: readonly Side[]
    readonly place: SpoolPlace
  }
}

export type News =
  | { readonly type: 'played'; readonly played: Played }
  | { readonly type: 'walls'; readonly key: string; readonly rows: readonly string[] }
  | { readonly type: 'output'; readonly side: Side; readonly bot: number; readonly line: string }
  | { readonly type: 'refused'; readonly message: string }
