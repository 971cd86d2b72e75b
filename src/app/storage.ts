import type { Level } from '../core/level.ts'
import type { Highscore } from '../formats/highscore-table.ts'
import type { Replay } from '../formats/replay.ts'
import type { GameConfig, GameDefinition } from '../games/definition.ts'
import type { Settings } from './settings.ts'

/** The levels or the config that a game is to be played on. With neither, it uses its built-in ones. */
export interface Content {
  readonly levels?: readonly Level[]
  readonly config?: GameConfig
  /** The config's highscore file, which only the storage that named it understands. */
  readonly scoreFile?: string
  /** Where it came from, such as a file's name. */
  readonly source?: string
  readonly notices: readonly string[]
}

/** Whether a game takes this kind of content. */
export function suits(definition: GameDefinition, { levels, config }: Content): boolean {
  return Boolean((levels && definition.builtInLevels) || (config && definition.config))
}

/** A highscore table: the file if there is one, else the storage's own table of that name. */
export interface TableId {
  readonly name: string
  readonly file?: string
}

export interface Scores {
  readonly entries: readonly Highscore[]
  readonly notices: readonly string[]
}

/** What the terminal and the browser each provide. A failure is an Error whose message the player is shown. */
export interface Storage {
  /** Called for each new game, so that edits to the files count. */
  readContent(definition: GameDefinition): Promise<Content>
  readScores(table: TableId): Promise<Scores>
  /** Also gives the entry's place, from 0, or -1 if others have filled the table meanwhile. */
  addScore(table: TableId, entry: Highscore): Promise<Scores & { readonly place: number }>
  readLastReplay(): Promise<Replay | null>
  writeLastReplay(replay: Replay): Promise<void>
  writeSettings(settings: Settings): Promise<void>
}
