import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { InputError } from '../../core/errors.ts'
import type { Side } from '../bots/spec.ts'
import { builtFile } from '../built-file.ts'
import { countPairs, gamesEach, type Plan } from './plan.ts'
import { mostWorkersOf } from './schedule.ts'
import type { News, Played, Shift } from './shift.ts'

export interface ArenaRun {
  readonly jobs: number
  /** Stops the arena. Games under way are dropped. */
  readonly signal: AbortSignal
  /** An empty folder, if a report is wanted. What the bots print is then kept there, and not passed on. */
  readonly spoolFolder?: string
  readonly onResult: () => void
  readonly onOutput: (side: Side, bot: number, line: string) => void
}

export interface ArenaResults {
  /** For each pair, its games in order. All have the same ones, even if the arena was stopped. */
  readonly played: readonly (readonly Played[])[]
  /** The rows of each maze in which a bot died, by their key. */
  readonly walls: ReadonlyMap<string, readonly string[]>
  /** What stopped the arena early, such as a full disk. */
  readonly refusal?: InputError
}

const sharedIntegers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(count * 4))

/** The seeds before the first that some pair has not finished. Later ones would favour games that end soon. */
function commonGames(plan: Plan, played: readonly Played[][]): Played[][] {
  let count = 0
  while (count < gamesEach(plan) && played.every((games) => games[count])) count++
  return played.map((games) => games.slice(0, count - (count % plan.venues.length)))
}

/** Plays every pair on every seed, over worker threads. */
export async function runArena(plan: Plan, run: ArenaRun): Promise<ArenaResults> {
  const { bots, ghostBots, venues } = plan
  const { signal, spoolFolder } = run
  const played = Array.from({ length: countPairs(plan) }, (): Played[] => [])
  const walls = new Map<string, readonly string[]>()
  let refusal: InputError | undefined

  const shared = {
    plan,
    spoolFolder,
    workers: signal.aborted ? 0 : Math.min(run.jobs, mostWorkersOf(plan)),
    taken: sharedIntegers(played.length),
    falseStarts: {
      pacman: sharedIntegers(bots.length * venues.length),
      ghosts: sharedIntegers(ghostBots.length * venues.length),
    },
    stopped: sharedIntegers(1),
  }
  const threads = Array.from({ length: shared.workers }, (_, worker) => {
    const workerData: Shift = { ...shared, worker }
    return new Worker(builtFile('workers/arena-worker.js'), { workerData })
  })
  const stop = (): void => {
    Atomics.store(shared.stopped, 0, 1)
    for (const thread of threads) thread.postMessage('stop')
  }
  const hear = (news: News): void => {
    if (news.type === 'output') run.onOutput(news.side, news.bot, news.line)
    if (news.type === 'walls') walls.set(news.key, news.rows)
    if (news.type === 'played') {
      played[news.played.pair][news.played.game] = news.played
      run.onResult()
    }
    if (news.type === 'refused') {
      refusal ??= new InputError(news.message)
      stop()
    }
  }

  signal.addEventListener('abort', stop)
  try {
    await Promise.all(threads.map((thread) => once(thread.on('message', hear), 'exit')))
  } finally {
    signal.removeEventListener('abort', stop)
    await Promise.all(threads.map((thread) => thread.terminate()))
  }
  return { played: commonGames(plan, played), walls, refusal }
}
