import { BotFailure, type Thoughts } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { StopRules } from '../../bots/referee.ts'
import type { Move } from '../../core/direction.ts'
import type { Setup } from '../../games/definition.ts'
import { builtFile } from '../built-file.ts'
import type { BotCommand, BotProcess } from './bot-process.ts'

/** To the runner. With stop rules it plays the whole game on `start`; without, a move for each `turn`. */
export type RunnerOrder =
  { readonly type: 'start'; readonly setup: Setup; readonly stopRules?: StopRules } | { readonly type: 'turn' }

/** From the runner. `ready` answers `start`, before any of the bot's own code runs. */
export type RunnerReport =
  | { readonly type: 'ready' }
  | { readonly type: 'move'; readonly move: Move; readonly thoughts?: Thoughts | null }
  | { readonly type: 'failure'; readonly outcome: BotFailure['outcome']; readonly reason: string }

/** A process and not a thread: then no loop, exit, child or write to standard output of the bot's can reach us. */
export function moduleCommand(path: string): BotCommand {
  return {
    program: process.execPath,
    args: ['--disable-warning=MODULE_TYPELESS_PACKAGE_JSON', builtFile('workers/bot-runner.js'), path],
    answersOn: 3,
    capacity: Number.POSITIVE_INFINITY,
  }
}

/** The runner keeps a mirror of the game, so only moves cross between the processes. */
export function modulePilot({ channel, games }: BotProcess, setup: Setup, stopRules?: StopRules): Pilot {
  const order = (message: RunnerOrder): void => channel.send(message)
  let isBooting = games === 1
  let isAsking = false
  let thoughts: Thoughts | null = null
  order({ type: 'start', setup, stopRules })
  return {
    next(game) {
      if (!game.isTurn) return null
      if (!isAsking && !stopRules) order({ type: 'turn' })
      isAsking = true
      for (;;) {
        // Our own start-up is not on the bot's clock.
        const text = channel.take({ isTimed: !isBooting })
        if (text === NOT_YET) return NOT_YET
        const report = JSON.parse(text) as RunnerReport
        isBooting = false
        if (report.type === 'ready') continue
        isAsking = false
        if (report.type === 'failure') throw new BotFailure(report.outcome, report.reason)
        thoughts = report.thoughts ?? null
        return report.move
      }
    },
    thoughts: () => thoughts,
    end() {
      if (isAsking) channel.abandonTurn()
    },
  }
}
