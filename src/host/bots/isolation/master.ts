import { existsSync, mkdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { isFolder, isInside, onFile } from '../../files.ts'
import { entrantAt } from '../entrants.ts'
import { isManifest } from '../manifest.ts'
import type { BotSpec, CopiedBot } from '../spec.ts'
import { copyEntrant } from './copies.ts'
import type { Master, Sandbox } from './places.ts'
import { copyIn } from './room.ts'

/** The bot in a file or a folder, to be played from copies. Nothing of it is read yet. */
export function copiedEntrant(path: string, sandbox?: Sandbox): CopiedBot {
  const folder = isFolder(path) ? resolve(path) : dirname(resolve(path))
  const isAlone = !isFolder(path) && !isManifest(basename(path))
  return { kind: 'copied', name: path, folder, sandbox, ...(isAlone && { file: basename(path) }) }
}

export const masterIn = (scratch: string): string => join(scratch, 'master')

function packagesAbove(folder: string): string | undefined {
  const packages = join(folder, 'node_modules')
  if (existsSync(packages)) return realpathSync(packages)
  return dirname(folder) === folder ? undefined : packagesAbove(dirname(folder))
}

/** Copies it into an empty folder, and finds the bot in the copy, where no link leads out. */
export function makeMaster(bot: CopiedBot, scratch: string): { readonly master: Master; readonly spec: BotSpec } {
  const { name, folder = resolve(), file, command, sandbox } = bot
  if (!file && isInside(folder, homedir()))
    throw new InputError('it needs a folder of its own, and not one that holds your home')
  const root = masterIn(scratch)
  const main = join(copyIn(root), file ?? '')
  mkdirSync(dirname(main), { recursive: true })
  onFile(file ?? basename(folder), 'copy it', () => copyEntrant(realpathSync(join(folder, file ?? '')), main))
  const spec: BotSpec = command ? { kind: 'program', name, launch: command } : entrantAt(main)
  const cwd = relative(copyIn(root), spec.folder ?? main)
  // By its name, which is where it was handed in, even if it has been unpacked elsewhere.
  const packages = packagesAbove(dirname(command ? folder : resolve(name)))
  return { master: { root, cwd, packages, sandbox }, spec }
}
