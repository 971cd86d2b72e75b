import { existsSync, readFileSync } from 'node:fs'
import { DEFAULT_SETTINGS, makeSettings, parseSettings, type Settings } from '../app/settings.ts'
import type { Content, Storage } from '../app/storage.ts'
import { makeReplay } from '../formats/replay.ts'
import type { GameDefinition } from '../games/definition.ts'
import { dataPath } from './data-folder.ts'

const LAST_GAME = 'last.replay'
const SETTINGS = 'settings.json'

export function readSettings(): Settings {
  try {
    return parseSettings(readFileSync(dataPath(SETTINGS), 'utf8'))
  } catch {
    return DEFAULT_SETTINGS
  }
}

/** Each part is loaded when it is first needed, so that the first frame does not wait for parsers. */
export function fileStorage(readContent: (definition: GameDefinition) => Promise<Content>): Storage {
  return {
    readContent,
    readScores: async (table) => (await import('./score-store.ts')).openScores(table),
    addScore: async (table, entry) => (await import('./score-store.ts')).addScore(table, entry),
    readLastReplay: async () =>
      existsSync(dataPath(LAST_GAME)) ? (await import('./replay-files.ts')).readReplay(dataPath(LAST_GAME)) : null,
    writeLastReplay: async (replay) => (await import('./saving.ts')).saveText(dataPath(LAST_GAME), makeReplay(replay)),
    writeSettings: async (settings) =>
      (await import('./saving.ts')).saveText(dataPath(SETTINGS), makeSettings(settings)),
  }
}
