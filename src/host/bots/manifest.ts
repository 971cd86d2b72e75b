import { join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { describeValue } from '../../core/text.ts'
import { foldKey, isRecord, parseLooseJson } from '../../formats/loose-json.ts'
import { readText } from '../reading.ts'

export const MANIFEST = 'pacgum.json'
const SHAPE = '{ "build": "make", "run": "./bot" }'

/** Command lines for the system's shell, run in the bot's folder. */
export interface Manifest {
  readonly build?: string
  readonly run: string
}

export function readManifest(folder: string): Manifest {
  const refuse = (reason: string): InputError => new InputError(`${reason}, as in ${SHAPE}`, { file: MANIFEST })
  const { value } = parseLooseJson(readText(join(folder, MANIFEST), LIMITS.smallFileBytes), MANIFEST)
  const commands = new Map<string, string>()
  for (const [key, command] of Object.entries(isRecord(value) ? value : {})) {
    if (!['build', 'run'].includes(foldKey(key))) throw refuse(`${describeValue(key)} is neither "build" nor "run"`)
    if (command === null) continue
    if (typeof command !== 'string' || command.includes('\0')) throw refuse(`"${key}" must be a command`)
    if (command.trim() !== '') commands.set(foldKey(key), command)
  }
  const run = commands.get('run')
  if (run === undefined) throw refuse('it needs a command to "run"')
  return { build: commands.get('build'), run }
}
