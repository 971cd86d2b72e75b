import { InputError, messageOf } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import { counted, hashText } from '../../core/text.ts'
import { type Backup, makeBackup } from '../../formats/backup.ts'
import type { Highscore } from '../../formats/highscores/highscore-table.ts'
import { GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import type { Platform } from '../scene.ts'
import { scoreOfBest } from './bests.ts'
import { addAll, mergerOf } from './merging.ts'
import { type Settings, settingsOf } from './settings.ts'
import type { Storage } from './storage.ts'
import { GROUPS, type ScoreTables, type Store, type StoreKey } from './store.ts'
import { copyNameOf, gameOfTable, tableNamed, tableOf } from './tables.ts'

const SETTINGS_KEYS = ['settings', 'display'] as const
/** The table for the scores that a backup's better ones have pushed out of their own. */
const PUSHED_OUT = '-pushed-out'

/** A file in the data folder may have been given any name. */
function plainName(name: string): string {
  return /^[a-z\d][\w-]{0,150}$/i.test(name) ? name : `${/^[a-z]+/.exec(name)?.[0] ?? 'renamed'}-${hashText(name)}`
}

/** A path means nothing elsewhere, and a backup must not choose a file to write. So a save's score goes to its file's copy. */
function portable(key: string, text: string): string {
  const save = key.startsWith('save/') && text.includes('"file"') ? parseObject(text) : undefined
  const { table } = Object(save?.save)
  if (typeof table?.file !== 'string') return text
  Object.assign(table, { name: copyNameOf({ name: String(table.name), file: table.file }), file: undefined })
  return JSON.stringify(save)
}

/** Brings the copies of the highscore files in use up to date. A broken config must not stop a backup. */
async function copyScoreFiles({ storage, readContent }: Pick<Platform, 'storage' | 'readContent'>): Promise<void> {
  const copies = GAMES.filter(({ config }) => config).map(async (definition) =>
    storage.readScores(tableOf(resolveSetup({ game: definition.id }), await readContent(definition)), 'read'),
  )
  await Promise.allSettled(copies)
}

/** The text of a backup of everything. */
export async function backUp(platform: Pick<Platform, 'storage' | 'readContent'>): Promise<string> {
  await copyScoreFiles(platform)
  const { store } = platform.storage
  const texts: Record<string, string> = {}
  const tables: Record<string, readonly Highscore[]> = {}
  const keep = (name: string, text: string | undefined): void => {
    if (text !== undefined) texts[name] = portable(name, text)
  }
  for (const key of [...SETTINGS_KEYS, 'last-game'] as const) keep(key, store.read(key))
  for (const group of GROUPS)
    for (const id of store.idsOf(group)) keep(`${group}/${plainName(id)}`, store.read(`${group}/${id}`))
  for (const name of await store.tables.list())
    if (gameOfTable(name)) tables[plainName(name)] = (await store.tables.read({ name })).entries
  return makeBackup({ texts, tables })
}

/** Where a backup's text goes, if anywhere. Of two different saves or drafts with one name, both are kept. */
function placeFor(store: Store, key: StoreKey, text: string): StoreKey | undefined {
  const ours = store.read(key)
  if (ours === undefined) return key
  if (key.startsWith('best/')) return scoreOfBest(text) > scoreOfBest(ours) ? key : undefined
  if (portable(key, ours) === text || !/^(save|draft)\//.test(key)) return undefined
  return placeFor(store, `${key}-${hashText(text)}` as StoreKey, text)
}

/** Returns how many scores the table gained, and how many of its own it lost to the table beside it. */
async function mergeTable(tables: ScoreTables, name: string, theirs: readonly Highscore[]): Promise<[number, number]> {
  const { gained, pushedOut } = mergerOf((await tables.read({ name })).entries, theirs)
  if (pushedOut.length > 0) await mergeTable(tables, name + PUSHED_OUT, pushedOut)
  await addAll(tables, name, gained)
  return [gained.length, pushedOut.length]
}

/** The backup's settings, where none has been chosen here. Keys go together, since two actions could get the same one. */
function newSettings(store: Store, { texts }: Backup): Partial<Settings> {
  const joined = (read: (key: StoreKey) => string | undefined): Record<string, unknown> =>
    Object.assign({}, ...SETTINGS_KEYS.map((key) => parseObject(read(key) ?? '')))
  const [ours, theirs] = [joined((key) => store.read(key)), joined((key) => texts[key])]
  const usable = settingsOf(theirs)
  const missing = Object.entries(usable).filter(([name]) => name in theirs && !(name in ours))
  const { options, tables } = settingsOf(ours)
  return {
    ...Object.fromEntries(missing),
    options: { ...usable.options, ...options },
    tables: { ...usable.tables, ...tables },
  }
}

export interface Restored {
  /** What to tell the player. */
  readonly lines: string[]
  /** It is already stored. */
  readonly settings: Partial<Settings>
}

async function merge(storage: Storage, backup: Backup): Promise<Restored> {
  const { store } = storage
  const added: string[] = []
  const labels: Record<string, string> = {}
  let scores = 0
  for (const [key, stored] of Object.entries(backup.texts)) {
    const text = portable(key, stored)
    const place = !SETTINGS_KEYS.some((own) => own === key) && placeFor(store, key as StoreKey, text)
    if (!place) continue
    store.write(place, text)
    added.push(key.split('/')[0])
  }
  const change = newSettings(store, backup)
  for (const [name, entries] of Object.entries(backup.tables)) {
    const [gained, pushedOut] = await mergeTable(store.tables, name, entries)
    const definition = gameOfTable(name)
    scores += gained
    if (pushedOut > 0 && definition)
      labels[name + PUSHED_OUT] =
        `pushed out by a backup: ${tableNamed(name, definition, change.tables?.[name]).subtitle}`
  }
  const settings = { ...change, tables: { ...change.tables, ...labels } }
  const notices = await storage.changeSettings(settings)
  const nouns = { save: 'saved game', draft: 'level', day: 'daily result', best: 'best run' }
  const counts = GROUPS.map((group) => counted(added.filter((one) => one === group).length, nouns[group]))
  const gains = [counted(scores, 'score'), ...counts].filter((words) => !words.startsWith('0 '))
  const lines = [
    gains.length > 0
      ? `Added ${gains.join(', ')}.`
      : 'The backup has no game, score or level that is not here already.',
    'All that was here is kept.',
    ...(Object.keys(labels).length > 0 ? ['Scores that fell out of a top ten are in a table beside it.'] : []),
  ]
  return { lines: [...lines, ...notices], settings }
}

/** Adds what the backup has and the storage lacks. Doing it twice adds nothing more. */
export function restore(storage: Storage, backup: Backup): Promise<Restored> {
  return merge(storage, backup).catch((error) => {
    throw new InputError(
      `${messageOf(error)}. Only a part is restored, and nothing is lost: mend that, and restore it again`,
    )
  })
}
