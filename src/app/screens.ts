import type { Result } from '../core/result.ts'
import type { Highscore } from '../formats/highscores/highscore-table.ts'
import type { GameDefinition, Setup } from '../games/definition.ts'
import type { EditorScreen } from './editor/screens.ts'
import type { Action } from './input/bindings.ts'
import type { KeyHelp } from './input/keys.ts'
import type { ItemList, MenuItem } from './items.ts'
import type { VersusPlayer } from './picture/line-up.ts'
import type { Picture } from './picture/picture.ts'
import type { Thinking } from './picture/thinking.ts'
import type { ReviewScreen } from './review/screen.ts'

export type { ItemList, MenuItem }

/** What a scene has to show, as plain data. Any text in it may be a user's. */
export type Screen =
  MenuScreen | GameScreen | EndScreen | NameScreen | ScoresScreen | InstructionsScreen | EditorScreen | ReviewScreen

export interface MenuScreen extends ItemList {
  readonly kind: 'menu'
  readonly role: 'main' | 'game' | 'pause' | 'quit' | 'list' | 'settings' | 'plain' | 'message'
  readonly title: string
  readonly lines: readonly string[]
  readonly notices: readonly string[]
  /** In a game's menu: what Play would start, but for its seed. */
  readonly setup?: Setup
  /** The game that a pause menu lies over. */
  readonly backdrop?: GameScreen
}

export interface Hud {
  /** Present in a game that can set one. */
  readonly highScore?: number
  readonly spareLives: number
  readonly levelCount: number
  /** The level's number, or the name of one that is played alone. */
  readonly levelLabel: string
  readonly secondsLeft: number | null
  readonly isTimeShort: boolean
  /** In a race: the points by which the player is ahead of the rival at this tick. */
  readonly lead?: number
  /** Short words for what is unusual: cheats, a bot, the speed. */
  readonly badges: readonly string[]
  /** Where two teams play: the dots that end the game, once one of them has brought so many home. */
  readonly goal?: number
  /** In versus and for teams, these take the place of the score. */
  readonly players: readonly VersusPlayer[]
}

export interface Timeline {
  readonly tick: number
  readonly length: number
  readonly isPaused: boolean
  readonly canTakeOver: boolean
  readonly canReview: boolean
  /** Present if teams see different things: whose sight is shown. */
  readonly sight?: string
}

export interface GameScreen {
  readonly kind: 'game'
  readonly role: 'play' | 'watch' | 'demo'
  readonly setup: Setup
  readonly picture: Picture
  readonly hud: Hud
  readonly thinking: Thinking | null
  readonly timeline: Timeline | null
  readonly speed: number
  readonly isAutopilot: boolean
  /** Whether it is a game in play that can be neither rewound nor handed to the autopilot. */
  readonly refusesHelp?: boolean
  readonly keys: Readonly<Record<Action, string>>
  /** Who is who, and what to press, while a game of people waits for them. */
  readonly guide?: string
  /** A line under the game, such as a test's result. */
  readonly caption: string | null
}

export interface EndScreen extends ItemList {
  readonly kind: 'end'
  readonly isVictory: boolean
  readonly title: string
  /** In versus, the best. */
  readonly score: number
  /** How it ended, and what that means for the table. */
  readonly lines: readonly string[]
  readonly result: Result
  readonly backdrop: GameScreen
}

export interface NameScreen {
  readonly kind: 'name'
  readonly score: number
  /** From 1, or 0 if better scores have filled the table meanwhile. */
  readonly rank: number
  readonly text: string
  /** What is entered if the text is empty. */
  readonly placeholder: string
  readonly error: string | null
}

export interface ScoresScreen {
  readonly kind: 'scores'
  readonly title: string
  readonly subtitle: string
  /** Null while they load. */
  readonly entries: readonly Highscore[] | null
  /** The entry just made, or -1. */
  readonly highlight: number
  readonly notices: readonly string[]
  /** Whether left and right lead to other tables. */
  readonly hasPages: boolean
}

export interface InstructionsScreen {
  readonly kind: 'instructions'
  readonly definition: GameDefinition
  readonly title: string
  readonly paragraphs: readonly string[]
  readonly keys: readonly KeyHelp[]
  readonly hasPages: boolean
}
