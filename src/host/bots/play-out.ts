import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { Referee } from '../../bots/referee.ts'
import type { Game, Stop } from '../../core/game.ts'
import type { Recorder } from '../../formats/replay.ts'

export interface Match {
  readonly game: Game
  readonly pilot: Pilot
  readonly referee: Referee
  readonly recorder?: Pick<Recorder, 'add'>
  /** Called whenever the bot has to be waited for. */
  readonly onWait?: () => void
  readonly isCancelled?: () => boolean
}

/** Steps until the game ends, or returns NOT_YET when the bot must be waited for. */
function playOn({ game, pilot, referee, recorder, isCancelled }: Match): Stop | typeof NOT_YET {
  try {
    for (;;) {
      const stop = referee.stopOf(game)
      if (stop) return stop
      if (game.isTurn && isCancelled?.()) return { outcome: 'unfinished' }
      const input = pilot.next(game)
      if (input === NOT_YET) return NOT_YET
      game.step(input)
      recorder?.add(input, game)
    }
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error
    return { outcome: error.outcome, reason: error.message }
  }
}

/** Plays a game as fast as its bot answers. */
export async function playOut(match: Match): Promise<Stop> {
  for (;;) {
    const stop = playOn(match)
    if (stop !== NOT_YET) return stop
    match.onWait?.()
    await match.pilot.whenReady?.()
  }
}
