import type { Stop } from '../../core/result.ts'

const MOVE_MS = 5000
const START_MS = 30_000
const START_FLAG = '(--start-timeout)'

/** In milliseconds, and 0 waits for ever. */
export interface Timeouts {
  readonly moveTimeout?: number
  readonly startTimeout?: number
}

export interface TimeLimit {
  readonly ms: number
  /** Why the game ended, if the time runs out. */
  readonly reason: string
}

/** Unless a limit is given, a game's first move has longer: it is the bot's first sight of the maze. */
export function moveLimit({ moveTimeout }: Timeouts, isFirst: boolean): TimeLimit {
  const ms = moveTimeout ?? (isFirst ? START_MS : MOVE_MS)
  return { ms, reason: `no answer within ${ms} ms` }
}

function startMs({ startTimeout, moveTimeout = MOVE_MS }: Timeouts): number {
  return startTimeout ?? (moveTimeout === 0 ? 0 : Math.max(START_MS, moveTimeout))
}

/** A module's runner says when it has loaded. Any other program shows that only by answering. */
export function startLimit(timeouts: Timeouts, isModule = false): TimeLimit {
  const ms = startMs(timeouts)
  const causes = 'it is still loading, is stuck, or does not end its answer with a newline and flush it'
  return {
    ms,
    reason: isModule
      ? `not loaded within ${ms} ms ${START_FLAG}`
      : `no first answer within ${ms} ms ${START_FLAG}: ${causes}`,
  }
}

export function isStartTimeout({ outcome, reason }: Stop): boolean {
  return outcome === 'timeout' && reason?.includes(START_FLAG) === true
}
