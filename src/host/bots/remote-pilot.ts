import { BotFailure, type Thoughts } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { endMessage, readAnswer, startMessage, turnMessage } from '../../bots/protocol.ts'
import type { BotChannel } from './channel.ts'

/** Plays one game by the JSON protocol. After a failure the channel is out of step, and good for no further game. */
export function remotePilot(channel: BotChannel): Pilot {
  let hasStarted = false
  let isAsking = false
  let turn = 0
  let thoughts: Thoughts | null = null
  return {
    next(game) {
      if (!hasStarted) channel.send(startMessage(game.view()))
      hasStarted = true
      if (!game.isTurn) return null
      if (!isAsking) channel.send(turnMessage(turn, game.view()))
      const answer = channel.take()
      isAsking = answer === NOT_YET
      if (answer === NOT_YET) return NOT_YET
      try {
        const { move, thoughts: told } = readAnswer(answer, turn++)
        thoughts = told
        return move
      } catch (error) {
        if (error instanceof BotFailure) channel.fail(error)
        throw error
      }
    },
    whenReady: () => channel.whenReady(),
    thoughts: () => thoughts,
    end(result) {
      if (hasStarted) channel.send(endMessage(result))
      if (isAsking) channel.abandonTurn()
    },
  }
}
