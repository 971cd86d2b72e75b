import { InputError, messageOf } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'
import { makeReplay, type Replay } from '../../formats/replay/replay.ts'
import { addAll, mergerOf } from './merging.ts'
import { Saves } from './saves.ts'
import { makeSettings, type Settings, settingsOf } from './settings.ts'
import type { EnteredScores, Scores, Store, StoreKey } from './store.ts'
import { copyNameOf } from './tables.ts'

/** The settings that are stored under the key `display`. */
const DISPLAY = ['palette', 'motion']

/** What is kept for a player, and how, on any platform. Parsers are loaded late, so that the first frame does not wait for them. */
export class Storage {
  readonly store: Store
  readonly saves: Saves
  /** What the player should be told at the start. */
  readonly notices: string[] = []
  /** This window's own, which may be too large to store. */
  private lastReplay: Replay | undefined
  private lastEntry: Promise<unknown> = Promise.resolve()
  private lastCopy: Promise<unknown> = Promise.resolve()

  constructor(store: Store) {
    this.store = store
    this.saves = new Saves(store)
  }

  /** The game's save goes as soon as its score is safe, and no sooner. */
  addScore(table: TableId, entry: Highscore, saveId: string): Promise<EnteredScores> {
    const entered = this.copied(
      table,
      this.store.tables.add(table, entry, saveId, () => this.saves.remove(saveId)),
    )
    this.lastEntry = entered.catch(() => {})
    return entered
  }

  /** It waits for a score that is on its way, so that the next game's BEST counts that. */
  async readScores(table: TableId, how: 'read' | 'open'): Promise<Scores> {
    await this.lastEntry
    return this.copied(table, this.store.tables[how](table))
  }

  async readLastReplay(): Promise<Replay | null> {
    const text = this.lastReplay ? undefined : this.store.read('last-game')
    if (text === undefined) return this.lastReplay ?? null
    const { parseReplay } = await import('../../formats/replay/replay-parser.ts')
    try {
      return parseReplay(text)
    } catch (error) {
      throw new InputError(`the last game is kept as ${this.store.setAside('last-game')}: ${messageOf(error)}`)
    }
  }

  async writeLastReplay(replay: Replay): Promise<void> {
    this.lastReplay = replay
    this.store.write('last-game', makeReplay(replay))
  }

  readSettings(): Settings {
    return settingsOf({ ...this.openSettings('settings'), ...this.openSettings('display') })
  }

  /** Merges with them as they are stored now, which another window may have changed. Returns any notices. */
  async changeSettings(change: Partial<Settings>): Promise<string[]> {
    const notices: string[] = []
    const write = async (key: 'settings' | 'display'): Promise<void> => {
      const part = Object.entries(change).filter(([name]) => DISPLAY.includes(name) === (key === 'display'))
      if (part.length === 0) return
      await this.store.locked(key, () =>
        this.store.write(key, makeSettings(this.storedSettings(key, notices), Object.fromEntries(part))),
      )
    }
    await Promise.all([write('settings'), write('display')])
    return notices
  }

  /** Adds a file's scores to its copy. They are safe in the file, so a copy that fails is only tried again next time. */
  private async copied<Found extends Scores>({ name, file }: TableId, pending: Promise<Found>): Promise<Found> {
    const scores = await pending
    if (file === undefined) return scores
    const { tables } = this.store
    const copy = { name: copyNameOf({ name, file }) }
    const update = async (): Promise<void> =>
      addAll(tables, copy.name, mergerOf((await tables.read(copy)).entries, scores.entries).gained)
    await (this.lastCopy = this.lastCopy.then(update).catch(() => {}))
    return scores
  }

  /** Empty if they cannot be read, and the next change then says why. */
  private openSettings(key: StoreKey): Record<string, unknown> {
    try {
      return this.storedSettings(key, this.notices)
    } catch {
      return {}
    }
  }

  private storedSettings(key: StoreKey, notices: string[]): Record<string, unknown> {
    const stored = parseObject(this.store.read(key)?.trim() || '{}')
    if (!stored) notices.push(`Stored settings were damaged, and are kept as ${this.store.setAside(key)}`)
    return stored ?? {}
  }
}
