import type { Usage } from './places.ts'

const MEGABYTE = 2 ** 20
const LEAST_PAUSE_MS = 100
/** So that watching a bot with many files takes no more than a twentieth of the time. */
const PAUSE_FOR_EACH_MS = 20

/** What a confined process may hold, with all that it starts. */
export interface Allowance {
  readonly memoryMegabytes: number
  readonly processes: number
  readonly writtenMegabytes: number
}

export const GAME_ALLOWANCE: Allowance = { memoryMegabytes: 2048, processes: 64, writtenMegabytes: 256 }
export const BUILD_ALLOWANCE: Allowance = { memoryMegabytes: 4096, processes: 256, writtenMegabytes: 2048 }

/** The limit that is passed, in words. */
export function breachOf(allowed: Allowance, used: Usage, writtenBytes: number): string | undefined {
  if (used.processes > allowed.processes) return `passed the limit of ${allowed.processes} processes`
  if (writtenBytes + used.unnamedBytes > allowed.writtenMegabytes * MEGABYTE)
    return `passed the limit of ${allowed.writtenMegabytes} MB written to files`
  if (used.memoryBytes > allowed.memoryMegabytes * MEGABYTE)
    return `passed the limit of ${allowed.memoryMegabytes} MB of memory`
  return undefined
}

export interface Checking {
  /** In place of the next check, or as a last one after `stop`. */
  readonly checkNow: () => void
  readonly stop: () => void
}

/** Checks again and again. */
export function keepChecking(check: () => void): Checking {
  let isStopped = false
  const checkLater = (ms: number): NodeJS.Timeout => setTimeout(checkNow, ms).unref()
  function checkNow(): void {
    const start = performance.now()
    clearTimeout(timer)
    check()
    if (!isStopped) timer = checkLater(Math.max(LEAST_PAUSE_MS, PAUSE_FOR_EACH_MS * (performance.now() - start)))
  }
  function stop(): void {
    isStopped = true
    clearTimeout(timer)
  }
  let timer = checkLater(LEAST_PAUSE_MS)
  return { checkNow, stop }
}
