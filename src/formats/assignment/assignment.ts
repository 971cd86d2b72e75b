import * as v from 'valibot'
import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { GAMES } from '../../games/catalogue.ts'
import { isRecord, parseLooseJson } from '../text/loose-json.ts'
import { whole } from '../text/shapes.ts'

const ASSIGNMENT_VERSION = 1
const MOST_TASKS = 100

const described = <Schema extends v.GenericSchema>(
  meaning: string,
  schema: Schema,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> =>
  v.pipe(schema, v.description(meaning))
const text = v.pipe(v.string(), v.minLength(1), v.maxLength(1000))
const number = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15))

const stepSchema = v.strictObject({
  points: described('what the task is worth at this step', v.pipe(number, v.minValue(0))),
  winRate: described(
    'the share of games to win, from 0 to 1; a draw counts half',
    v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  ),
  score: described('the mean score to reach', v.optional(number)),
})

const taskSchema = v.strictObject({
  name: described("the task's name, as text", text),
  game: described(`one of ${GAMES.map(({ id }) => id).join(', ')}`, v.picklist(GAMES.map(({ id }) => id))),
  levels: described('a list of level files, from this file, or of one built-in level', v.optional(v.array(text))),
  options: described(
    "an object with the game's options",
    v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  ),
  opponents: described(
    'a list of teams or ghost bots: built-in names, or files from this file',
    v.optional(v.pipe(v.array(text), v.minLength(1))),
  ),
  games: described('the number of seeds', v.optional(whole(1))),
  stopAfter: described('the number of levels that make a win', v.optional(whole(1))),
  maxTicks: described('the tick at which a game is unfinished', v.optional(whole(1))),
  moveTimeout: described('the milliseconds for a move', v.optional(whole(0))),
  steps: described(
    'a list of at least one { "winRate" or "score", "points" }',
    v.pipe(v.array(stepSchema), v.minLength(1)),
  ),
  hint: described('what to try, as text', v.optional(text)),
})

export const assignmentSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: described('the version of this format, which is 1', v.optional(whole(1))),
  title: described("the assignment's name, as text", text),
  tasks: described(
    `a list of 1 to ${MOST_TASKS} tasks`,
    v.pipe(v.array(taskSchema), v.minLength(1), v.maxLength(MOST_TASKS)),
  ),
})

export type Step = v.InferOutput<typeof stepSchema>
export type AssignmentTask = v.InferOutput<typeof taskSchema>
export type Assignment = v.InferOutput<typeof assignmentSchema>

const isUnknownKey = ({ expected }: v.BaseIssue<unknown>): boolean => expected === 'never'

function faultOf(issue: v.BaseIssue<unknown>): string {
  const path = issue.path?.map(({ key }) => key) ?? []
  const [, task, field, step] = path
  const places = [
    ...(typeof task === 'number' ? [`task ${task + 1}: `] : []),
    ...(field === 'steps' && typeof step === 'number' ? [`step ${step + 1}: `] : []),
  ]
  const { entries } = [assignmentSchema, taskSchema, stepSchema][places.length]
  const keys = Object.keys(entries)
    .filter((name) => name !== '$schema')
    .join(', ')
  const key = path.at(2 * places.length)
  if (isUnknownKey(issue)) return `${places.join('')}there is no key ${describeValue(key)}: choose from ${keys}`
  const meaning = typeof key === 'string' ? v.getDescription(Reflect.get(entries, key)) : undefined
  return places.join('') + (meaning ? `"${String(key)}" must be ${meaning}` : `it must be an object with ${keys}`)
}

export function parseAssignment(source: string, file: string): Assignment {
  const { value, repeatedKeys } = parseLooseJson(source, file)
  const refusal = (reason: string): InputError => new InputError(reason, { file })
  if (repeatedKeys.length > 0) throw refusal(`${describeValue(repeatedKeys[0])} is given twice`)
  if (isRecord(value) && Number(value.version) > ASSIGNMENT_VERSION)
    throw refusal(
      `it is of version ${describeValue(value.version)}, and this Pacgum reads ${ASSIGNMENT_VERSION}: update Pacgum`,
    )
  const result = v.safeParse(assignmentSchema, value)
  // A misspelt key explains the one that is then missing.
  if (!result.success) throw refusal(faultOf(result.issues.find(isUnknownKey) ?? result.issues[0]))
  const data = result.output
  for (const [index, { name, steps }] of data.tasks.entries()) {
    const step = steps.findIndex(({ winRate, score }) => winRate === undefined && score === undefined)
    if (step >= 0) throw refusal(`task ${index + 1}: step ${step + 1}: it needs a "winRate" or a "score"`)
    if (data.tasks.findIndex((other) => other.name === name) < index)
      throw refusal(`two tasks are called ${describeValue(name)}`)
  }
  return data
}
