import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { InputError } from '../../core/errors.ts'
import { builtFile } from '../built-file.ts'
import { type ArenaPlan, type Entrant, lineupsOf } from './plan.ts'
import { mostWorkersOf, orderOf, type Slot } from './schedule.ts'
import type { FinishedGame, WorkerData, WorkerMessage } from './worker-messages.ts'

/** For each lineup, the games that earlier runs have played, at their places. */
export type Kept = readonly (readonly (FinishedGame | undefined)[])[]

export interface ArenaRun {
  readonly jobs: number
  /** Stops the arena. Games under way are dropped. */
  readonly signal: AbortSignal
  /** Where every game's replay and output are to be kept, if they are. */
  readonly archiveFolder?: string
  readonly kept?: Kept
  /** Present if only these are to be played. */
  readonly only?: readonly Slot[]
  /** An InputError from either of these stops the arena. */
  readonly onResult: (slot: Slot, game: FinishedGame) => void
  readonly onWalls: (key: string, rows: readonly string[]) => void
  readonly onOutput?: (entrant: Entrant, line: string) => void
}

export interface ArenaResults {
  /** For each lineup, its games in order. All have the same ones, even if the arena was stopped. */
  readonly finished: readonly (readonly FinishedGame[])[]
  /** The rows of each maze in which a bot died, by their key. */
  readonly walls: ReadonlyMap<string, readonly string[]>
  /** What stopped the arena early, such as a full disk. */
  readonly refusal?: InputError
}

const sharedIntegers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(count * 4))

/** The seeds before the first that some lineup has not finished. Later ones would favour games that end soon. */
function commonGames(plan: ArenaPlan, finished: readonly (FinishedGame | undefined)[][]): FinishedGame[][] {
  let count = 0
  while (finished.every((games) => games[count])) count++
  return finished.map((games) => games.slice(0, count - (count % plan.venues.length)) as FinishedGame[])
}

/** Plays every lineup on every seed, over worker threads. */
export async function runArena(plan: ArenaPlan, run: ArenaRun): Promise<ArenaResults> {
  const { entrants, venues } = plan
  const { signal, archiveFolder } = run
  const finished = lineupsOf(plan).map((_, lineup) => [...(run.kept?.[lineup] ?? [])])
  const only = run.only && Uint32Array.from(run.only, (game) => orderOf(game, finished.length)).sort()
  const walls = new Map<string, readonly string[]>()
  let refusal: InputError | undefined

  const shared = {
    plan,
    archiveFolder,
    only,
    isQuiet: !run.onOutput,
    workers: signal.aborted ? 0 : Math.min(run.jobs, only?.length ?? mostWorkersOf(plan)),
    taken: sharedIntegers(1),
    falseStarts: sharedIntegers(entrants.length * venues.length),
    stopped: sharedIntegers(1),
  }
  const threads = Array.from({ length: shared.workers }, (_, worker) => {
    const workerData: WorkerData = { ...shared, worker }
    return new Worker(builtFile('workers/arena-worker.js'), { workerData })
  })
  const stop = (): void => {
    Atomics.store(shared.stopped, 0, 1)
    for (const thread of threads) thread.postMessage('stop')
  }
  const take = (message: WorkerMessage): void => {
    if (message.type === 'refused') throw new InputError(message.message)
    if (message.type === 'output') run.onOutput?.(entrants[message.entrant], message.line)
    if (message.type === 'walls' && !walls.has(message.key)) {
      walls.set(message.key, message.rows)
      run.onWalls(message.key, message.rows)
    }
    if (message.type === 'finished') {
      finished[message.lineup][message.fixture] = message.game
      run.onResult(message, message.game)
    }
  }
  const hear = (message: WorkerMessage): void => {
    try {
      take(message)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      refusal ??= error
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
  return { finished: commonGames(plan, finished), walls, refusal }
}
