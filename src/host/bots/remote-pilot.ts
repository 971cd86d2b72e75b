import { BotFailure, botSeedOf } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { type Answer, endMessage, readAnswer, VIEW_MESSAGES } from '../../bots/protocol.ts'
import type { Team } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotChannel } from './channel.ts'
import { LookAhead } from './look-ahead/look-ahead.ts'
import { LOADED, moduleMessages } from './module/messages.ts'
import { moveLimit, startLimit, type Timeouts } from './time-limits.ts'

export interface PilotSettings extends Timeouts {
  /** The default is Pac-Man's. */
  readonly team?: Team
  /** Spares a module the work, if nobody will ask for its thoughts. */
  readonly skipsThoughts?: boolean
  /** Gets the milliseconds that each move took. */
  readonly onMove?: (ms: number) => void
}

/**
 * Plays one game by the JSON protocol. After a failure the channel is out of step, and good for no further game.
 * `isNew` is for a process that has just been started.
 */
export function remotePilot(
  channel: BotChannel,
  setup: Setup,
  settings: PilotSettings,
  isNew = false,
  isModule = false,
): Pilot {
  const messages = isModule
    ? moduleMessages(setup, botSeedOf(setup, settings.team?.name), !settings.skipsThoughts)
    : VIEW_MESSAGES
  const laterLimit = moveLimit(settings, false)
  const lookAhead = new LookAhead(setup)
  let isLoading = isNew || isModule
  let limit = isLoading ? startLimit(settings, isModule) : moveLimit(settings, true)
  let hasStarted = false
  let askedAt: number | undefined
  let turn = 0
  let answer: Answer | undefined
  let lastView: (() => View) | undefined
  return {
    next(game, seat) {
      if (!hasStarted) channel.send(messages.start(game.seenBy(seat)))
      hasStarted = true
      const question = game.questionFor(seat)
      if (!question) return null
      if (askedAt === undefined) {
        // A team's last turn is up to three moves before the end.
        if (question.agent !== undefined && !isModule) lastView = () => game.seenBy(seat).view()
        const seen = game.seenBy(seat)
        channel.responder = lookAhead.open(seen, seat)
        channel.send(messages.turn(turn, seen, question))
        askedAt = performance.now()
      }
      let text = channel.take(limit)
      if (isLoading && isModule && text === LOADED) {
        isLoading = false
        askedAt = performance.now()
        text = channel.take((limit = moveLimit(settings, true)))
      }
      if (text === NOT_YET) return NOT_YET
      const ms = performance.now() - askedAt
      askedAt = undefined
      try {
        answer = readAnswer(text, turn++)
      } catch (error) {
        if (error instanceof BotFailure) channel.fail(error)
        throw error
      }
      if (!isLoading) settings.onMove?.(ms)
      isLoading = false
      limit = laterLimit
      return answer.move
    },
    whenReady: () => channel.whenReady(),
    thoughts: () => answer?.thoughts ?? null,
    end(result) {
      if (hasStarted) channel.send(endMessage(result, lastView?.()))
      if (askedAt !== undefined) channel.abandonTurn()
    },
  }
}
