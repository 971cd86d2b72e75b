import { InputError, messageOf } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'
import { makeReplay, type Replay } from '../../formats/replay/replay.ts'
import { Saves } from './saves.ts'
import { makeSettings } from './settings.ts'
import type { EnteredScores, Store, StoreKey } from './store.ts'

/** What is kept for a player, and how, on any platform. Parsers are loaded late, so that the first frame does not wait for them. */
export class Storage {
  readonly store: Store
  readonly saves: Saves
  /** What the player should be told at the start. */
  readonly notices: string[] = []
  /** This window's own, which may be too large to store. */
  private lastReplay: Replay | undefined

  constructor(store: Store) {
    this.store = store
    this.saves = new Saves(store)
  }

  /** The game's save goes as soon as its score is safe, and no sooner. */
  addScore(table: TableId, entry: Highscore, saveId: string): Promise<EnteredScores> {
    return this.store.tables.add(table, entry, saveId, () => this.saves.remove(saveId))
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

  /** Empty if they cannot be read, and the next change then says why. */
  openSettings(key: 'settings' | 'display'): Record<string, unknown> {
    try {
      return this.storedSettings(key, this.notices)
    } catch {
      return {}
    }
  }

  /** Merges with them as they are stored now, which another window may have changed. Returns any notices. */
  changeSettings(key: 'settings' | 'display', change: object): Promise<string[]> {
    return this.store.locked(key, () => {
      const notices: string[] = []
      this.store.write(key, makeSettings(this.storedSettings(key, notices), change))
      return notices
    })
  }

  private storedSettings(key: StoreKey, notices: string[]): Record<string, unknown> {
    const stored = parseObject(this.store.read(key)?.trim() || '{}')
    if (!stored) notices.push(`Stored settings were damaged, and are kept as ${this.store.setAside(key)}`)
    return stored ?? {}
  }
}
