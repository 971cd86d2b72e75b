import type { Point } from '../../core/direction.ts'
import type { Result, Stop } from '../../core/result.ts'
import type { ArchivePlace } from './game-archive.ts'
import type { Share, Slot } from './schedule.ts'

/** What a worker thread starts with. The arrays are shared among all of them. Any message to it means stop. */
export interface WorkerData extends Share {
  /** For each entrant and venue, in how many games it has failed to start. */
  readonly falseStarts: Int32Array
  /** A flag, since a worker in the middle of a game reads no messages. */
  readonly stopped: Int32Array
  /** Where every game's replay and output are kept, if they are. */
  readonly archiveFolder?: string
  /** Whether what the bots print is not passed on. */
  readonly isQuiet: boolean
}

export interface Death extends Point {
  readonly level: number
  /** Present where either team's agents can be caught. */
  readonly seat?: number
  /** The key of the walls among which it happened. */
  readonly walls: string
}

export interface MoveCounts {
  timed: number
  totalMs: number
  mostMs: number
  /** Its answers where only some moves were open, and those of them that named another. */
  choices: number
  astray: number
}

/** A game as its worker tells of it. The lists have an entry for each of its lineup's entrants. */
export interface FinishedGame {
  readonly result: Result
  readonly stops: readonly Stop[]
  readonly moves: readonly MoveCounts[]
  /** Present if it is archived. */
  readonly details?: {
    readonly deaths: readonly Death[]
    readonly hasPrinted: readonly boolean[]
    readonly place: ArchivePlace
  }
}

export type WorkerMessage =
  | ({ readonly type: 'finished'; readonly game: FinishedGame } & Slot)
  | { readonly type: 'walls'; readonly key: string; readonly rows: readonly string[] }
  | { readonly type: 'output'; readonly entrant: number; readonly line: string }
  | { readonly type: 'refused'; readonly message: string }
