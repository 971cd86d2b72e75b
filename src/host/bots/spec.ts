import type { GameDefinition } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'

/** A process to start. */
export interface Launch {
  /** With no arguments, a command line for the system's shell. */
  readonly program: string
  readonly args?: readonly string[]
  /** Added to Pacgum's own. */
  readonly env?: Readonly<Record<string, string>>
  /** Set if it is the runner of a module. */
  readonly isModule?: true
}

/** What a bot is built with. */
export interface BuildTools {
  /** An empty folder, which lasts for as long as the bot plays. */
  readonly scratch: string
  /** Runs a tool in the bot's folder and returns the last line of its standard output. If the tool fails, so does the build. */
  run(tool: Launch): Promise<string>
}

interface Named {
  /** As it is given on the command line. */
  readonly name: string
  /** Where it is built and run. A built-in bot and a command have none. */
  readonly folder?: string
  readonly language?: string
  /** Set if its source speaks of a ghost's exits. */
  readonly mayBeGhostBot?: true
}

/** A bot that needs no build, or has had one. It is plain data, and can go to another thread. */
export type BuiltBot = Named &
  (
    | { readonly kind: 'built-in' }
    | { readonly kind: 'program'; readonly launch: Launch }
    | { readonly kind: 'broken'; readonly reason: string; readonly log: readonly string[] }
  )

export interface UnbuiltBot extends Named {
  readonly kind: 'unbuilt'
  build(tools: BuildTools): Promise<Launch>
}

export type BotSpec = BuiltBot | UnbuiltBot

/** The mode in which this bot steers the team that opposes the player, if the game has one. */
export function modeAgainst({ modes }: GameDefinition, { kind, name }: BotSpec): Mode | undefined {
  return modes?.find(({ pilots }) => pilots.some((pilot) => pilot === (kind === 'built-in' ? name : 'bot')))
}
