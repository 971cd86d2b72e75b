import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Disk, DraftStore } from '../app/editor/workshop.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { extensionOf, stemOf } from '../formats/source.ts'
import { dataPath } from './data-folder.ts'
import { isFolder, listFolder, onFile, realPathOf, shortPath } from './files.ts'
import { readText } from './reading.ts'
import { saveFile } from './saving.ts'

const draftFileOf = (id: string): string => dataPath('drafts', `${id}.json`)

/** A pipe or a device is refused, since reading it could wait for ever, and it could not be saved. */
function readIfThere(file: string): string | undefined {
  const name = shortPath(file) || '.'
  const stats = onFile(name, 'read it', () => statSync(file, { throwIfNoEntry: false }))
  if (stats && !stats.isFile())
    throw new InputError(`this is ${stats.isDirectory() ? 'a folder, not a file' : 'not a plain file'}`, { file: name })
  return stats && readText(name, LIMITS.smallFileBytes)
}

export const draftFiles: DraftStore = {
  ids() {
    const names = isFolder(dataPath('drafts')) ? listFolder(dataPath('drafts')) : []
    return names.filter((name) => extensionOf(name) === '.json').map(stemOf)
  },
  fileOf: draftFileOf,
  read: (id) => readIfThere(draftFileOf(id)),
  write: (id, text) => saveFile(draftFileOf(id), text),
  remove(id) {
    if (existsSync(draftFileOf(id))) onFile(draftFileOf(id), 'remove it', () => rmSync(draftFileOf(id)))
  },
}

export const disk: Disk = {
  // No shell has seen a name that is typed into the editor.
  resolve: (file) => onFile(file, 'find it', () => realPathOf(file.replace(/^~(?=[\\/])/, homedir))),
  shorten: (file) => shortPath(file) || '.',
  read: readIfThere,
}

/** Replacing a file in one step would take no notice of its being read-only. */
export function saveLevel(file: string, text: string): void {
  if (existsSync(file)) onFile(shortPath(file), 'write it', () => accessSync(file, constants.W_OK))
  saveFile(shortPath(file), text)
}
