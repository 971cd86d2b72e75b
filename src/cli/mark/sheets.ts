// Marks in the forms that course sites and spreadsheets take.
import { basename } from 'node:path'
import type { Assignment } from '../../formats/assignment/assignment.ts'
import type { Student } from '../../host/submissions/sites.ts'
import { type CsvRow, csvFile } from '../arena/csv.ts'
import type { Marks } from './grading.ts'

export const SHEETS = ['grades.csv', 'canvas.csv', 'moodle.csv'] as const

const STUDENT_HEADS = ['Name', 'SID', 'Email', 'Late']
const TOTAL_HEADS = ['Total', 'Within luck of more', 'Fault', 'Feedback']
/** HTML's own signs, and those after a semicolon, before which the sheet would put an apostrophe. */
const ESCAPED_IN_COMMENT = /[&<]|(?<=[&<;][\s"=+\-@]*)[=+\-@]/g

export const titleOf = ({ bot }: Marks): string => basename(bot)

const studentsOf = (marks: Marks): readonly Student[] => marks.origin?.students ?? [{ name: titleOf(marks) }]

/** Moodle shows it as HTML. */
function commentOf({ tasks }: Marks): string {
  return tasks
    .flatMap(({ name, points, mostPoints, remarks }) => [`${name}: ${points} of ${mostPoints}`, ...remarks])
    .map((line) => line.replace(ESCAPED_IN_COMMENT, (sign) => `&#${sign.charCodeAt(0)};`))
    .join('<br>')
}

/** By their names. A site has one only if the download came from it. */
export function sheetsOf(
  { title, tasks }: Assignment,
  all: readonly Marks[],
  pages: readonly string[],
): Map<string, string> {
  const rowsFor = (
    site: string | undefined,
    rowOf: (student: Student, marks: Marks, index: number) => CsvRow,
  ): CsvRow[] =>
    all.flatMap((marks, index) =>
      !site || marks.origin?.site === site ? studentsOf(marks).map((student) => rowOf(student, marks, index)) : [],
    )
  const grades = rowsFor(undefined, ({ name, id, email }, marks, index) => [
    name,
    id,
    email,
    marks.origin?.isLate ? 'late' : '',
    ...marks.tasks.map(({ points }) => points),
    marks.points,
    marks.tasks.flatMap((task) => (task.isWithinLuck ? task.name : [])).join(', '),
    marks.fault,
    pages[index],
  ])
  const canvas = rowsFor('canvas', ({ name, id }, { points }) => [name, id, '', '', '', points])
  // Moodle wants the column of dates, and takes an empty one for a sheet that is not out of date.
  const moodle = rowsFor('moodle', ({ name, id }, marks) => [
    `Participant ${id}`,
    name,
    marks.points,
    '',
    commentOf(marks),
  ])
  const heads = [...STUDENT_HEADS, ...tasks.map(({ name }) => name), ...TOTAL_HEADS]
  const sheets = [
    [heads, ...grades],
    canvas.length > 0 && [
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', title],
      ['Points Possible', '', '', '', '', all[0].mostPoints],
      ...canvas,
    ],
    moodle.length > 0 && [
      ['Identifier', 'Full name', 'Grade', 'Last modified (grade)', 'Feedback comments'],
      ...moodle,
    ],
  ]
  return new Map(sheets.flatMap((rows, index) => (rows ? [[SHEETS[index], csvFile(rows)] as const] : [])))
}

/** The autograder's `results.json`. */
export function gradescopeResultsOf({ points, tasks }: Marks): object {
  return {
    score: points,
    // What the arena prints names the secret.
    stdout_visibility: 'hidden',
    tests: tasks.map(({ name, points: score, mostPoints, remarks }) => ({
      name,
      score,
      max_score: mostPoints,
      output: remarks.join('\n'),
      output_format: 'text',
      visibility: 'visible',
    })),
  }
}
