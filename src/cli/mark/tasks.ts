import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { BUILT_IN_BOTS, STAND_INS } from '../../bots/built-in.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { describeValue } from '../../core/text.ts'
import { type Assignment, type AssignmentTask, parseAssignment } from '../../formats/assignment/assignment.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { hasEqualTeams } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import { builtFile } from '../../host/built-file.ts'
import { isFolder, shortPath } from '../../host/files.ts'
import { readText } from '../../host/reading.ts'
import type { PlanFlags } from '../arena/planning.ts'
import { type Programme, programmeOf } from '../arena/programme.ts'

export interface Task {
  /** The same for tasks that play the same games. */
  readonly key: string
  readonly programme: Programme
  readonly flags: PlanFlags
}

/** A file, or the name of one that comes with Pacgum. */
export function readAssignment(name: string): { readonly assignment: Assignment; readonly file: string } {
  const shipped = builtFile(join('templates/assignments', `${name}.json`))
  const file = /^\w+$/.test(name) && (!existsSync(name) || isFolder(name)) && existsSync(shipped) ? shipped : name
  return { assignment: parseAssignment(readText(file, LIMITS.smallFileBytes), file), file }
}

/** What the arena would be told to play this task. */
export function commandOf(task: AssignmentTask, file: string): { readonly words: string[]; readonly flags: PlanFlags } {
  const { game, levels = [], options = {}, opponents, games, stopAfter, maxTicks, moveTimeout } = task
  const definition = definitionOf(game)
  const pathOf = (name: string): string => shortPath(resolve(dirname(file), name))
  const isBuiltIn = (name: string): boolean =>
    /^\d+$/.test(name) || (definition.builtInLevels?.() ?? []).some((level) => level.name === name)
  const level = levels.find(isBuiltIn)
  if (level !== undefined && levels.length > 1)
    throw new InputError(`a built-in level such as ${level} must be a task's only one`)
  const foreign = Object.keys(options).find((key) => !definition.options.some((option) => option.key === key))
  if (foreign !== undefined) throw new InputError(`the ${game} game does not take the option ${describeValue(foreign)}`)
  const chosen = resolveSetup({ ...options, game }).options
  const bots = opponents?.map((name) => (Object.hasOwn(BUILT_IN_BOTS, name) ? name : pathOf(name)))
  const numbers = Object.entries({ games, stopAfter, maxTicks, moveTimeout }).filter(([, value]) => value !== undefined)
  return {
    words: [game, ...(level === undefined ? levels.map(pathOf) : [])],
    flags: {
      // As text, since a flag that is `true` counts as not given.
      ...Object.fromEntries(Object.keys(options).map((key) => [key, String(chosen[key])])),
      ...Object.fromEntries(numbers.map(([key, value]) => [key, String(value)])),
      level,
      suite: levels.length > 1,
      // No mark may depend on a classmate.
      ...(hasEqualTeams(definition) ? { against: bots ?? [STAND_INS.team] } : { ghostBot: bots }),
    },
  }
}

/** A fault is said to be that task's. */
export async function tasksOf({ tasks }: Assignment, file: string): Promise<Task[]> {
  const read: Task[] = []
  for (const [index, task] of tasks.entries()) {
    try {
      const { words, flags } = commandOf(task, file)
      read.push({ key: JSON.stringify([words, flags]), programme: await programmeOf(words, flags), flags })
    } catch (error) {
      throw error instanceof InputError ? new InputError(`task ${index + 1}: ${error.message}`, { file }) : error
    }
  }
  return read
}
