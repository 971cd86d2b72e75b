import { existsSync } from 'node:fs'
import { DEFAULT_SETTINGS, makeSettings, type Settings, settingsOf } from '../app/settings.ts'
import type { Content, Storage } from '../app/storage.ts'
import { parseObject } from '../core/json.ts'
import { LIMITS } from '../core/limits.ts'
import { makeReplay } from '../formats/replay.ts'
import type { GameDefinition } from '../games/definition.ts'
import { dataPath } from './data-folder.ts'
import { readText } from './reading.ts'
import { SaveFiles } from './save-files.ts'
import { saveFile, setAside, withLock } from './saving.ts'

const LAST_GAME = 'last.replay'
const SETTINGS = 'settings.json'

/** Undefined if the file is damaged. */
function storedSettings(file: string): Record<string, unknown> | undefined {
  return existsSync(file) ? parseObject(readText(file, LIMITS.smallFileBytes).trim() || '{}') : {}
}

export function readSettings(): Settings {
  try {
    return settingsOf(storedSettings(dataPath(SETTINGS)) ?? {})
  } catch {
    // The next change says why it cannot be read.
    return DEFAULT_SETTINGS
  }
}

function changeSettings(change: Partial<Settings>): Promise<string[]> {
  const file = dataPath(SETTINGS)
  return withLock(file, () => {
    const stored = storedSettings(file)
    const notices = stored ? [] : [`${file} was not a JSON object, and is kept as ${setAside(file)}`]
    saveFile(file, makeSettings(stored ?? {}, change))
    return notices
  })
}

/** The parsers are loaded when they are first needed, so that the first frame does not wait for them. */
export function fileStorage(readContent: (definition: GameDefinition) => Promise<Content>): Storage {
  const saves = new SaveFiles()
  const scores = (): Promise<typeof import('./score-store.ts')> => import('./score-store.ts')
  // A change that has to wait for the lock must not be overtaken by a later one.
  let lastChange: Promise<unknown> = Promise.resolve()
  return {
    saves,
    readContent,
    listTables: async () => (await scores()).listTables(),
    readScores: async (table) => (await scores()).readScores(table),
    openScores: async (table) => (await scores()).openScores(table),
    async addScore(table, entry, saveId) {
      const entered = await (await scores()).addScore(table, entry)
      await saves.remove(saveId)
      return entered
    },
    readLastReplay: async () =>
      existsSync(dataPath(LAST_GAME)) ? (await import('./replay-files.ts')).readReplay(dataPath(LAST_GAME)) : null,
    writeLastReplay: async (replay) => saveFile(dataPath(LAST_GAME), makeReplay(replay)),
    changeSettings(change) {
      const changed = lastChange.then(() => changeSettings(change))
      lastChange = changed.catch(() => {})
      return changed
    },
  }
}
