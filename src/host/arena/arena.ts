import { once } from 'node:events'
import { MessageChannel, type MessagePort } from 'node:worker_threads'
import { Tinypool } from 'tinypool'
import { InputError } from '../../core/errors.ts'
import type { Result } from '../../core/game.ts'
import { builtFile } from '../built-file.ts'
import type { News, Plan, Shift } from './plan.ts'

export interface ArenaRun {
  readonly jobs: number
  /** Stops the arena. Games under way are dropped. */
  readonly signal: AbortSignal
  readonly onResult: (bot: number, result: Result) => void
  readonly onOutput: (bot: number, line: string) => void
}

export interface ArenaResults {
  /** For each bot, its finished games in the order of their seeds. */
  readonly results: readonly (readonly Result[])[]
  /** What stopped the arena early, such as a full disk. */
  readonly refusal?: InputError
}

const sharedIntegers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(count * 4))

/** Plays every bot on every seed, over worker threads. */
export async function runArena(plan: Plan, { jobs, signal, onResult, onOutput }: ArenaRun): Promise<ArenaResults> {
  const threads = Math.min(jobs, plan.games * plan.bots.length)
  const filename = builtFile('workers/arena-worker.js')
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, useAtomics: false })
  const taken = sharedIntegers(plan.bots.length)
  const stopped = sharedIntegers(1)
  const results = plan.bots.map((): Result[] => [])
  const ports: MessagePort[] = []
  let refusal: InputError | undefined

  const stop = (): void => {
    Atomics.store(stopped, 0, 1)
    for (const port of ports) port.postMessage('stop')
  }
  const hear = (bot: number, news: News): void => {
    if (news.type === 'output') return onOutput(bot, news.line)
    if (news.type === 'refused') {
      refusal ??= new InputError(news.message)
      return stop()
    }
    results[bot][news.index] = news.result
    onResult(bot, news.result)
  }
  const runShift = (bot: number): Promise<unknown> => {
    const { port1: ours, port2: port } = new MessageChannel()
    ports.push(ours.on('message', (news: News) => hear(bot, news)))
    const shift: Shift = { plan, bot, taken, stopped, port }
    return Promise.all([pool.run(shift, { transferList: [port] }), once(ours, 'close')])
  }

  signal.addEventListener('abort', stop)
  try {
    const shiftsEach = Math.min(threads, plan.games)
    await Promise.all(plan.bots.flatMap((_, bot) => Array.from({ length: shiftsEach }, () => runShift(bot))))
  } finally {
    signal.removeEventListener('abort', stop)
    for (const port of ports) port.close()
    await pool.destroy()
  }
  return { results: results.map((sparse) => sparse.flat()), refusal }
}
