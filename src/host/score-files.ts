import { existsSync, lstatSync } from 'node:fs'
import type { EnteredScores, Scores } from '../app/storage/store.ts'
import { InputError, messageOf } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { type HighscoreReading, parseHighscores } from '../formats/highscores/highscore-parser.ts'
import type { TableId } from '../formats/highscores/highscore-table.ts'
import {
  DEFAULT_HIGHSCORE_FILE,
  type Highscore,
  makeHighscores,
  placeOf,
  withEntry,
} from '../formats/highscores/highscore-table.ts'
import { extensionOf, stemOf } from '../formats/text/source.ts'
import { dataPath } from './data-folder.ts'
import { isInside, listIfThere, shortPath } from './files.ts'
import { readText } from './reading.ts'
import { saveFile, setAside, withLock } from './saving.ts'

/** Changes nothing. */
export function inspectScoreFile(file: string): HighscoreReading {
  if (!existsSync(file)) return { entries: [], isForeign: false }
  try {
    return parseHighscores(readText(file, LIMITS.smallFileBytes))
  } catch (error) {
    // It is a folder, too large for a table, or not ours to read.
    return { entries: [], fault: error instanceof InputError ? error.reason : messageOf(error), isForeign: true }
  }
}

export function ownTableFile(name: string): string {
  return dataPath('scores', `${name}.json`)
}

export function listTables(): string[] {
  const files = listIfThere(dataPath('scores'))
  const names = files.filter((file) => extensionOf(file) === '.json').map(stemOf)
  return names.filter((name) => inspectScoreFile(ownTableFile(name)).entries.length > 0).sort()
}

/** The files that a table may use, best first. */
function* filesFor({ name, file }: TableId): Generator<string> {
  if (file !== undefined) {
    yield shortPath(file)
    const isLink = lstatSync(DEFAULT_HIGHSCORE_FILE, { throwIfNoEntry: false })?.isSymbolicLink()
    if (isInside('.', file) && !isLink) yield DEFAULT_HIGHSCORE_FILE
  }
  yield ownTableFile(name)
  for (let spare = 2; ; spare++) yield ownTableFile(`${name}-spare-${spare}`)
}

/** The table's file, passing over any that belongs to another program or cannot be read. Changes nothing. */
export function locateTable(table: TableId): { readonly file: string; readonly notices: string[] } {
  const files = filesFor(table)
  const wanted: string = files.next().value
  let file = wanted
  while (inspectScoreFile(file).isForeign) file = files.next().value
  if (file === wanted) return { file, notices: [] }
  return { file, notices: [`${wanted} is left alone (${inspectScoreFile(wanted).fault}): scores go to ${file}`] }
}

/** Under a lock: reads the file as it is now, sets it aside if it is invalid, and saves it with the entry, if any. */
function update(file: string, notices: string[], entry?: Highscore): Promise<EnteredScores> {
  return withLock(file, () => {
    const { entries: found, fault, isForeign } = inspectScoreFile(file)
    if (isForeign) throw new InputError(`it is left alone: ${fault}`, { file })
    if (fault !== undefined) notices.push(`${file} was not a valid table (${fault}), and is kept as ${setAside(file)}`)
    const entries = entry ? withEntry(found, entry) : found
    const place = entry ? placeOf(found, entry.score) : -1
    if (place >= 0 || !existsSync(file)) saveFile(file, makeHighscores(entries))
    return { entries, notices, place }
  })
}

/** Changes nothing. */
export function readScores(table: TableId): Scores {
  const { file, notices } = locateTable(table)
  const { entries, fault } = inspectScoreFile(file)
  if (fault === undefined) return { entries, notices }
  return { entries, notices: [...notices, `${file} is not a valid table (${fault}): these are its best valid entries`] }
}

export async function openScores(table: TableId): Promise<Scores> {
  const { file, notices } = locateTable(table)
  const { entries, fault } = inspectScoreFile(file)
  if (fault === undefined && existsSync(file)) return { entries, notices }
  return update(file, notices).catch((error) => ({ entries, notices: [...notices, messageOf(error)] }))
}

export async function addScore(table: TableId, entry: Highscore): Promise<EnteredScores> {
  const { file, notices } = locateTable(table)
  return update(file, notices, entry)
}
