import type { InputLog } from './input-log.ts'

/** Three minutes of the arcade. */
export const DAILY_TICKS = 3 * 60 * 60
export const DATE = /^2\d{3}-\d\d-\d\d$/

/** One date's daily maze. */
export interface Day {
  /** As in 2027-01-31. */
  readonly date: string
  readonly par: number
}

/** A game that was played, to be raced on its own setup. */
export interface Run {
  /** Absent if its player gave none. */
  readonly name?: string
  readonly isOwn?: boolean
  readonly isPractice: boolean
  readonly score: number
  readonly inputs: InputLog
}

/** What a game is played against, besides the ghosts. With neither, it is an ordinary game. */
export interface Contest {
  readonly day?: Day
  readonly rival?: Run
}
