import { availableParallelism, constants } from 'node:os'
import manifest from '../../package.json' with { type: 'json' }
import { counted } from '../core/text.ts'
import { type ArenaResults, type ArenaRun, runArena } from '../host/arena/arena.ts'
import { type ArenaPlan, lineupsOf } from '../host/arena/plan.ts'
import { prepareReplayFolders } from '../host/arena/replay-folders.ts'
import { columnsOf, type Summary, summaryOf } from '../host/arena/summary.ts'
import { Builder } from '../host/bots/builder.ts'
import { NOT_A_BOT } from '../host/bots/entrants.ts'
import type { BotSpec, BuiltBot } from '../host/bots/spec.ts'
import { needsBuild } from '../host/bots/spec.ts'
import { Scratch } from '../host/scratch.ts'
import { csvLines } from './arena/csv.ts'
import { jsonOf } from './arena/data.ts'
import { countOf, type PlanFlags, planOf } from './arena/planning.ts'
import { startProgress } from './arena/progress.ts'
import { prepareReportFolder } from './arena/report/folder.ts'
import { summaryLines } from './arena/text.ts'
import { say, sayJson, warn } from './output.ts'

const MOST_JOBS = 256
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export interface ArenaFlags extends PlanFlags {
  readonly jobs?: string
  readonly force?: boolean
  readonly json?: boolean
  readonly csv?: boolean
}

type Run = Pick<ArenaRun, 'jobs' | 'signal' | 'archiveFolder'>

async function buildAll(specs: readonly BotSpec[], builder: Builder, { jobs }: Run): Promise<BuiltBot[]> {
  const builds = specs.filter(needsBuild).length
  const progress = builds > 0 ? startProgress(builds, 'bots built') : undefined
  const bots: BuiltBot[] = []
  // The loops share one iterator, so each takes the next bot that is left.
  const queue = specs.entries()
  const work = async (): Promise<void> => {
    for (const [index, spec] of queue) {
      bots[index] = await builder.build(spec)
      if (needsBuild(spec)) progress?.advance()
    }
  }
  await Promise.all(Array.from({ length: jobs }, work))
  progress?.stop()
  return bots
}

async function playAll(plan: ArenaPlan, run: Run): Promise<ArenaResults> {
  const progress = startProgress(plan.seeds * plan.venues.length * lineupsOf(plan).length, 'games')
  const isAlone = plan.entrants.length === 1
  try {
    return await runArena(plan, {
      ...run,
      onResult: () => progress.advance(),
      onOutput: ({ bot }, line) => progress.print(isAlone ? line : `[${bot.name}] ${line}`),
    })
  } finally {
    progress.stop()
  }
}

/** The first Ctrl-C ends the work and keeps the results. A second finds no handler, and ends the process. */
async function untilInterrupted<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController()
  const interrupt = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal]
    controller.abort()
  }
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt)
  try {
    return await work(controller.signal)
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt)
  }
}

function show(summary: Summary, flags: ArenaFlags, hasClass: boolean): void {
  const { plan, fixtures, meetings } = summary
  const seeds = fixtures.length / plan.venues.length
  const finished = meetings.flat().length > 1 ? ` that every ${columnsOf(summary) ? 'pair' : 'bot'} had finished` : ''
  const shown =
    seeds === 0
      ? `there is no seed${finished || ' with a result'}`
      : `the results are of the first ${counted(seeds, 'seed')}${finished}, of ${plan.seeds}`
  if (seeds < plan.seeds) warn(`Stopped early: ${shown}.`)
  if (flags.json) {
    const objects = jsonOf(summary, manifest.version)
    // A class gives a list however many bots it holds, so that a script can rely on the shape.
    return sayJson(objects.length > 1 || hasClass ? objects : objects[0])
  }
  if (flags.csv) for (const line of csvLines(summary)) say(line)
  else if (seeds > 0) summaryLines(summary).forEach(say)
}

export async function arena(words: readonly string[], flags: ArenaFlags): Promise<void> {
  const { report, force = false } = flags
  const { plan: unbuilt, notices, skipped, hasClass } = await planOf(words, flags)
  const jobs = countOf('--jobs', flags.jobs, MOST_JOBS) ?? availableParallelism()
  if (report !== undefined) prepareReportFolder(report, force)
  prepareReplayFolders(unbuilt, force)
  notices.forEach(warn)
  for (const file of skipped) warn(`Skipped ${file}: ${NOT_A_BOT}`)

  const builder = new Builder()
  const scratch = new Scratch()
  try {
    await untilInterrupted(async (signal) => {
      const run = { jobs, signal, archiveFolder: report === undefined ? undefined : scratch.newFolder() }
      signal.addEventListener('abort', () => void builder.stop())
      const bots = await buildAll(
        unbuilt.entrants.map(({ bot }) => bot),
        builder,
        run,
      )
      const plan = {
        ...unbuilt,
        entrants: unbuilt.entrants.map((entrant, index) => ({ ...entrant, bot: bots[index] })),
      }
      const { finished, walls, refusal } = await playAll(plan, run)
      const summary = summaryOf(plan, finished)
      show(summary, flags, hasClass)
      const { archiveFolder } = run
      if (report !== undefined && archiveFolder && summary.fixtures.length > 0) {
        const { writeReport } = await import('./arena/report/write.tsx')
        warn(`The report is ${writeReport(report, { plan, finished, walls, skipped, archiveFolder })}`)
      }
      if (refusal) throw refusal
      if (summary.rankings.flat().some(({ failures }) => failures > 0)) process.exitCode ??= 1
    })
  } finally {
    await builder.close()
    scratch.remove()
  }
}
