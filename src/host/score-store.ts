import { accessSync, constants, existsSync, lstatSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Scores, TableId } from '../app/storage.ts'
import { InputError, messageOf } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { type HighscoreReading, parseHighscores } from '../formats/highscore-parser.ts'
import {
  DEFAULT_HIGHSCORE_FILE,
  type Highscore,
  makeHighscores,
  placeOf,
  withEntry,
} from '../formats/highscore-table.ts'
import { dataPath } from './data-folder.ts'
import { fileError, isFolder, onFile } from './files.ts'
import { readText } from './reading.ts'
import { saveText } from './saving.ts'

// A lock left by a killed process is taken over after `stale`; the retries outlast that.
const LOCKING = { stale: 5000, retries: { retries: 300, factor: 1.2, minTimeout: 5, maxTimeout: 50, randomize: true } }

/** Changes nothing. */
export function inspectScoreFile(file: string): HighscoreReading {
  if (!existsSync(file)) return { entries: [], isForeign: false }
  try {
    return parseHighscores(readText(file, LIMITS.smallFileBytes))
  } catch (error) {
    // No table is a folder or that large.
    const isForeign = isFolder(file) || statSync(file).size > LIMITS.smallFileBytes
    return { entries: [], fault: error instanceof InputError ? error.reason : messageOf(error), isForeign }
  }
}

/** The table's file, passing over any that belongs to another program. Changes nothing. */
export function locateTable({ name, file }: TableId): { readonly file: string; readonly notices: string[] } {
  const own = dataPath('scores', `${name}.json`)
  const isPlain = lstatSync(DEFAULT_HIGHSCORE_FILE, { throwIfNoEntry: false })?.isSymbolicLink() !== true
  const candidates = file === undefined ? [] : [file, ...(isPlain ? [DEFAULT_HIGHSCORE_FILE] : [])]
  const found = candidates.find((candidate) => !inspectScoreFile(candidate).isForeign) ?? own
  if (file === undefined || found === file) return { file: found, notices: [] }
  return { file: found, notices: [`${file} is left alone, as ${inspectScoreFile(file).fault}: scores go to ${found}`] }
}

function setAside(file: string): string {
  for (let number = 0; ; number++) {
    const backup = `${file}.bak${number === 0 ? '' : `.${number}`}`
    if (lstatSync(backup, { throwIfNoEntry: false })) continue
    onFile(file, 'move it aside', () => renameSync(file, backup))
    return backup
  }
}

async function withLock<Value>(file: string, work: () => Value): Promise<Value> {
  const { lock } = await import('proper-lockfile')
  try {
    mkdirSync(dirname(file), { recursive: true })
    // Or a read-only folder would use up every retry first.
    accessSync(dirname(file), constants.W_OK)
    const release = await lock(file, { ...LOCKING, realpath: false, onCompromised: () => {} })
    try {
      return work()
    } finally {
      await release().catch(() => {})
    }
  } catch (error) {
    throw fileError(file, 'write it', error)
  }
}

/** Under a lock: reads the file as it is now, sets it aside if it is invalid, and saves it with the entry, if any. */
async function update(
  file: string,
  notices: string[],
  entry?: Highscore,
): Promise<Scores & { readonly place: number }> {
  return withLock(file, () => {
    const { entries: found, fault } = inspectScoreFile(file)
    if (fault !== undefined) notices.push(`${file} was not a valid table (${fault}), and is kept as ${setAside(file)}`)
    const entries = entry ? withEntry(found, entry) : found
    const place = entry ? placeOf(found, entry.score) : -1
    if (place >= 0 || !existsSync(file)) saveText(file, makeHighscores(entries))
    return { entries, notices, place }
  })
}

export async function openScores(table: TableId): Promise<Scores> {
  const { file, notices } = locateTable(table)
  const { entries, fault } = inspectScoreFile(file)
  if (fault === undefined && existsSync(file)) return { entries, notices }
  return update(file, notices).catch((error) => ({ entries, notices: [...notices, messageOf(error)] }))
}

export async function addScore(table: TableId, entry: Highscore): Promise<Scores & { readonly place: number }> {
  const { file, notices } = locateTable(table)
  return update(file, notices, entry)
}
