import type { Unsaved } from '../../app/scene.ts'
import { makeSettings, parseSettings, type Settings } from '../../app/settings.ts'
import type { Content, Scores, Storage, TableId } from '../../app/storage.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import type { Highscore } from '../../formats/highscore-table.ts'
import { makeReplay, type Replay } from '../../formats/replay.ts'
import { parseReplay } from '../../formats/replay-parser.ts'
import type { GameDefinition } from '../../games/definition.ts'
import type { OwnFiles } from '../files/own-files.ts'
import { addServerScore, readServerScores } from '../files/server.ts'
import { type Display, parseDisplay } from './display.ts'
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
  private readonly files: OwnFiles
  /** This tab's own, which may be too large to store. */
  private lastReplay: Replay | undefined
  private heldScore: string | undefined

  constructor(files: OwnFiles) {
    this.files = files
    if (this.shelf.isBlocked) this.notices.push('This browser blocks storage, so scores last until the page closes.')
  }

  readSettings(): Settings {
    return parseSettings(this.readObject(SETTINGS))
  }

  async writeSettings(settings: Settings): Promise<void> {
    this.shelf.write(SETTINGS, makeSettings(settings))
  }

  readDisplay(): Display {
    return parseDisplay(this.readObject(DISPLAY))
  }

  async writeDisplay(display: Display): Promise<void> {
    this.shelf.write(DISPLAY, JSON.stringify({ version: 1, ...display }))
  }

  readContent(definition: GameDefinition): Promise<Content> {
    return this.files.contentFor(definition)
  }

  async readScores({ name, file }: TableId): Promise<Scores> {
    return file === undefined ? this.scores.read(name) : readServerScores()
  }

  async addScore({ name, file }: TableId, entry: Highscore): Promise<Scores & { readonly place: number }> {
    return file === undefined ? this.scores.add(name, entry) : addServerScore(entry)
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

  /** Stores what a hidden tab would lose if it were killed. Each call takes back the score of the call before. */
  async hold({ replay, score }: Unsaved): Promise<void> {
    if (this.heldScore !== undefined) this.shelf.remove(this.heldScore)
    this.heldScore = score && this.scores.put(score.table.name, score.entry)
    if (replay) await this.writeLastReplay(replay)
  }

  private readObject(key: string): string {
    return this.shelf.readObject(key, (place) =>
      this.notices.push(`Stored settings were damaged, and are kept as ${place}`),
    )
  }
}
