import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { DANGER_MEASURES } from '../bots/danger/map.ts'
import { InputError } from '../core/errors.ts'
import { wholeNumberOf } from '../core/text.ts'
import type { BotSpec, HostSettings } from '../host/bots/open.ts'
import { isFolder, listFolder, onFile } from '../host/files.ts'

const MODULE_FILE = /\.[cm]?js$/i
/** The longest that a timer can wait. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** The bot flags as typed. */
export interface BotFlags {
  readonly bot?: string | readonly string[]
  readonly botCmd?: string | readonly string[]
  readonly dangerMap?: string
  readonly moveTimeout?: string
}

function moduleSpec(path: string): BotSpec {
  return { kind: 'module', name: path, path: resolve(path) }
}

function specsInFolder(folder: string): BotSpec[] {
  const files = listFolder(folder)
    .map((name) => join(folder, name))
    .filter((path) => MODULE_FILE.test(path) && !isFolder(path))
  if (files.length === 0) throw new InputError('the folder holds no .js or .mjs bot', { file: folder })
  return files.sort().map(moduleSpec)
}

function specsOfBot(path: string): BotSpec[] {
  if (Object.hasOwn(BUILT_IN_BOTS, path)) return [{ kind: 'built-in', name: path }]
  const stats = onFile(path, 'read it', () => statSync(path, { throwIfNoEntry: false }))
  if (stats?.isDirectory()) return specsInFolder(path)
  if (stats?.isFile() && MODULE_FILE.test(path)) return [moduleSpec(path)]
  if (stats)
    throw new InputError('--bot takes a .js or .mjs module: run any other program with --bot-cmd', { file: path })
  if (MODULE_FILE.test(path)) throw new InputError('no such file', { file: path })
  const names = Object.keys(BUILT_IN_BOTS).join(', ')
  throw new InputError(`there is no bot called "${path}": choose ${names}, or give the path of a .js module`)
}

function specOfCommand(command: string): BotSpec {
  if (command.trim() === '') throw new InputError('--bot-cmd needs a command, such as "python3 bot.py"')
  return { kind: 'command', name: command, command }
}

/** Every bot that the flags name. A folder stands for its modules. */
export function botSpecsOf({ bot = [], botCmd = [] }: BotFlags): BotSpec[] {
  return [...[bot].flat().flatMap(specsOfBot), ...[botCmd].flat().map(specOfCommand)]
}

/** For a command that plays one game: its bot, if it has one. */
export function botSpecOf(flags: BotFlags): BotSpec | undefined {
  const specs = botSpecsOf(flags)
  if (specs.length > 1) throw new InputError('only one bot can play a game: `pacgum arena` compares several')
  return specs.at(0)
}

export function botSettingsOf({ dangerMap, moveTimeout }: BotFlags): HostSettings {
  const measure = DANGER_MEASURES.find((name) => name === dangerMap)
  if (dangerMap !== undefined && !measure) {
    throw new InputError(`--danger-map must be one of ${DANGER_MEASURES.join(', ')}, not "${dangerMap}"`)
  }
  return {
    dangerMap: measure,
    moveTimeout:
      moveTimeout === undefined ? undefined : wholeNumberOf('--move-timeout', moveTimeout, 0, MAX_TIMEOUT_MS),
  }
}
