import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { type Answer, endMessage, readAnswer, VIEW_MESSAGES } from '../../bots/protocol.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotChannel } from './channel.ts'
import { LookAhead } from './look-ahead.ts'
import { firstAnswerLimit, moveLimit, type Timeouts } from './time-limits.ts'

export interface PilotSettings extends Timeouts {
  /** Gets the milliseconds that each move took. */
  readonly onMove?: (ms: number) => void
}

/**
 * Plays one game by the JSON protocol. After a failure the channel is out of step, and good for no further game.
 * `isLoading` is for a process that has just been started.
 */
export function remotePilot(
  channel: BotChannel,
  setup: Setup,
  settings: PilotSettings,
  isLoading = false,
  messages = VIEW_MESSAGES,
): Pilot {
  const firstLimit = isLoading ? firstAnswerLimit(settings) : moveLimit(settings, true)
  const laterLimit = moveLimit(settings, false)
  const lookAhead = new LookAhead(setup)
  let hasStarted = false
  let askedAt: number | undefined
  let turn = 0
  let answer: Answer | undefined
  return {
    next(game, seat) {
      if (!hasStarted) channel.send(messages.start(game.seenBy(seat)))
      hasStarted = true
      const question = game.questionFor(seat)
      if (!question) return null
      if (askedAt === undefined) {
        const seen = game.seenBy(seat)
        channel.responder = lookAhead.open(seen)
        channel.send(messages.turn(turn, seen, question))
        askedAt = performance.now()
      }
      const text = channel.take(turn === 0 ? firstLimit : laterLimit)
      if (text === NOT_YET) return NOT_YET
      if (turn > 0 || !isLoading) settings.onMove?.(performance.now() - askedAt)
      askedAt = undefined
      try {
        answer = readAnswer(text, turn++)
        return answer.move
      } catch (error) {
        if (error instanceof BotFailure) channel.fail(error)
        throw error
      }
    },
    whenReady: () => channel.whenReady(),
    thoughts: () => answer?.thoughts ?? null,
    end(result) {
      if (hasStarted) channel.send(endMessage(result))
      if (askedAt !== undefined) channel.abandonTurn()
    },
  }
}
