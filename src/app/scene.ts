import type { DangerMeasure } from '../bots/danger/map.ts'
import type { Pilot } from '../bots/pilot.ts'
import type { Events } from '../core/events.ts'
import type { Replay } from '../formats/replay/replay.ts'
import type { GameDefinition, Setup } from '../games/definition.ts'
import type { Content } from './choosing/content.ts'
import type { Device, Intent } from './input/intents.ts'
import type { KeyMode } from './input/keys.ts'
import type { MenuItem, Screen } from './screens.ts'
import type { Settings } from './storage/settings.ts'
import type { Storage } from './storage/storage.ts'

export type Transition =
  | { readonly type: 'push' | 'replace'; readonly scene: Scene }
  | { readonly type: 'pop'; readonly intent?: Intent }
  | { readonly type: 'home' | 'quit' }
  | undefined

export const POP: Transition = { type: 'pop' }
/** Back to the main menu. */
export const HOME: Transition = { type: 'home' }
export const QUIT: Transition = { type: 'quit' }
/** Leaves, and gives the scene beneath an intent. */
export const popWith = (intent?: Intent): Transition => ({ type: 'pop', intent })
export const push = (scene: Scene): Transition => ({ type: 'push', scene })
export const replace = (scene: Scene): Transition => ({ type: 'replace', scene })

/** A scene never draws and does no I/O of its own. One that must wait returns a promise, and takes no intents meanwhile. */
export interface Scene {
  readonly keyMode?: KeyMode
  /** Whether keys still held from an earlier scene are ignored. */
  readonly ignoresHeldKeys?: boolean
  /** Whether the key or button that opened it is ignored for a moment, since a slip there would cost something. */
  readonly ignoresDoublePress?: boolean
  /** Real time until the game's next tick, so that a front end can wake just then. */
  readonly msUntilTick?: number
  screen(): Screen
  handle(intent: Intent): Transition | Promise<Transition>
  update?(elapsedMs: number): Transition
  /** The program is ending with this scene on the stack: save what would be lost. */
  interrupt?(): void
  /** What is stored may have changed, or it is on top again. */
  refresh?(): void
  /** The game that it is about, so far. */
  replay?(): Replay
}

export interface MenuEntry extends MenuItem {
  choose?(): Transition | Promise<Transition>
  adjust?(by: 1 | -1): void
}

/** A bot that flies every game from its start. */
export interface BotChoice {
  readonly name: string
  /** Whether it can take up a game midway, and so allows rewinding and handing over. */
  readonly isBuiltIn: boolean
  pilot(setup: Setup): Pilot
}

/** How a front end hands things to the player, and takes files from them. A failure is an Error that they are shown. */
export interface Outlet {
  /** The address of the page that links lead to. */
  site(): string
  /** Passes on text that ends in a link, and tells the player so. It must be called during their click. */
  share(context: Context, text: string): Promise<Transition>
  /** Never replaces a file. Returns the name that it got. */
  saveFile(name: string, text: string): Promise<string>
  /** Lets the player pick a file, and opens it. */
  openFile(context: Context): Transition | Promise<Transition>
}

/** What a front end gives the app. */
export interface Platform {
  readonly storage: Storage
  /** Called for each new game, so that edits to the files count. */
  readonly readContent: (definition: GameDefinition) => Promise<Content>
  /** Mutes this run alone, and leaves the stored setting as it is. */
  readonly startsMuted?: boolean
  /** Whether its only sound is a bell, which has no volume. */
  readonly hasOnlyBell?: boolean
  /** Whether the system asks for less motion. */
  prefersCalm?(): boolean
  /** What Settings has on this platform alone. */
  ownSettings?(context: Context): MenuEntry[]
  readonly canQuit: boolean
  /** Whether actors glide between ticks. */
  readonly isSmooth: boolean
  randomSeed(): number
  /** In milliseconds, from any start. */
  now(): number
  /** For sound. It is not called for the demo, or while muted. */
  onEvents?(events: Events): void
  /** Called when a level is cleared, with the game so far. */
  onLevelCleared?(replay: Replay): void
  /** Called whenever play stops, however that came about. A game that is rewound or continued comes again, with its id. */
  onGameEnd?(replay: Replay, id: string): void
  onNotice?(text: string): void
  /** Offers text to the clipboard, with no way to know whether it was taken. */
  copy?(text: string): void
  /** Without one, there are no challenges to send and no backups. */
  readonly outlet?: Outlet
  /** Lets the player choose a file, if the front end has no picker of its own. */
  readonly chooseFile?: (context: Context) => Promise<Transition>
  /** The level editor's first scene. */
  readonly openEditor?: (context: Context) => Promise<Scene>
  readonly bot?: BotChoice
  /** A user's bot that steers the ghosts, in every game that lets it. */
  readonly ghostBot?: Pick<BotChoice, 'name' | 'pilot'>
  /** In a game of two equal teams, these take the place of `bot`: the first team's, the second's, or both. */
  readonly teamBots?: readonly (BotChoice | undefined)[]
  /** How many people can steer at once, where that is fewer than there are seats. */
  readonly mostPlayers?: number
  /** What there is to steer with just now, if that is not always the arrows and the letters. */
  readonly devices?: () => readonly Device[]
  readonly dangerMap?: DangerMeasure
  readonly speed?: number
}

/** What the app gives its scenes. */
export interface Context {
  readonly platform: Platform
  readonly settings: Settings
  changeSettings(change: Partial<Settings>): void
  announce(events: Events): void
  /** Shows a message for a few seconds, over any scene. Null takes it away. */
  showToast(text: string | null): void
  /** The same, for a message that the platform should keep too. */
  notify(text: string): void
  /** Lets work go on in the background. A failure is shown after these words, and the app waits for it before it ends. */
  track(failure: string, work: Promise<unknown>): void
}

/** The bots that a command has named for a game, by team. */
export function namedBotsOf(
  { bot, teamBots = [] }: Pick<Platform, 'bot' | 'teamBots'>,
  { field }: GameDefinition,
): readonly (BotChoice | undefined)[] {
  return field ? teamBots : [bot]
}
