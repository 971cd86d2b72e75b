import type { Level } from '../core/level.ts'
import type { Highscore, TableId } from '../formats/highscore-table.ts'
import type { Replay } from '../formats/replay.ts'
import type { Save, SaveSummary } from '../formats/save.ts'
import type { GameConfig, GameDefinition } from '../games/definition.ts'
import type { Settings } from './settings.ts'

/** The levels or the config that a game is to be played on. With neither, it uses its built-in ones. */
export interface Content {
  readonly levels?: readonly Level[]
  /** The game that the levels open. */
  readonly game?: string
  readonly config?: GameConfig
  /** The config's highscore file: where it is from any folder, and what the config calls it. */
  readonly scoreFile?: { readonly path: string; readonly name: string }
  /** Where it came from, such as a file's name. */
  readonly source?: string
  readonly notices: readonly string[]
}

export interface Scores {
  readonly entries: readonly Highscore[]
  readonly notices: readonly string[]
}

/** A table that has just been given an entry. Its place counts from 0, and is -1 if others have filled the table. */
export interface EnteredScores extends Scores {
  readonly place: number
}

/** Games that can be continued. One that is being played, here or in another window, is not offered. */
export interface SaveStore {
  /** Newest first. */
  list(): SaveSummary[]
  /** It is being played from then on. */
  take(id: string): Promise<Save>
  write(save: Save, state: 'playing' | 'left'): Promise<void>
  remove(id: string): Promise<void>
}

/** What the terminal and the browser each provide. A failure is an Error whose message the player is shown. */
export interface Storage {
  readonly saves: SaveStore
  /** Called for each new game, so that edits to the files count. */
  readContent(definition: GameDefinition): Promise<Content>
  /** The names of its own tables that have scores. */
  listTables(): Promise<string[]>
  /** Changes nothing. */
  readScores(table: TableId): Promise<Scores>
  /** The same for a game that is played with it: a missing file is made, and a damaged one set aside. */
  openScores(table: TableId): Promise<Scores>
  /** The game's save goes as soon as its score is safe, and no sooner. */
  addScore(table: TableId, entry: Highscore, saveId: string): Promise<EnteredScores>
  readLastReplay(): Promise<Replay | null>
  writeLastReplay(replay: Replay): Promise<void>
  /** Merges with the settings as they are stored now, which another window may have changed. Returns any notices. */
  changeSettings(change: Partial<Settings>): Promise<readonly string[]>
}
