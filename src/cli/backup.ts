import { existsSync } from 'node:fs'
import { backupName } from '../app/scenes/backup.ts'
import { backUp, restore } from '../app/storage/backups.ts'
import { Storage } from '../app/storage/storage.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { parseBackup } from '../formats/backup.ts'
import { readContent } from '../host/content.ts'
import { fileStore } from '../host/file-store.ts'
import { readText } from '../host/reading.ts'
import { saveFile } from '../host/saving.ts'
import { freeName } from './outlet.ts'
import { say } from './output.ts'

export async function backUpTo(file = freeName(backupName())): Promise<void> {
  if (existsSync(file)) throw new InputError('this exists already: choose another name', { file })
  saveFile(file, await backUp({ storage: new Storage(fileStore), readContent }))
  say(`Backed up to ${file}`)
}

export async function restoreFrom(file: string): Promise<void> {
  const backup = parseBackup(readText(file, LIMITS.largeFileBytes), file)
  for (const line of (await restore(new Storage(fileStore), backup)).lines) say(line)
}
