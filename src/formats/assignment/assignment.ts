import * as z from 'zod/mini'
import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { GAMES } from '../../games/catalogue.ts'
import { isRecord, parseLooseJson } from '../text/loose-json.ts'

const ASSIGNMENT_VERSION = 1
const MOST_TASKS = 100

function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { description })
  return schema
}

const whole = (description: string, least = 1): z.ZodMiniOptional<z.ZodMiniInt> =>
  described(description, z.optional(z.int().check(z.minimum(least))))
const text = (): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(1000))

const stepSchema = z.strictObject({
  points: described('what the task is worth at this step', z.number().check(z.minimum(0))),
  winRate: described(
    'the share of games to win, from 0 to 1; a draw counts half',
    z.optional(z.number().check(z.minimum(0), z.maximum(1))),
  ),
  score: described('the mean score to reach', z.optional(z.number())),
})

const taskSchema = z.strictObject({
  name: described("the task's name, as text", text()),
  game: described(`one of ${GAMES.map(({ id }) => id).join(', ')}`, z.enum(GAMES.map(({ id }) => id))),
  levels: described('a list of level files, from this file, or of one built-in level', z.optional(z.array(text()))),
  options: described(
    "an object with the game's options",
    z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
  ),
  opponents: described(
    'a list of teams or ghost bots: built-in names, or files from this file',
    z.optional(z.array(text())),
  ),
  games: whole('the number of seeds'),
  stopAfter: whole('the number of levels that make a win'),
  maxTicks: whole('the tick at which a game is unfinished'),
  moveTimeout: whole('the milliseconds for a move', 0),
  steps: described(
    'a list of at least one { "winRate" or "score", "points" }',
    z.array(stepSchema).check(z.minLength(1)),
  ),
  hint: described('what to try, as text', z.optional(text())),
})

const assignmentSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: whole('the version of this format, which is 1'),
  title: described("the assignment's name, as text", text()),
  tasks: described(
    `a list of 1 to ${MOST_TASKS} tasks`,
    z.array(taskSchema).check(z.minLength(1), z.maxLength(MOST_TASKS)),
  ),
})

export type Step = z.infer<typeof stepSchema>
export type AssignmentTask = z.infer<typeof taskSchema>
export type Assignment = z.infer<typeof assignmentSchema>

/** For editors. The build writes it to dist/assignment.schema.json. */
export function assignmentJsonSchema(): object {
  return { ...z.toJSONSchema(assignmentSchema, { target: 'draft-7' }), allowComments: true, allowTrailingCommas: true }
}

function faultOf({ path, ...issue }: z.core.$ZodIssue): string {
  const [, task, field, step] = path
  const place = [
    typeof task === 'number' && `task ${task + 1}`,
    field === 'steps' && typeof step === 'number' && `step ${step + 1}`,
  ]
  const where = place.flatMap((part) => (part ? `${part}: ` : [])).join('')
  const { shape } = place[1] ? stepSchema : place[0] ? taskSchema : assignmentSchema
  const keys = Object.keys(shape)
    .filter((key) => key !== '$schema')
    .join(', ')
  if (issue.code === 'unrecognized_keys')
    return `${where}there is no key ${describeValue(issue.keys[0])}: choose from ${keys}`
  const key = path.at(2 * place.filter(Boolean).length)
  const meaning = typeof key === 'string' ? z.globalRegistry.get(Reflect.get(shape, key))?.description : undefined
  return meaning ? `${where}"${String(key)}" must be ${meaning}` : `${where}it must be an object with ${keys}`
}

export function parseAssignment(source: string, file: string): Assignment {
  const { value, repeatedKeys } = parseLooseJson(source, file)
  const refusal = (reason: string): InputError => new InputError(reason, { file })
  if (repeatedKeys.length > 0) throw refusal(`${describeValue(repeatedKeys[0])} is given twice`)
  if (isRecord(value) && Number(value.version) > ASSIGNMENT_VERSION)
    throw refusal(
      `it is of version ${describeValue(value.version)}, and this Pacgum reads ${ASSIGNMENT_VERSION}: update Pacgum`,
    )
  const { data, error } = assignmentSchema.safeParse(value)
  // A misspelt key explains the one that is then missing.
  if (!data) throw refusal(faultOf(error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0]))
  for (const [index, { name, steps }] of data.tasks.entries()) {
    const step = steps.findIndex(({ winRate, score }) => winRate === undefined && score === undefined)
    if (step >= 0) throw refusal(`task ${index + 1}: step ${step + 1}: it needs a "winRate" or a "score"`)
    if (data.tasks.findIndex((other) => other.name === name) < index)
      throw refusal(`two tasks are called ${describeValue(name)}`)
  }
  return data
}
