import manifest from '../../package.json' with { type: 'json' }
import { InputError } from '../core/errors.ts'
import { counted } from '../core/text.ts'
import { prepareReplayFolders, removeEarlierReplays } from '../host/arena/replay-folders.ts'
import { columnsOf, type Summary, summaryOf } from '../host/arena/summary.ts'
import { csvLine } from './arena/csv.ts'
import { jsonOf } from './arena/data.ts'
import { type KeepingFlags, resultsFolderOf, shardOf, withKeptSeed } from './arena/keeping.ts'
import { playPart, playPartsOnSlurm } from './arena/parts.ts'
import { type PlanFlags, type Planning, planOf } from './arena/planning.ts'
import { playPlan } from './arena/playing.ts'
import { programmeOf } from './arena/programme.ts'
import { prepareReportFolder } from './arena/report/folder.ts'
import { resultRowsOf } from './arena/result-rows.ts'
import { summaryLines } from './arena/text.ts'
import { Workbench } from './arena/workbench.ts'
import { say, sayJson, warn } from './output.ts'

export interface ArenaFlags extends PlanFlags, KeepingFlags {
  readonly jobs?: string
  readonly force?: boolean
  readonly json?: boolean
  readonly csv?: boolean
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
  if (flags.csv) for (const row of resultRowsOf(summary)) say(csvLine(row))
  else if (seeds > 0) summaryLines(summary).forEach(say)
}

async function playWhole(planning: Planning, flags: ArenaFlags, bench: Workbench): Promise<void> {
  const { plan: unbuilt, ledger, notices, skipped, classes } = planning
  const { report, anonymous: isAnonymous = false, force = false } = flags
  if (report !== undefined) prepareReportFolder(report, force)
  prepareReplayFolders(unbuilt, force)
  notices.forEach(warn)

  // Each replay gives the dice away as soon as it is written.
  if (flags.record !== undefined) ledger?.publish()
  if (flags.on) await playPartsOnSlurm([planning], bench)
  const { plan, finished, walls, refusal, archiveFolder } = await playPlan(unbuilt, bench, {
    ledger,
    isReported: report !== undefined,
  })
  const summary = summaryOf(plan, finished)
  show(summary, flags, classes.length > 0)
  if (report !== undefined && archiveFolder && summary.fixtures.length > 0) {
    ledger?.publish()
    const { writeReport } = await import('./arena/report/write.tsx')
    writeReport(report, { plan, finished, walls, skipped, archiveFolder, isAnonymous }).forEach(warn)
  }
  if (refusal) throw refusal
  if (force && summary.fixtures.length > 0) removeEarlierReplays(plan, summary.fixtures.length)
  if (summary.rankings.flat().some(({ failures }) => failures > 0)) process.exitCode ??= 1
}

export async function arena(words: readonly string[], flags: ArenaFlags): Promise<void> {
  if (flags.anonymous && flags.report === undefined)
    throw new InputError('--anonymous is for a report: add --report DIR')
  const shard = shardOf(flags)
  const results = resultsFolderOf(flags)
  await Workbench.run(flags.jobs, async (bench) => {
    const planning = planOf(await programmeOf(words, withKeptSeed(flags, results)), flags, bench, results)
    await (shard ? playPart([planning], shard, bench) : playWhole(planning, flags, bench))
  })
}
