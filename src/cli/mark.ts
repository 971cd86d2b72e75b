import { InputError } from '../core/errors.ts'
import { counted } from '../core/text.ts'
import type { Assignment } from '../formats/assignment/assignment.ts'
import { worstFirst } from '../host/arena/records.ts'
import { type Standing, type Summary, summaryOf } from '../host/arena/summary.ts'
import { saveFile } from '../host/saving.ts'
import { inColumns } from './arena/columns.ts'
import { resultsFolderOf } from './arena/keeping.ts'
import { type PlanFlags, type Planning, planOf } from './arena/planning.ts'
import { playPlan } from './arena/playing.ts'
import { watchCommandOf } from './arena/watch.ts'
import { Workbench } from './arena/workbench.ts'
import { prepareMarksFolder, writeMarks } from './mark/folder.tsx'
import { type Marks, markOf, sumOf } from './mark/grading.ts'
import { gradescopeResultsOf, titleOf } from './mark/sheets.ts'
import { commandOf, readAssignment } from './mark/tasks.ts'
import { say, sayJson, warn } from './output.ts'

interface MarkFlags extends Pick<PlanFlags, 'secret' | 'sandbox' | 'results' | 'contest'> {
  readonly out?: string
  readonly gradescope?: string
  readonly jobs?: string
  readonly force?: boolean
  readonly json?: boolean
}

/** In the order in which they were entered, which is the same for every task. */
function standingsOf({ plan, rankings: [ranking] }: Summary): Standing[] {
  return plan.entrants.flatMap(({ bot }) => ranking.filter((standing) => standing.bot === bot))
}

function marksOf({ tasks }: Assignment, summaries: readonly Summary[]): Marks[] {
  const standings = summaries.map(standingsOf)
  return standings[0].map(({ bot, submission }, place) => {
    const marks = tasks.map((task, index) => markOf(task, standings[index][place]))
    const [points, mostPoints] = (['points', 'mostPoints'] as const).map((key) => sumOf(marks.map((each) => each[key])))
    return { bot: bot.name, origin: submission?.origin, points, mostPoints, tasks: marks }
  })
}

function ownLines({ title }: Assignment, marks: Marks, summaries: readonly Summary[]): string[] {
  const blocks = marks.tasks.map(({ name, points, mostPoints, remarks, next }, index) => {
    const { plan, rankings } = summaries[index]
    const [{ played, bot }] = rankings[0]
    const watch =
      next && bot.kind !== 'broken' ? [`Its worst game: ${watchCommandOf(plan, worstFirst(played)[0])}`] : []
    return ['', `${name}: ${points} of ${mostPoints}`, ...[...remarks, ...watch].map((line) => `  ${line}`)]
  })
  return [`${title}: ${marks.bot} has ${marks.points} of ${counted(marks.mostPoints, 'point')}`, ...blocks.flat()]
}

function classLines({ title, tasks }: Assignment, all: readonly Marks[], secret?: string): string[] {
  const rows = all.map((marks) => [
    ...marks.tasks.map(({ points, isWithinLuck }) => `${points}${isWithinLuck ? '~' : ' '}`),
    marks.points,
    titleOf(marks) + (marks.origin?.isLate ? ' (late)' : ''),
  ])
  return [
    `${title}, out of ${all[0].mostPoints}${secret ? `, secret ${secret}` : ''}`,
    '',
    ...inColumns([[...tasks.map((_, index) => `${index + 1} `), 'Total', 'Student'], ...rows]),
    '',
    ...tasks.map(({ name }, index) => `${index + 1}  ${name}`),
    ...(rows.flat().some((cell) => /\d~$/.test(String(cell))) ? ['~  within luck of the next step'] : []),
  ]
}

export async function mark(name: string, bot: string, flags: MarkFlags): Promise<void> {
  const { assignment, file } = readAssignment(name)
  const { out = 'marks', gradescope, force = false } = flags
  const results = resultsFolderOf(flags)
  await Workbench.run(flags.jobs, async (bench) => {
    // Every task is checked before any is played, and all have the first one's secret.
    const plannings: Planning[] = []
    let secret = flags.secret ?? (gradescope === undefined ? undefined : 'random')
    for (const [index, task] of assignment.tasks.entries()) {
      try {
        const command = commandOf(task, file)
        const all = { ...flags, ...command.flags, bot, secret, out, isOneSubmission: gradescope !== undefined }
        plannings.push(await planOf(command.words, all, bench, results))
        secret = plannings[0].plan.venues[0].setup.secret ?? 'none'
      } catch (error) {
        throw error instanceof InputError
          ? new InputError(`task ${index + 1}: ${error.message}`, { file: name })
          : error
      }
    }
    const [{ hasClass, plan }] = plannings
    if (hasClass) prepareMarksFolder(out, force)
    new Set(plannings.flatMap(({ notices }) => notices)).forEach((notice) => warn(notice))

    const summaries: Summary[] = []
    for (const { plan: unbuilt, ledger } of plannings) {
      const played = await playPlan(unbuilt, bench, { ledger, isQuiet: true })
      if (played.refusal) throw played.refusal
      if (bench.signal.aborted)
        return warn(`Stopped early, so there are no marks.${results ? '' : ' With --results it could go on.'}`)
      summaries.push(summaryOf(played.plan, played.finished))
    }
    const all = marksOf(assignment, summaries)
    const { secret: dice } = plan.venues[0].setup
    const objects = all.map((marks) => ({ ...marks, secret: dice }))
    if (flags.json) sayJson(hasClass ? objects : objects[0])
    else (hasClass ? classLines(assignment, all, dice) : ownLines(assignment, all[0], summaries)).forEach(say)
    if (hasClass) warn(`Wrote ${writeMarks(out, assignment, all).join(', ')}, and a page of feedback for each student.`)
    if (gradescope !== undefined) saveFile(gradescope, `${JSON.stringify(gradescopeResultsOf(all[0]), null, 2)}\n`)
  })
}
