import { accessSync, constants, lstatSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError } from '../core/errors.ts'
import { makeReplay, type Replay } from '../formats/replay.ts'
import { onFile } from '../host/files.ts'
import { saveText } from '../host/saving.ts'

/** Checks now that the file can be written, and returns what saves the first game that ends to it. */
export function recordingTo(file: string, mayReplace = false): (replay: Replay) => string[] {
  if (file === '') throw new InputError('--record needs a file name')
  onFile(file, 'write it', () => {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new InputError('not a plain file', { file })
    if (lstatSync(file, { throwIfNoEntry: false }) && !mayReplace) {
      throw new InputError('the file exists: choose another name, or add --force to replace it', { file })
    }
    accessSync(dirname(file), constants.W_OK)
  })
  let isSaved = false
  return (replay) => {
    if (isSaved) return []
    saveText(file, makeReplay(replay))
    // A game left before its first tick does not use up the file.
    isSaved = replay.result.ticks > 0
    return [`Recorded ${file}`]
  }
}
