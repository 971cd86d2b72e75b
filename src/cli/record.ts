import { accessSync, closeSync, constants, openSync, statSync } from 'node:fs'
import { dirname, format, parse } from 'node:path'
import { InputError } from '../core/errors.ts'
import { makeReplay, type Replay } from '../formats/replay/replay.ts'
import { isTaken, onFile } from '../host/files.ts'
import { saveFile } from '../host/saving.ts'

/** Makes the file, unless somebody else has. */
function reserve(file: string): boolean {
  try {
    closeSync(openSync(file, 'wx'))
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    throw error
  }
}

function stampOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false })
  return stats && `${stats.ino} ${stats.mtimeMs}`
}

/**
 * Checks now that the file can be written, and returns what saves games to it. Once a game has the file, from this
 * process or another, the next gets NAME-2.replay and so on. A game that comes again keeps its own.
 */
export function recordingTo(file: string, mayReplace = false): (replay: Replay, gameId?: string) => string[] {
  if (file === '') throw new InputError('--record needs a file name')
  onFile(file, 'write it', () => {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new InputError('not a plain file', { file })
    if (isTaken(file) && !mayReplace) {
      throw new InputError('the file exists: choose another name, or add --force to replace it', { file })
    }
    accessSync(dirname(file), constants.W_OK)
  })
  const replaceable = stampOf(file)
  const files = new Map<string | undefined, string>()
  let spare: string | undefined
  const freeFile = (): string => {
    if (reserve(file) || (replaceable !== undefined && stampOf(file) === replaceable)) return file
    const { dir, name, ext } = parse(file)
    for (let number = 2; ; number++) {
      const numbered = format({ dir, name: `${name}-${number}`, ext })
      if (reserve(numbered)) return numbered
    }
  }
  return (replay, gameId) => {
    const target = files.get(gameId) ?? spare ?? onFile(file, 'write it', freeFile)
    // A game left before its first tick does not use up its file.
    spare = replay.result.ticks === 0 ? target : undefined
    if (!spare) files.set(gameId, target)
    saveFile(target, makeReplay(replay))
    return [`Recorded ${target}`]
  }
}
