import { statSync } from 'node:fs'
import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { DANGER_MEASURES } from '../bots/danger/map.ts'
import { InputError } from '../core/errors.ts'
import { wholeNumberOf } from '../core/text.ts'
import { type Entrants, entrantAt, entrantsIn, KNOWN_FILES } from '../host/bots/entrants.ts'
import type { BotOptions } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { isFolder, onFile } from '../host/files.ts'

/** The longest that a timer can wait. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** The bot flags as typed. */
export interface BotFlags {
  readonly bot?: string | readonly string[]
  readonly botCmd?: string | readonly string[]
  readonly dangerMap?: string
  readonly moveTimeout?: string
  readonly startTimeout?: string
  readonly keepState?: boolean
}

const isBuiltIn = (name: string): boolean => Object.hasOwn(BUILT_IN_BOTS, name)

/** Whether a value of `--bot` is a folder, and not a built-in bot that has a folder's name. */
export function namesFolder(value: string): boolean {
  return !isBuiltIn(value) && isFolder(value)
}

function specOfBot(path: string): BotSpec {
  if (isBuiltIn(path)) return { kind: 'built-in', name: path }
  if (!onFile(path, 'read it', () => statSync(path, { throwIfNoEntry: false }))) {
    if (/[./\\]/.test(path)) throw new InputError('no such file', { file: path })
    const names = Object.keys(BUILT_IN_BOTS).join(', ')
    throw new InputError(`there is no bot called "${path}": choose ${names}, or give a bot's file or folder`)
  }
  try {
    return entrantAt(path)
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file: path }) : error
  }
}

function specOfCommand(command: string): BotSpec {
  if (command.trim() === '') throw new InputError('--bot-cmd needs a command, such as "python3 bot.py"')
  return { kind: 'program', name: command, launch: { program: command } }
}

function entrantsOfBot(path: string, outputs: readonly string[]): Entrants {
  if (!namesFolder(path)) return { specs: [specOfBot(path)], skipped: [] }
  const entrants = entrantsIn(path, outputs)
  if (entrants.specs.length > 0) return entrants
  throw new InputError(`the folder holds no bot: neither ${KNOWN_FILES} nor a subfolder`, { file: path })
}

/** Every bot that the flags name. A folder stands for all the bots in it, but for the `outputs` of this command. */
export function entrantsOf({ bot = [], botCmd = [] }: BotFlags, outputs: readonly string[]): Entrants {
  const named = [bot].flat().map((path) => entrantsOfBot(path, outputs))
  return {
    specs: [...named.flatMap(({ specs }) => specs), ...[botCmd].flat().map(specOfCommand)],
    skipped: named.flatMap(({ skipped }) => skipped),
  }
}

/** For a command that plays one game: its bot, if it has one. A folder is one bot. */
export function botSpecOf({ bot = [], botCmd = [] }: BotFlags): BotSpec | undefined {
  const specs = [...[bot].flat().map(specOfBot), ...[botCmd].flat().map(specOfCommand)]
  if (specs.length > 1) throw new InputError('only one bot can play a game: `pacgum arena` compares several')
  return specs.at(0)
}

export function botSettingsOf({ dangerMap, moveTimeout, startTimeout, keepState }: BotFlags): BotOptions {
  const measure = DANGER_MEASURES.find((name) => name === dangerMap)
  if (dangerMap !== undefined && !measure) {
    throw new InputError(`--danger-map must be one of ${DANGER_MEASURES.join(', ')}, not "${dangerMap}"`)
  }
  const msOf = (flag: string, text?: string): number | undefined =>
    text === undefined ? undefined : wholeNumberOf(flag, text, 0, MAX_TIMEOUT_MS)
  return {
    dangerMap: measure,
    moveTimeout: msOf('--move-timeout', moveTimeout),
    startTimeout: msOf('--start-timeout', startTimeout),
    keepState,
  }
}
