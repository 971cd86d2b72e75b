import { type InputError } from '../../core/errors.ts'
import { printable } from '../../core/text.ts'
import type { GameDefinition } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'
import { DISK_FULL } from '../files.ts'
import type { Contest } from './contest.ts'
import type { Master, Sandbox } from './isolation/places.ts'

/** A process to start. */
export interface Launch {
  /** With no arguments, a command line for the system's shell. */
  readonly program: string
  readonly args?: readonly string[]
  /** Added to Pacgum's own, unless it `hasOwnEnv`. */
  readonly env?: Readonly<Record<string, string>>
  readonly hasOwnEnv?: true
  /** Set if it is the runner of a module. */
  readonly isModule?: true
}

/** A bot's source files, with paths from its folder. */
export interface Sources {
  readonly folder: string
  readonly main: string
  readonly mainText: string
  /** The others in the same language. */
  readonly helpers: readonly string[]
  /** Whether it is a single file, whose folder may hold other people's bots. */
  readonly isShared: boolean
}

/** So that no tool takes a file's name for an option. */
export const argumentOf = (file: string): string => (/^[-@]/.test(file) ? `./${file}` : file)

/** What a bot is built with. */
export interface BuildTools {
  /** An empty folder, which lasts for as long as the bot plays. */
  readonly scratch: string
  /** The folder in which the user's version managers choose the tools. */
  readonly usersFolder: string
  /** Present if it will have a limit. */
  readonly memoryMegabytes?: number
  readonly contest?: Contest
  /** Runs a tool in the bot's folder and returns the last line of its standard output. If the tool fails, so does the build. */
  run(tool: Launch): Promise<string>
}

interface Named {
  /** As it is given on the command line. */
  readonly name: string
  /** Where its files are. A built-in bot and a command have none. */
  readonly folder?: string
  readonly language?: string
  /** Set if its source speaks of a ghost's exits. */
  readonly mayBeGhostBot?: true
  /** What `--contest` names. Once it is built, only a team that plays on that has it. */
  readonly contest?: Contest
}

/** A bot that needs no build, or has had one. It is plain data, and can go to another thread. */
export type BuiltBot = Named &
  (
    | { readonly kind: 'built-in' }
    | { readonly kind: 'program'; readonly launch: Launch; readonly master?: Master }
    | { readonly kind: 'broken'; readonly reason: string; readonly log: readonly string[] }
  )

export interface UnbuiltBot extends Named {
  readonly kind: 'unbuilt'
  /** Set if it is a team for the course's contest. */
  readonly needsContest?: true
  build(tools: BuildTools): Promise<Launch>
}

/** A bot that is built in a copy of its folder, and plays each game in a copy of that. */
export interface CopiedBot extends Named {
  readonly kind: 'copied'
  /** Present if it is only this file of the folder. */
  readonly file?: string
  /** Present if it is a command, whose folder is the working directory. */
  readonly command?: Launch
  readonly sandbox?: Sandbox
}

export type BotSpec = BuiltBot | UnbuiltBot | CopiedBot

export function brokenBot({ name, folder }: Named, reason: string): BuiltBot {
  return { kind: 'broken', name, folder, reason, log: [] }
}

/** One bad submission must not stop the class, so this is its row's reason. A full disk is not its fault, and does. */
export function whyUnfit(refusal: InputError, words = refusal.message): string {
  if (refusal.reason.endsWith(DISK_FULL)) throw refusal
  return printable(`cannot be run: ${words}`)
}

export function needsBuild(spec: BotSpec): spec is UnbuiltBot | CopiedBot {
  return spec.kind === 'unbuilt' || spec.kind === 'copied'
}

/** The mode in which this bot steers the team that opposes the player, if the game has one. */
export function modeAgainst({ modes }: GameDefinition, { kind, name }: BotSpec): Mode | undefined {
  return modes?.find(({ pilots }) => pilots.some((pilot) => pilot === (kind === 'built-in' ? name : 'bot')))
}
