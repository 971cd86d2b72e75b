import { InputError } from '../core/errors.ts'
import { counted } from '../core/text.ts'
import type { Assignment } from '../formats/assignment/assignment.ts'
import type { ResultsFolder } from '../host/arena/kept/results-folder.ts'
import { groupsOf } from '../host/arena/plan.ts'
import { hasFailed, troublesOf } from '../host/arena/records.ts'
import { type Summary, summaryOf } from '../host/arena/summary.ts'
import { saveFile } from '../host/saving.ts'
import { type KeepingFlags, resultsFolderOf, shardOf } from './arena/keeping.ts'
import { playPart, playPartsOnSlurm } from './arena/parts.ts'
import { type PlanFlags, type Planning, planOf } from './arena/planning.ts'
import { playPlan } from './arena/playing.ts'
import { Workbench } from './arena/workbench.ts'
import { prepareMarksFolder, writeMarks } from './mark/folder.tsx'
import { marksOf } from './mark/grading.ts'
import { gradescopeResultsOf } from './mark/sheets.ts'
import { readAssignment, tasksOf } from './mark/tasks.ts'
import { classLines, ownLines } from './mark/text.ts'
import { say, sayJson, warn } from './output.ts'

interface MarkFlags
  extends Pick<PlanFlags, 'secret' | 'sandbox' | 'contest'>,
    Pick<KeepingFlags, 'results' | 'shard' | 'on'> {
  readonly out: string
  readonly gradescope?: string
  readonly jobs?: string
  readonly force?: boolean
  readonly json?: boolean
}

const unfitOpponent = (name: string, fault: string): InputError =>
  new InputError(`there are no marks, since all would win against this opponent: ${fault}`, { file: name })

/** One for each task, and the same one for tasks that differ only in their steps. All have the first one's secret. */
async function planningsOf(
  { assignment, file }: ReturnType<typeof readAssignment>,
  flags: MarkFlags & { readonly bot: string },
  bench: Workbench,
  results?: ResultsFolder,
): Promise<Planning[]> {
  const isOneSubmission = flags.gradescope !== undefined
  const byKey = new Map<string, Planning>()
  const plannings: Planning[] = []
  let secret = flags.secret ?? (isOneSubmission ? 'random' : undefined)
  for (const task of await tasksOf(assignment, file)) {
    const all = { ...flags, ...task.flags, secret, isOneSubmission }
    const planning = byKey.get(task.key) ?? planOf(task.programme, all, bench, results)
    byKey.set(task.key, planning)
    plannings.push(planning)
    secret = plannings[0].plan.venues[0].setup.secret ?? 'none'
  }
  return plannings
}

/** Undefined if it was stopped. */
async function summariesOf(
  plannings: readonly Planning[],
  flags: MarkFlags,
  bench: Workbench,
): Promise<Summary[] | undefined> {
  const distinct = [...new Set(plannings)]
  const opponents = distinct.flatMap(({ plan }) => groupsOf(plan).at(1) ?? []).map(({ bot }) => bot)
  const broken = (await bench.build(opponents)).find((bot) => bot.kind === 'broken')
  if (broken && !bench.signal.aborted) throw unfitOpponent(broken.name, `it ${broken.reason}`)
  if (flags.on) await playPartsOnSlurm(distinct, bench)
  const summaries: Summary[] = []
  for (const { plan, ledger } of distinct) {
    const played = await playPlan(plan, bench, { ledger, isQuiet: true })
    if (played.refusal) throw played.refusal
    if (bench.signal.aborted) return undefined
    const summary = summaryOf(played.plan, played.finished)
    for (const opponent of (summary.rankings.at(1) ?? []).filter(({ failures }) => failures > 0)) {
      const [{ text }] = troublesOf(opponent.played.filter(hasFailed))
      // A game that a student's own failure ended says nothing for it.
      if (opponent.played.every(({ game }) => game.appearances.some(hasFailed)))
        throw unfitOpponent(opponent.bot.name, text)
      warn(`The opponent ${opponent.bot.name} gave away ${counted(opponent.failures, 'game')}: ${text}`)
    }
    summaries.push(summary)
  }
  return plannings.map((planning) => summaries[distinct.indexOf(planning)])
}

function show(assignment: Assignment, summaries: readonly Summary[], flags: MarkFlags, hasClass: boolean): void {
  const all = marksOf(assignment, summaries)
  const { venues, entrants } = summaries[0].plan
  const { secret } = venues[0].setup
  const objects = all.map((marks, place) => ({ ...marks, secret: entrants[place].laterDice?.secret ?? secret }))
  if (flags.json) sayJson(hasClass ? objects : objects[0])
  else (hasClass ? classLines(assignment, all, secret) : ownLines(assignment, all[0], summaries)).forEach(say)
  if (hasClass)
    warn(`Wrote ${writeMarks(flags.out, assignment, all).join(', ')}, and a page of feedback for each student.`)
  if (flags.gradescope !== undefined)
    saveFile(flags.gradescope, `${JSON.stringify(gradescopeResultsOf(all[0]), null, 2)}\n`)
}

export async function mark(name: string, bot: string, flags: MarkFlags): Promise<void> {
  const read = readAssignment(name)
  const shard = shardOf(flags)
  const results = resultsFolderOf(flags)
  await Workbench.run(flags.jobs, async (bench) => {
    // Every task is checked before any is played.
    const plannings = await planningsOf(read, { ...flags, bot }, bench, results)
    if (shard) return playPart([...new Set(plannings)], shard, bench)
    // A task's opponents may be a folder too.
    const hasClass = plannings[0].classes.includes(bot)
    if (hasClass) prepareMarksFolder(flags.out, flags.force ?? false)
    new Set(plannings.flatMap(({ notices }) => notices)).forEach((notice) => warn(notice))
    const summaries = await summariesOf(plannings, flags, bench)
    if (summaries) show(read.assignment, summaries, flags, hasClass)
    else warn(`Stopped early, so there are no marks.${results ? '' : ' With --results it could go on.'}`)
  })
}
