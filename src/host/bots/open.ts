import { BotFailure } from '../../bots/bot.ts'
import { type BotSettings, BUILT_IN_BOTS } from '../../bots/built-in.ts'
import { localPilot, NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { isMove } from '../../core/direction.ts'
import type { Team } from '../../core/seats.ts'
import { FIRST_SEAT } from '../../core/seats.ts'
import type { Setup } from '../../games/definition.ts'
import { Builder } from './builder.ts'
import { gameRoom, ownRoom } from './isolation/room.ts'
import { Program, type ProgramSettings } from './program.ts'
import type { BotSpec, BuiltBot } from './spec.ts'
import { needsBuild } from './spec.ts'

export interface HostSettings extends BotSettings, ProgramSettings {}

/** The settings that a user chooses. */
export type BotOptions = Pick<HostSettings, 'dangerMap' | 'moveTimeout' | 'startTimeout' | 'keepState'>

/** A bot that plays one game at a time. */
export interface BotHandle {
  readonly name: string
  /** A pilot for a new game of this setup. The team is by default that of its settings. */
  pilot(setup: Setup, team?: Team): Pilot
  /** Resolves once the last game's output has been heard, and a process that is done with has ended. */
  settle(): Promise<void>
  /** Ends the bot's processes. */
  close(): Promise<void>
}

/** Fails at its first turn. */
export function failingPilot(failure: BotFailure): Pilot {
  return {
    next(game, seat) {
      if (game.questionFor(seat)) throw failure
      return null
    },
  }
}

function timed(pilot: Pilot, onMove: HostSettings['onMove']): Pilot {
  if (!onMove) return pilot
  return {
    ...pilot,
    next(game, seat) {
      if (!game.questionFor(seat)) return null
      const start = performance.now()
      const input = pilot.next(game, seat)
      onMove(performance.now() - start)
      return input
    },
  }
}

/** In Pac-Man's seat a ghost bot trips over the missing exits at once, with an error that does not say why. */
function withRoleHint(pilot: Pilot): Pilot {
  let hasMoved = false
  return {
    ...pilot,
    next(game, seat) {
      try {
        const input = pilot.next(game, seat)
        hasMoved ||= isMove(input)
        return input
      } catch (error) {
        if (hasMoved || seat !== FIRST_SEAT || !(error instanceof BotFailure) || error.outcome === 'timeout')
          throw error
        throw new BotFailure(error.outcome, `${error.message}; if it is a ghost bot, give it to --ghost-bot`)
      }
    },
  }
}

function openBuilt(bot: BuiltBot, settings: HostSettings): BotHandle {
  const { name } = bot
  const hasNoProcess = { name, settle: () => Promise.resolve(), close: () => Promise.resolve() }
  if (bot.kind === 'broken')
    return { ...hasNoProcess, pilot: () => failingPilot(new BotFailure('crashed', bot.reason)) }
  if (bot.kind === 'built-in') {
    const factory = BUILT_IN_BOTS[name].create(settings)
    return {
      ...hasNoProcess,
      pilot: (setup, team = settings.team) => timed(localPilot(factory, setup, team?.name), settings.onMove),
    }
  }
  const program = new Program(bot.launch, () => (bot.master ? gameRoom(bot.master) : ownRoom(bot.folder)), settings)
  return {
    name,
    pilot(setup, team = settings.team) {
      const pilot = program.pilot(setup, team)
      return bot.mayBeGhostBot && team?.role !== 'team' ? withRoleHint(pilot) : pilot
    },
    settle: () => program.settle(),
    close: () => program.close(),
  }
}

/** Its games wait at their first tick until the build is done. A module is built for each, so that an edit counts. */
function openUnbuilt(spec: BotSpec, settings: HostSettings): BotHandle {
  const builder = new Builder()
  let handle: BotHandle | undefined
  let isQuick = true
  const build = async (): Promise<BotHandle> => {
    const [bot] = await Promise.all([builder.build(spec), handle?.close()])
    for (const line of bot.kind === 'broken' ? bot.log : []) settings.onOutput?.(line)
    isQuick = bot.kind !== 'program' || (bot.launch.isModule === true && !settings.keepState)
    return (handle = openBuilt(bot, settings))
  }
  let building = build()
  let games = 0
  return {
    name: spec.name,
    pilot(setup, team) {
      if (games++ > 0) building = building.then((built) => (isQuick ? build() : built))
      let built: BotHandle | undefined
      let pilot: Pilot | undefined
      const ready = building.then((opened) => void (built = opened))
      return {
        next: (game, seat) => (built ? (pilot ??= built.pilot(setup, team)).next(game, seat) : NOT_YET),
        whenReady: () => pilot?.whenReady?.() ?? ready,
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
  return needsBuild(spec) ? openUnbuilt(spec, settings) : openBuilt(spec, settings)
}
