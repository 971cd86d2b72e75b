import { accessSync, constants, existsSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Disk } from '../app/editor/host.ts'
import { LIMITS } from '../core/limits.ts'
import { onFile, realPathOf, shortPath } from './files.ts'
import { readIfThere } from './reading.ts'
import { saveFile } from './saving.ts'

export const disk: Disk = {
  // No shell has seen a name that is typed into the editor.
  resolve: (file) => onFile(file, 'find it', () => realPathOf(file.replace(/^~(?=[\\/])/, homedir))),
  shorten: (file) => shortPath(file) || '.',
  read: (file) => readIfThere(file, LIMITS.smallFileBytes),
}

/** Replacing a file in one step would take no notice of its being read-only. */
export function saveLevel(file: string, text: string): void {
  if (existsSync(file)) onFile(shortPath(file), 'write it', () => accessSync(file, constants.W_OK))
  saveFile(shortPath(file), text)
}
