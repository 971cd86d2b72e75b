import type { Events } from '../core/events.ts'
import type { Game, Input, Stop } from '../core/game.ts'
import { BotFailure, type Thoughts } from './bot.ts'
import { NOT_YET, type Pilot } from './pilot.ts'
import type { Referee } from './referee.ts'

/** Hears of each tick once it is played. */
export interface Log {
  add(input: Input, game: Game, events: Events): void
  /** Hears of each turn just before it is played. Without this, nobody is asked for thoughts. */
  addThoughts?(tick: number, thoughts: Thoughts | null): void
}

export interface Waiting {
  /** Called whenever the pilot has to be waited for. */
  readonly onWait?: () => void
  readonly isCancelled?: () => boolean
}

/** The one place where a pilot is asked and a game is stepped, whether anybody watches or not. */
export class Driver {
  /** Why the game goes no further, once that is so. */
  stop: Stop | undefined
  private readonly pilot: Pilot
  private readonly referee: Referee | undefined
  private readonly log: Log | undefined

  constructor(pilot: Pilot, referee?: Referee, log?: Log) {
    this.pilot = pilot
    this.referee = referee
    this.log = log
  }

  /** Plays one tick and returns its events, or null if the game is stopped or the pilot has no answer yet. */
  step(game: Game): Events | null {
    this.stop ??= this.referee?.stopOf(game)
    if (this.stop) return null
    const input = this.ask(game)
    if (input === NOT_YET) return null
    if (this.log?.addThoughts && game.isTurn) this.log.addThoughts(game.tick, this.pilot.thoughts?.() ?? null)
    const events = game.step(input)
    this.log?.add(input, game, events)
    return events
  }

  /** Plays as fast as the pilot answers, until the referee or a failure stops the game. */
  async playOut(game: Game, { onWait, isCancelled }: Waiting = {}): Promise<Stop> {
    for (;;) {
      this.playOn(game, isCancelled)
      if (this.stop) return this.stop
      onWait?.()
      await this.pilot.whenReady?.()
    }
  }

  private playOn(game: Game, isCancelled: Waiting['isCancelled']): void {
    do {
      if (game.isTurn && isCancelled?.()) this.stop = { outcome: 'unfinished' }
    } while (this.step(game))
  }

  private ask(game: Game): Input | typeof NOT_YET {
    try {
      return this.pilot.next(game)
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error
      this.stop = { outcome: error.outcome, reason: error.message }
      return NOT_YET
    }
  }
}
