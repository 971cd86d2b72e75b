import type { Result } from '../core/result.ts'
import type { Setup } from '../games/definition.ts'
import type { Content } from './choosing/content.ts'

/** What `pacgum web` offers its page, beside the page's own files. A refusal is plain text, for the player. */
export const ROUTES = {
  /** A Handout, read afresh each time. The static site has a file of this name that holds `null`. */
  handout: 'handout.json',
  /** A config's highscores, with their TableId as the query. A PUT opens them for play, and a POST adds a Highscore. */
  scores: 'scores',
  /** A WebSocket of LiveMessages. */
  live: 'live',
} as const

/** The id of the element in which an exported page carries a Handout of its own, as JSON. */
export const HANDOUT_ELEMENT = 'handout'

/** The name of the meta tag by which an export finds its players' data again in another folder. */
export const STORAGE_NAME_TAG = 'pacgum-storage'

/** In the address of a page that carries a replay: the tick of a death, whose review it opens on. */
export const REVIEW_QUERY = 'review'

export interface TextFile {
  readonly name: string
  readonly text: string
}

/** A player's files, whether dropped on the page or named to the command. It is empty if there are none. */
export interface Handout {
  readonly replay?: TextFile
  /** Present if the replay is a game of an arena's report: who played which, and the address of the page to go back to. */
  readonly fromReport?: { readonly title: string; readonly page: string }
  /** Levels or a config, and the game that they open. */
  readonly playable?: { readonly game: string; readonly content: Content }
  /** Recordings, together with their levels. */
  readonly recordings?: readonly TextFile[]
  /** Why the named files cannot be read just now. The levels or the config are then as they last were. */
  readonly refusal?: string
}

export const KEPT_FINISHED_GAMES = 8

/** A game played over `/bot`, as a growing replay. A page that connects again is told it all again. */
export type LiveMessage =
  | {
      readonly type: 'start'
      readonly id: string
      readonly connection: string
      readonly name: string
      readonly setup: Setup
    }
  /** `inputs` is the text of an InputLog that begins at the tick `from`. */
  | { readonly type: 'inputs'; readonly id: string; readonly from: number; readonly inputs: string }
  /** The result is null if the server dropped the game before this page had read it all. */
  | { readonly type: 'end'; readonly id: string; readonly result: Result | null }
  /** The games from before the page connected have all been told. */
  | { readonly type: 'up-to-date' }
