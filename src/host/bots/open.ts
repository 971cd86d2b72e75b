import { type BotSettings, BUILT_IN_BOTS } from '../../bots/built-in.ts'
import { localPilot, type Pilot } from '../../bots/pilot.ts'
import type { StopRules } from '../../bots/referee.ts'
import type { Setup } from '../../games/definition.ts'
import type { ProcessSettings } from './bot-process.ts'
import { moduleCommand, modulePilot } from './module-pilot.ts'
import { ProcessKeeper } from './process-keeper.ts'
import { remotePilot } from './remote-pilot.ts'

export type BotSpec =
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'module'; readonly name: string; readonly path: string }
  | { readonly kind: 'command'; readonly name: string; readonly command: string }

export interface HostSettings extends BotSettings, ProcessSettings {
  /** If the caller stops games by these rules alone, a module plays ahead without waiting to be asked. */
  readonly stopRules?: StopRules
}

/** A bot that plays one game at a time. */
export interface BotHandle {
  readonly name: string
  /** A pilot for a new game of this setup. It must be asked for every tick from the first. */
  pilot(setup: Setup): Pilot
  /** Ends the bot's processes. */
  close(): Promise<void>
}

/** Nothing is started before the first game. */
export function openBot(spec: BotSpec, settings: HostSettings = {}): BotHandle {
  const { name } = spec
  if (spec.kind === 'built-in') {
    const factory = BUILT_IN_BOTS[name](settings)
    return { name, pilot: ({ seed }) => localPilot(factory, seed), close: () => Promise.resolve() }
  }
  if (spec.kind === 'command') {
    const keeper = new ProcessKeeper({ program: spec.command, answersOn: 1 }, settings)
    return { name, pilot: () => keeper.pilot(({ channel }) => remotePilot(channel)), close: () => keeper.close() }
  }
  const keeper = new ProcessKeeper(moduleCommand(spec.path), settings)
  return {
    name,
    pilot: (setup) => keeper.pilot((process) => modulePilot(process, setup, settings.stopRules)),
    close: () => keeper.close(),
  }
}
