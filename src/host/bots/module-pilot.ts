import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { excerpt } from '../../bots/protocol.ts'
import type { StopRules } from '../../bots/referee.ts'
import { isMove, type Move } from '../../core/direction.ts'
import type { Inputs } from '../../core/game.ts'
import { parseObject } from '../../core/json.ts'
import { isTurnAt } from '../../core/seats.ts'
import { checkedThoughts, type Thoughts } from '../../core/thoughts.ts'
import type { Setup } from '../../games/definition.ts'
import { builtFile } from '../built-file.ts'
import type { BotCommand, BotProcess } from './bot-process.ts'
import type { PilotSettings } from './remote-pilot.ts'
import { loadLimit, moveLimit } from './time-limits.ts'

const REASON_CHARACTERS = 500

export interface ModuleSettings extends PilotSettings {
  /** Spares a module the work, if nobody will ask for its thoughts. */
  readonly skipsThoughts?: boolean
  /** Whether what a bot keeps outside a game lasts to the next. */
  readonly keepState?: boolean
}

/** To the runner. With stop rules it plays the whole game on `start`; without, a move for each `turn`. */
export type RunnerOrder =
  | {
      readonly type: 'start'
      readonly setup: Setup
      readonly stopRules?: StopRules
      readonly skipsThoughts?: boolean
      readonly keepState?: boolean
    }
  /** The inputs are those played since the last order. */
  | { readonly type: 'turn'; readonly seat: number; readonly inputs: readonly Inputs[] }

/** From the runner. `ready` answers `start` before any of the bot's own code runs, and `loaded` follows it. */
export type RunnerReport =
  | { readonly type: 'ready' | 'loaded' }
  | { readonly type: 'move'; readonly move: Move; readonly microseconds: number; readonly thoughts?: Thoughts }
  | { readonly type: 'failure'; readonly outcome: BotFailure['outcome']; readonly reason: string }

/** A process and not a thread: then no loop, exit, child or write to standard output of the bot's can reach us. */
export function moduleCommand(path: string, folder?: string): BotCommand {
  const options = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning']
  return {
    program: process.execPath,
    args: [...options, builtFile('workers/bot-runner.js'), path],
    folder,
    answersOn: 3,
    capacity: Number.POSITIVE_INFINITY,
  }
}

/** The runner keeps a mirror of the game, so only moves cross between the processes. */
export function modulePilot(
  { channel, games }: BotProcess,
  setup: Setup,
  settings: ModuleSettings,
  stopRules?: StopRules,
): Pilot {
  const { skipsThoughts, keepState } = settings
  const order = (message: RunnerOrder): void => channel.send(message)
  const laterLimit = moveLimit(settings, false)
  const unsent: Inputs[] = []
  let expected: RunnerReport['type'] = 'ready'
  // Our own start-up is not on the bot's clock.
  let limit = games === 1 ? undefined : loadLimit(settings)
  let isAsking = false
  let thoughts: Thoughts | null = null

  /** The bot shares the runner's process, so a report is trusted no further than a program's answer. */
  const moveIn = (text: string): Move | undefined => {
    const { type, move, microseconds, outcome, reason, thoughts: told } = parseObject(text) ?? {}
    if (type === 'ready' && expected === type) {
      expected = 'loaded'
      limit = loadLimit(settings)
      return undefined
    }
    if (type === 'loaded' && expected === type) {
      expected = 'move'
      limit = moveLimit(settings, true)
      return undefined
    }
    isAsking = false
    if (type === 'move' && expected === type && isMove(move) && typeof microseconds === 'number') {
      limit = laterLimit
      thoughts = checkedThoughts(told)
      settings.onMove?.(microseconds / 1000)
      return move
    }
    if (type === 'failure' && expected !== 'ready' && typeof reason === 'string') {
      throw new BotFailure(outcome === 'invalid' ? outcome : 'crashed', excerpt(reason, REASON_CHARACTERS))
    }
    const failure = new BotFailure('invalid', "wrote to file descriptor 3, which is Pacgum's: print with console.log")
    channel.fail(failure)
    throw failure
  }

  order({ type: 'start', setup, stopRules, skipsThoughts, keepState })
  return {
    next(game, seat) {
      if (!isTurnAt(game, seat)) return null
      if (!isAsking && !stopRules) order({ type: 'turn', seat, inputs: unsent.splice(0) })
      isAsking = true
      let move: Move | undefined
      while (isAsking) {
        const text = channel.take(limit)
        if (text === NOT_YET) return NOT_YET
        move = moveIn(text)
      }
      return move ?? null
    },
    thoughts: () => thoughts,
    hear(inputs) {
      if (!stopRules) unsent.push(inputs)
    },
    end() {
      // A ghosts' bot may never have been asked, and then its first reports are still unread.
      if (isAsking || expected !== 'move') channel.abandonTurn()
    },
  }
}
