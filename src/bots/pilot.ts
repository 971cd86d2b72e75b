import { isMove } from '../core/direction.ts'
import { messageOf } from '../core/errors.ts'
import type { Game } from '../core/game.ts'
import type { Result } from '../core/result.ts'
import type { Input } from '../core/seats.ts'
import type { Seeding } from '../core/secret-dice.ts'
import { BotFailure, botSeedOf, type SyncBotFactory, type Thoughts, type Turn, turnOf } from './bot.ts'
import { notAMove } from './protocol.ts'

export const NOT_YET = Symbol('not yet')

/** The source of each tick's input for a seat of one game, or for several seats. */
export interface Pilot {
  /** Throws a BotFailure if the bot failed. After NOT_YET, it is asked again for the same tick and seat. */
  next(game: Game, seat: number): Input | typeof NOT_YET
  /** Present if `next` can say NOT_YET. Resolves once it has something else to say. */
  whenReady?(): Promise<void>
  thoughts?(): Thoughts | null
  /** Called once, however the game ended. */
  end?(result: Result): void
}

/** Flies a bot that runs in this thread. */
export function localPilot<Asked extends Turn>(
  factory: SyncBotFactory<Asked>,
  seeding: Seeding,
  teamName?: string,
): Pilot {
  const bot = factory({ seed: botSeedOf(seeding, teamName) })
  return {
    next(game, seat) {
      const question = game.questionFor(seat)
      if (!question) return null
      let move: unknown
      try {
        move = bot.move(turnOf(game.seenBy(seat), question) as Asked)
      } catch (error) {
        throw new BotFailure('crashed', messageOf(error))
      }
      if (!isMove(move)) throw notAMove(String(move))
      return move
    },
    thoughts: () => bot.thoughts?.() ?? null,
  }
}
