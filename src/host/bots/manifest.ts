import { join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { describeValue } from '../../core/text.ts'
import { foldKey, isRecord, parseLooseJson } from '../../formats/text/loose-json.ts'
import { listFolder } from '../files.ts'
import { readText } from '../reading.ts'

export const MANIFEST = 'pacgum.json'
const SHAPE = '{ "build": "make", "run": "./bot" }'

/** Command lines for the system's shell, run in the bot's folder. */
export interface Manifest {
  readonly build?: string
  readonly run: string
}

/** In any letter case, as on the student's Windows or macOS. */
export const isManifest = (name: string): boolean => name.toLowerCase() === MANIFEST

/** The path of a folder's manifest, if it has one. */
export function manifestIn(folder: string): string | undefined {
  const names = listFolder(folder).filter(isManifest)
  const name = names.includes(MANIFEST) ? MANIFEST : names.at(0)
  return name && join(folder, name)
}

export function readManifest(path: string): Manifest {
  const refuse = (reason: string): InputError => new InputError(reason, { file: MANIFEST })
  const misshapen = (reason: string): InputError => refuse(`${reason}, as in ${SHAPE}`)
  const { value, repeatedKeys } = parseLooseJson(readText(path, LIMITS.smallFileBytes), MANIFEST)
  const commands = new Map<string, string | undefined>()
  for (const [given, command] of Object.entries(isRecord(value) ? value : {})) {
    const key = foldKey(given)
    if (key !== 'build' && key !== 'run') throw misshapen(`${describeValue(given)} is neither "build" nor "run"`)
    if (commands.has(key) || repeatedKeys.includes(given))
      throw refuse(`"${key}" is given twice: join commands with &&`)
    if (command !== null && typeof command !== 'string') throw misshapen(`"${key}" must be a command`)
    // In JSON, the path target\release\bot holds a carriage return and a backspace.
    if (/(?!\n)\p{Cc}/u.test(command ?? ''))
      throw refuse(`"${key}" holds a control character: in a path, write / or \\\\`)
    commands.set(key, command?.trim() ? command : undefined)
  }
  const run = commands.get('run')
  if (run === undefined) throw misshapen('it needs a command to "run"')
  return { build: commands.get('build'), run }
}
