import { InputError } from '../../core/errors.ts'
import { foldKey, isRecord, parseLooseJson, unquote } from '../text/loose-json.ts'
import { type Highscore, isValidName, TABLE_SIZE } from './highscore-table.ts'

export interface HighscoreReading {
  /** The best valid entries that the text held, in order. */
  readonly entries: Highscore[]
  /** Why the text is not a valid table, if it is not. */
  readonly fault?: string
  /** Whether it is plainly another program's file, to be left alone. */
  readonly isForeign: boolean
}

const MOST_FRAGMENTS = 1000

/** Keeps any other fields, such as a date, so that saving loses nothing. */
function readEntry(value: unknown): Highscore[] {
  if (!isRecord(value)) return []
  const spelled = Object.entries(value).map(([key, field]) => [
    /^(name|score)$/.test(foldKey(key)) ? foldKey(key) : key,
    field,
  ])
  const { name: padded, score: given, ...others } = Object.fromEntries(spelled) as Record<string, unknown>
  const score = unquote(given)
  const name = typeof padded === 'string' ? padded.trim() || padded : padded
  if (typeof name !== 'string' || !isValidName(name)) return []
  return typeof score === 'number' && Number.isInteger(score) && score >= 0 ? [{ name, score, ...others }] : []
}

function hasNameAndScore(value: unknown): boolean {
  const keys = isRecord(value) ? Object.keys(value).map(foldKey) : []
  return keys.includes('name') && keys.includes('score')
}

function best(entries: readonly Highscore[]): Highscore[] {
  return entries.toSorted((a, b) => b.score - a.score).slice(0, TABLE_SIZE)
}

/** The whole entries in a text that is cut short or damaged. */
function salvage(text: string): Highscore[] {
  return (text.match(/\{[^{}]*\}/g) ?? []).slice(0, MOST_FRAGMENTS).flatMap((fragment) => {
    try {
      return readEntry(parseLooseJson(fragment).value)
    } catch {
      return []
    }
  })
}

function faultOfList(list: readonly unknown[], entries: readonly Highscore[]): string | undefined {
  const invalid = list.findIndex((value) => readEntry(value).length === 0)
  if (invalid >= 0)
    return `entry ${invalid + 1} needs a name of 1 to 10 letters, digits and spaces, and a whole score from 0`
  if (list.length > TABLE_SIZE) return `it has more than ${TABLE_SIZE} entries`
  return entries.some((entry, index) => index > 0 && entry.score > entries[index - 1].score)
    ? 'it is not sorted by score'
    : undefined
}

export function parseHighscores(text: string): HighscoreReading {
  let value: unknown
  try {
    value = parseLooseJson(text).value
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { entries: best(salvage(text)), fault: error.message, isForeign: false }
  }
  if (value === undefined && text.trim() === '') return { entries: [], isForeign: false }
  if (Array.isArray(value)) {
    const entries = value.flatMap(readEntry)
    if (value.length === 0 || value.some(hasNameAndScore))
      return { entries: best(entries), fault: faultOfList(value, entries), isForeign: false }
  }
  const isBlank = value === undefined || value === null || (isRecord(value) && Object.keys(value).length === 0)
  return { entries: best(salvage(text)), fault: 'it is not a list of names and scores', isForeign: !isBlank }
}
