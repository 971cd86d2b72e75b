import { availableParallelism, constants } from 'node:os'
import { wholeNumberOf } from '../../core/text.ts'
import { Builder } from '../../host/bots/builder.ts'
import { type BotSpec, type BuiltBot, needsBuild } from '../../host/bots/spec.ts'
import { Scratch } from '../../host/scratch.ts'
import type { Download } from '../../host/submissions/download.ts'
import { startProgress } from './progress.ts'

const MOST_JOBS = 256
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** What lasts for one command, however many arenas that plays. */
export class Workbench {
  readonly scratch = new Scratch()
  /** Those that have been read, by their paths. */
  readonly downloads = new Map<string, Download>()
  readonly jobs: number
  readonly signal: AbortSignal
  private readonly builder = new Builder()
  private readonly built = new Map<string, Promise<BuiltBot>>()

  private constructor(jobs: number, signal: AbortSignal) {
    this.jobs = jobs
    this.signal = signal
    signal.addEventListener('abort', () => void this.builder.stop())
  }

  /** The first Ctrl-C ends the work and keeps the results. A second finds no handler, and ends the process. */
  static async run(jobsFlag: string | undefined, work: (bench: Workbench) => Promise<void>): Promise<void> {
    const jobs = jobsFlag === undefined ? availableParallelism() : wholeNumberOf('--jobs', jobsFlag, 1, MOST_JOBS)
    const controller = new AbortController()
    const bench = new Workbench(jobs, controller.signal)
    const interrupt = (signal: NodeJS.Signals): void => {
      process.exitCode = 128 + constants.signals[signal]
      controller.abort()
    }
    for (const signal of STOP_SIGNALS) process.once(signal, interrupt)
    try {
      await work(bench)
    } finally {
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt)
      await bench.builder.close()
      bench.scratch.remove()
    }
  }

  /** Each bot is built once. */
  async build(specs: readonly BotSpec[]): Promise<BuiltBot[]> {
    const keyOf = ({ kind, name }: BotSpec): string => `${kind} ${name}`
    const isNew = (spec: BotSpec): boolean => needsBuild(spec) && !this.built.has(keyOf(spec))
    const builds = specs.filter(isNew).length
    const progress = builds > 0 ? startProgress(builds, 'bots built') : undefined
    const bots: BuiltBot[] = []
    // The loops share one iterator, so each takes the next bot that is left.
    const queue = specs.entries()
    const work = async (): Promise<void> => {
      for (const [index, spec] of queue) {
        if (isNew(spec))
          this.built.set(
            keyOf(spec),
            this.builder.build(spec).finally(() => progress?.advance()),
          )
        // A bot that is entered twice is two entrants.
        bots[index] = { ...(await (needsBuild(spec) ? this.built.get(keyOf(spec)) : spec)) } as BuiltBot
      }
    }
    await Promise.all(Array.from({ length: this.jobs }, work)).finally(() => progress?.stop())
    return bots
  }
}
