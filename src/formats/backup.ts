import * as v from 'valibot'
import { InputError } from '../core/errors.ts'
import { parseObject } from '../core/json.ts'
import { LIMITS } from '../core/limits.ts'
import { hashText } from '../core/text.ts'
import { type Highscore, isValidName, TABLE_SIZE } from './highscores/highscore-table.ts'
import { checkJsonLimits } from './text/json-limits.ts'
import { count, examine, matching } from './text/shapes.ts'
import { checkText, sizeError, withoutByteOrderMark } from './text/source.ts'

const BACKUP_FORMAT = 'pacgum-backup'
const BACKUP_VERSION = 1
const MOST_TEXTS = 20_000
const MOST_TABLES = 2000

/** All that a player has stored. */
export interface Backup {
  /** Each as it is stored, by its key. */
  readonly texts: Readonly<Record<string, string>>
  readonly tables: Readonly<Record<string, readonly Highscore[]>>
}

// Keys and the names of tables become the names of files.
const key = matching(/^(settings|display|last-game|(save|draft|day|best)\/\w[\w-]{0,199})$/)
const entry = v.looseObject({
  name: v.pipe(
    v.string(),
    v.check((name) => isValidName(name)),
  ),
  score: count,
})
const backupSchema = v.object({
  texts: v.record(key, v.string()),
  tables: v.record(matching(/^[a-z][\w-]{0,199}$/i), v.pipe(v.array(entry), v.maxLength(TABLE_SIZE))),
})

const sumOf = (texts: unknown, tables: unknown): string => hashText(JSON.stringify([texts, tables]))

function checkCounts(texts: unknown, tables: unknown, file?: string): void {
  if (Object.keys(Object(texts)).length > MOST_TEXTS || Object.keys(Object(tables)).length > MOST_TABLES)
    throw new InputError(`a backup holds at most ${MOST_TABLES} tables and ${MOST_TEXTS} other things`, { file })
}

/** Throws an InputError if it would be too large to restore. */
export function makeBackup({ texts, tables }: Backup): string {
  const fields = { format: BACKUP_FORMAT, version: BACKUP_VERSION, sum: sumOf(texts, tables), tables, texts }
  const text = `${JSON.stringify(fields, null, 1)}\n`
  checkCounts(texts, tables)
  if (new Blob([text]).size > LIMITS.largeFileBytes) throw sizeError(LIMITS.largeFileBytes, 'the backup')
  return text
}

/** Throws an InputError. */
export function parseBackup(text: string, file?: string): Backup {
  const refusal = (reason: string): InputError => new InputError(reason, { file })
  checkText(text, LIMITS.largeFileBytes, file)
  checkJsonLimits(text, LIMITS.largeFileValues, file)
  const json = parseObject(withoutByteOrderMark(text))
  if (!json && text.slice(0, 200).includes(BACKUP_FORMAT)) throw refusal('the backup is cut short or damaged')
  if (json?.format !== BACKUP_FORMAT) throw refusal('this is not a Pacgum backup')
  const { version, sum, texts, tables } = json
  if (Number(version) > BACKUP_VERSION) throw refusal('the backup is from a later Pacgum: update it to restore this')
  checkCounts(texts, tables, file)
  const { data } = examine(backupSchema, json)
  if (!data || version !== BACKUP_VERSION || sum !== sumOf(texts, tables))
    throw refusal('the backup has been changed or damaged since it was made')
  return data
}
