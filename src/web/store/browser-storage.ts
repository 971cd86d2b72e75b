import { makeSettings, type Settings, settingsOf } from '../../app/settings.ts'
import type { Content, EnteredScores, Scores, Storage } from '../../app/storage.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import type { Highscore, TableId } from '../../formats/highscore-table.ts'
import { makeReplay, type Replay } from '../../formats/replay.ts'
import { parseReplay } from '../../formats/replay-parser.ts'
import type { GameDefinition } from '../../games/definition.ts'
import type { OwnFiles } from '../files/own-files.ts'
import { readServerScores } from '../files/server.ts'
import { type Display, displayOf } from './display.ts'
import { draftShelf } from './draft-shelf.ts'
import { Outbox } from './outbox.ts'
import { SaveShelf } from './save-shelf.ts'
import { ScoreShelf } from './score-shelf.ts'
import { Shelf } from './shelf.ts'

const SETTINGS = 'settings'
const DISPLAY = 'display'
const LAST_GAME = 'last-game'

/** Every write is done by the time its call returns, so that one made as the tab closes still counts. */
export class BrowserStorage implements Storage {
  /** What the player should be told at the start. */
  readonly notices: string[] = []
  private readonly shelf = new Shelf()
  private readonly scores = new ScoreShelf(this.shelf)
  readonly saves = new SaveShelf(this.shelf)
  readonly drafts = draftShelf(this.shelf)
  private readonly outbox = new Outbox(this.shelf)
  private readonly files: OwnFiles
  /** This tab's own, which may be too large to store. */
  private lastReplay: Replay | undefined

  constructor(files: OwnFiles) {
    this.files = files
    if (this.shelf.isBlocked) this.notices.push('This browser blocks storage, so scores last until the page closes.')
  }

  readSettings(): Settings {
    return settingsOf(this.readObject(SETTINGS, this.notices))
  }

  async changeSettings(change: Partial<Settings>): Promise<string[]> {
    return this.merge(SETTINGS, change)
  }

  readDisplay(): Display {
    return displayOf(this.readObject(DISPLAY, this.notices))
  }

  async changeDisplay(change: Partial<Display>): Promise<void> {
    this.merge(DISPLAY, change)
  }

  readContent(definition: GameDefinition): Promise<Content> {
    return this.files.contentFor(definition)
  }

  async listTables(): Promise<string[]> {
    return this.scores.names()
  }

  async readScores(table: TableId): Promise<Scores> {
    return table.file === undefined ? this.scores.read(table.name) : readServerScores(table, 'GET')
  }

  async openScores(table: TableId): Promise<Scores> {
    return table.file === undefined ? this.scores.read(table.name, true) : readServerScores(table, 'PUT')
  }

  async addScore(table: TableId, entry: Highscore, saveId: string): Promise<EnteredScores> {
    const entered =
      table.file === undefined ? this.scores.add(table.name, entry) : this.outbox.post(saveId, table, entry)
    await this.saves.remove(saveId)
    return entered
  }

  async readLastReplay(): Promise<Replay | null> {
    if (this.lastReplay) return this.lastReplay
    const text = this.shelf.read(LAST_GAME)
    try {
      return text === undefined ? null : parseReplay(text)
    } catch (error) {
      throw new InputError(`the last game is kept as ${this.shelf.setAside(LAST_GAME)}: ${messageOf(error)}`)
    }
  }

  async writeLastReplay(replay: Replay): Promise<void> {
    this.lastReplay = replay
    this.shelf.write(LAST_GAME, makeReplay(replay))
  }

  private merge(key: string, change: object): string[] {
    const notices: string[] = []
    this.shelf.write(key, makeSettings(this.readObject(key, notices), change))
    return notices
  }

  private readObject(key: string, notices: string[]): Record<string, unknown> {
    return this.shelf.readObject(key, (place) => notices.push(`Stored settings were damaged, and are kept as ${place}`))
  }
}
