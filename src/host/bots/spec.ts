import type { Steering } from '../../games/definition.ts'

/** Whom a bot steers. */
export const SIDES = ['pacman', 'ghosts'] as const
export type Side = (typeof SIDES)[number]

/** A process to start. */
export interface Launch {
  /** With no arguments, a command line for the system's shell. */
  readonly program: string
  readonly args?: readonly string[]
  /** Added to Pacgum's own. */
  readonly env?: Readonly<Record<string, string>>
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
    | { readonly kind: 'module'; readonly path: string }
    | { readonly kind: 'program'; readonly launch: Launch }
    | { readonly kind: 'broken'; readonly reason: string; readonly log: readonly string[] }
  )

export type BotSpec = BuiltBot | (Named & { readonly kind: 'unbuilt'; build(tools: BuildTools): Promise<Launch> })

/** For the setup of a game against this ghost bot. */
export function steeringOf({ kind }: BotSpec): Steering {
  return { by: kind === 'built-in' ? 'pack' : 'bot' }
}
