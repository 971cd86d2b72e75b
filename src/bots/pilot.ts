import { isMove } from '../core/direction.ts'
import { messageOf } from '../core/errors.ts'
import type { Game, Input, Result } from '../core/game.ts'
import { type BotFactory, BotFailure, botSeedOf, type Thoughts, turnOf } from './bot.ts'
import { notAMove } from './protocol.ts'

export const NOT_YET = Symbol('not yet')

/** The source of each tick's input in one game. */
export interface Pilot {
  /** Throws a BotFailure if the bot failed. After NOT_YET, it is asked again for the same tick. */
  next(game: Game): Input | typeof NOT_YET
  /** Present if `next` can say NOT_YET. Resolves once it has something else to say. */
  whenReady?(): Promise<void>
  thoughts?(): Thoughts | null
  /** Present if it must be told when the game played this in place of its last input. */
  overrule?(input: Input): void
  /** Called once, however the game ended. */
  end?(result: Result): void
}

/** Flies a bot that runs in this thread. */
export function localPilot(factory: BotFactory, gameSeed: number): Pilot {
  const bot = factory({ seed: botSeedOf(gameSeed) })
  return {
    next(game) {
      if (!game.isTurn) return null
      let move: unknown
      try {
        move = bot.move(turnOf(game))
      } catch (error) {
        throw new BotFailure('crashed', messageOf(error))
      }
      if (!isMove(move)) throw notAMove(String(move))
      return move
    },
    thoughts: () => bot.thoughts?.() ?? null,
  }
}
