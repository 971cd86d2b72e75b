import type { Events } from '../core/events.ts'
import type { Game } from '../core/game.ts'
import type { Ending, Result, Stop } from '../core/result.ts'
import { type Input, type Inputs, PACMAN_TEAM, type Team, withInput } from '../core/seats.ts'
import { BotFailure, type Thoughts } from './bot.ts'
import { NOT_YET, type Pilot } from './pilot.ts'
import type { Referee } from './referee.ts'

/** Hears of each tick once it is played. */
export interface Log {
  add(inputs: Inputs, game: Game, events: Events): void
  /** Hears of each turn but a ghost's, just before it is played. Without this, nobody is asked for thoughts. */
  addThoughts?(tick: number, thoughts: Thoughts | null): void
}

export interface Waiting {
  /** Called whenever a pilot has to be waited for. */
  readonly onWait?: () => void
  readonly isCancelled?: () => boolean
}

export interface Seat {
  readonly seat: number
  readonly team: Team
  readonly pilot: Pilot
}

/** The seats of a team that one pilot steers. */
export function seated(team: Team, pilot: Pilot): Seat[] {
  return team.seats.map((seat) => ({ seat, team, pilot }))
}

/** The one place where pilots are asked and a game is stepped, whether anybody watches or not. */
export class Driver {
  /** Why the game goes no further, once that is so. */
  stop: Stop | undefined
  failures: NonNullable<Ending['failures']> = []
  private readonly seats: readonly Seat[]
  private readonly referee: Referee | undefined
  private readonly log: Log | undefined
  /** How many of the seats have answered for this tick, and what, while the next is still thinking. */
  private asked = 0
  private inputs: Inputs = null

  /** A lone pilot is Pac-Man's. */
  constructor(seats: Pilot | readonly Seat[], referee?: Referee, log?: Log) {
    this.seats = 'next' in seats ? seated(PACMAN_TEAM, seats) : seats.toSorted((a, b) => a.seat - b.seat)
    this.referee = referee
    this.log = log
  }

  /** How the game has ended, or would if it were left now. */
  get ending(): Ending {
    return { outcome: 'unfinished', ...this.stop, failures: this.failures }
  }

  /** Plays one tick and returns its events, or null if the game is stopped or a pilot has no answer yet. */
  step(game: Game): Events | null {
    this.stop ??= this.referee?.stopOf(game)
    if (this.stop) return null
    for (; this.asked < this.seats.length; this.asked++) {
      const { seat } = this.seats[this.asked]
      const input = this.ask(game, this.seats[this.asked])
      if (input === NOT_YET) return null
      if (input !== null) this.inputs = withInput(this.inputs, seat, input)
    }
    const { inputs } = this
    this.asked = 0
    this.inputs = null
    if (this.log?.addThoughts) this.tellThoughts(game, this.log)
    const events = game.step(inputs)
    this.log?.add(inputs, game, events)
    return events
  }

  /** Plays as fast as the pilots answer, until the referee or a failure stops the game. */
  async playOut(game: Game, { onWait, isCancelled }: Waiting = {}): Promise<Ending> {
    for (;;) {
      this.playOn(game, isCancelled)
      if (this.stop) return this.ending
      onWait?.()
      await this.seats[this.asked].pilot.whenReady?.()
    }
  }

  /** Tells each pilot, once. */
  end(result: Result): void {
    for (const pilot of new Set(this.seats.map((seat) => seat.pilot))) pilot.end?.(result)
  }

  private tellThoughts(game: Game, log: Log): void {
    const mover = this.seats.find(({ seat, team }) => !team.playsByItself && game.questionFor(seat))
    if (mover) log.addThoughts?.(game.tick, mover.pilot.thoughts?.() ?? null)
  }

  private playOn(game: Game, isCancelled: Waiting['isCancelled']): void {
    do {
      if (game.isTurn && isCancelled?.()) this.stop = { outcome: 'unfinished' }
    } while (this.step(game))
  }

  private ask(game: Game, { seat, team, pilot }: Seat): Input | typeof NOT_YET {
    if (this.failures.some((failure) => failure.team === team)) return null
    try {
      return pilot.next(game, seat)
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error
      this.failures = [...this.failures, { team, stop: { outcome: error.outcome, reason: error.message } }]
      // Its opponent is not to blame, and plays on if it can.
      if (team.playsByItself) return null
      this.stop = { outcome: 'unfinished' }
      return NOT_YET
    }
  }
}
