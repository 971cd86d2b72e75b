import { counted } from '../../core/text.ts'
import type { Assignment } from '../../formats/assignment/assignment.ts'
import { worstFirst } from '../../host/arena/records.ts'
import type { Summary } from '../../host/arena/summary.ts'
import { inColumns } from '../arena/columns.ts'
import { watchCommandOf } from '../arena/watch.ts'
import type { Marks } from './grading.ts'
import { titleOf } from './sheets.ts'

export function ownLines({ title }: Assignment, marks: Marks, summaries: readonly Summary[]): string[] {
  const blocks = marks.tasks.map(({ name, points, mostPoints, remarks, next }, index) => {
    const { plan, rankings } = summaries[index]
    const [{ played, bot }] = rankings[0]
    const command = next && bot.kind !== 'broken' && watchCommandOf(plan, worstFirst(played)[0])
    const watch = command ? [`Its worst game: ${command}`] : []
    return ['', `${name}: ${points} of ${mostPoints}`, ...[...remarks, ...watch].map((line) => `  ${line}`)]
  })
  return [`${title}: ${marks.bot} has ${marks.points} of ${counted(marks.mostPoints, 'point')}`, ...blocks.flat()]
}

export function classLines({ title, tasks }: Assignment, all: readonly Marks[], secret?: string): string[] {
  const rows = all.map((marks) => [
    ...marks.tasks.map(({ points, isWithinLuck }) => `${points}${isWithinLuck ? '~' : ' '}`),
    `${marks.points}${marks.fault ? '!' : ' '}`,
    titleOf(marks) + (marks.origin?.isLate ? ' (late)' : ''),
  ])
  return [
    `${title}, out of ${all[0].mostPoints}${secret ? `, secret ${secret}` : ''}`,
    '',
    ...inColumns([[...tasks.map((_, index) => `${index + 1} `), 'Total ', 'Student'], ...rows]),
    '',
    ...tasks.map(({ name }, index) => `${index + 1}  ${name}`),
    ...(rows.flat().some((cell) => /\d~$/.test(String(cell))) ? ['~  within luck of the next step'] : []),
    ...all.flatMap((marks) => (marks.fault ? `!  ${titleOf(marks)}: ${marks.fault}` : [])),
  ]
}
