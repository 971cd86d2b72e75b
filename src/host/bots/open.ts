import { BotFailure, botSeedOf } from '../../bots/bot.ts'
import { type BotSettings, BUILT_IN_BOTS, BUILT_IN_GHOST_BOTS } from '../../bots/built-in.ts'
import { localPilot, NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { StopRules } from '../../bots/referee.ts'
import { isMove } from '../../core/direction.ts'
import { isTurnAt, PACMAN_SEAT } from '../../core/seats.ts'
import type { Setup } from '../../games/definition.ts'
import type { ProcessSettings } from './bot-process.ts'
import { Builder } from './builder.ts'
import { type ModuleSettings, moduleCommand, modulePilot } from './module-pilot.ts'
import { type Hosting, ProcessKeeper } from './process-keeper.ts'
import { pythonPath } from './python-path.ts'
import { remotePilot } from './remote-pilot.ts'
import type { BotSpec, BuiltBot } from './spec.ts'

export interface HostSettings extends BotSettings, ProcessSettings, ModuleSettings {}

/** The settings that a user chooses. */
export type BotOptions = Pick<HostSettings, 'dangerMap' | 'moveTimeout' | 'startTimeout' | 'keepState'>

/** A bot that plays one game at a time. */
export interface BotHandle {
  readonly name: string
  /**
   * A pilot for a new game of this setup. It must be asked for every tick from the first.
   * If the caller stops the game by some rules alone, and there is one seat, a module can play ahead by them, without waiting to be asked.
   */
  pilot(setup: Setup, stopRules?: StopRules): Pilot
  /** Resolves once the last game's output has been heard, and a process that is done with has ended. */
  settle(): Promise<void>
  /** Ends the bot's processes. */
  close(): Promise<void>
}

/** Fails at its first turn. */
export function failingPilot(failure: BotFailure): Pilot {
  return {
    next(game, seat) {
      if (isTurnAt(game, seat)) throw failure
      return null
    },
  }
}

function timed(pilot: Pilot, onMove: HostSettings['onMove']): Pilot {
  if (!onMove) return pilot
  return {
    ...pilot,
    next(game, seat) {
      if (!isTurnAt(game, seat)) return null
      const start = performance.now()
      const input = pilot.next(game, seat)
      onMove(performance.now() - start)
      return input
    },
  }
}

/** In Pac-Man's seat a ghost bot trips over the missing exits at once, with an error that does not say why. */
function withSideHint(pilot: Pilot): Pilot {
  let hasMoved = false
  return {
    ...pilot,
    next(game, seat) {
      try {
        const input = pilot.next(game, seat)
        hasMoved ||= isMove(input)
        return input
      } catch (error) {
        if (hasMoved || seat !== PACMAN_SEAT || !(error instanceof BotFailure) || error.outcome === 'timeout')
          throw error
        throw new BotFailure(error.outcome, `${error.message}; if it is a ghost bot, give it to --ghost-bot`)
      }
    },
  }
}

function hostingOf(bot: BuiltBot & { kind: 'module' | 'program' }, settings: HostSettings): Hosting {
  const { folder } = bot
  if (bot.kind === 'module') {
    return {
      // The runner gives each game a fresh module, unless it is told to keep it.
      isReused: true,
      commandFor: () => moduleCommand(bot.path, folder),
      pilotOf: (process, setup, stopRules) => modulePilot(process, setup, settings, stopRules),
    }
  }
  return {
    isReused: settings.keepState === true,
    commandFor: ({ seed }) => {
      const env = { ...bot.launch.env, PACGUM_SEED: String(botSeedOf(seed)), PYTHONPATH: pythonPath() }
      return { ...bot.launch, env, folder, answersOn: 1 }
    },
    pilotOf: ({ channel, games }, setup) => remotePilot(channel, setup, settings, games === 1),
  }
}

function openBuilt(bot: BuiltBot, settings: HostSettings): BotHandle {
  const { name } = bot
  const hasNoProcess = { name, settle: () => Promise.resolve(), close: () => Promise.resolve() }
  if (bot.kind === 'broken')
    return { ...hasNoProcess, pilot: () => failingPilot(new BotFailure('crashed', bot.reason)) }
  if (bot.kind === 'built-in') {
    const factory = BUILT_IN_GHOST_BOTS[name] ?? BUILT_IN_BOTS[name](settings)
    return { ...hasNoProcess, pilot: ({ seed }) => timed(localPilot(factory, seed), settings.onMove) }
  }
  const keeper = new ProcessKeeper(hostingOf(bot, settings), settings)
  return {
    name,
    pilot(setup, stopRules) {
      const pilot = keeper.pilot(setup, setup.steering ? undefined : stopRules)
      return bot.mayBeGhostBot ? withSideHint(pilot) : pilot
    },
    settle: () => keeper.settle(),
    close: () => keeper.close(),
  }
}

/** Its games wait at their first tick until the build is done. */
function openUnbuilt(spec: BotSpec, settings: HostSettings): BotHandle {
  const builder = new Builder()
  let handle: BotHandle | undefined
  const building = builder.build(spec).then((bot) => {
    for (const line of bot.kind === 'broken' ? bot.log : []) settings.onOutput?.(line)
    handle = openBuilt(bot, settings)
  })
  return {
    name: spec.name,
    pilot(setup) {
      let pilot: Pilot | undefined
      return {
        next: (game, seat) => (handle ? (pilot ??= handle.pilot(setup)).next(game, seat) : NOT_YET),
        hear: (inputs) => pilot?.hear?.(inputs),
        whenReady: () => pilot?.whenReady?.() ?? building,
        thoughts: () => pilot?.thoughts?.() ?? null,
        end: (result) => pilot?.end?.(result),
      }
    },
    settle: async () => handle?.settle(),
    async close() {
      await handle?.close()
      await builder.close()
    },
  }
}

/** A build starts at once, but no bot before its first game. */
export function openBot(spec: BotSpec, settings: HostSettings = {}): BotHandle {
  return spec.kind === 'unbuilt' ? openUnbuilt(spec, settings) : openBuilt(spec, settings)
}
