import type { Events } from '../core/events.ts'
import type { Game, Input, Inputs, Stop } from '../core/game.ts'
import { MOST_SEATS, PACMAN_SEAT } from '../core/seats.ts'
import { BotFailure, type Thoughts } from './bot.ts'
import { NOT_YET, type Pilot } from './pilot.ts'
import type { Referee } from './referee.ts'

/** Hears of each tick once it is played. */
export interface Log {
  add(inputs: Inputs, game: Game, events: Events): void
  /** Hears of each of Pac-Man's turns just before it is played. Without this, nobody is asked for thoughts. */
  addThoughts?(tick: number, thoughts: Thoughts | null): void
}

export interface Waiting {
  /** Called whenever a pilot has to be waited for. */
  readonly onWait?: () => void
  readonly isCancelled?: () => boolean
}

/** A pilot for each seat, where one steers all the ghosts. */
export function seated(pacman: Pilot, ghosts?: Pilot): Pilot[] {
  return ghosts ? [pacman, ...Array<Pilot>(MOST_SEATS - 1).fill(ghosts)] : [pacman]
}

/** The one place where pilots are asked and a game is stepped, whether anybody watches or not. */
export class Driver {
  /** Why the game goes no further, once that is so. */
  stop: Stop | undefined
  ghostFailure: Stop | undefined
  /** By seat. */
  private pilots: readonly Pilot[]
  private listeners: readonly Pilot[]
  private readonly referee: Referee | undefined
  private readonly log: Log | undefined
  /** What the first seats have said, while a later one is still thinking. */
  private answers: Input[] = []

  /** One pilot is Pac-Man's. */
  constructor(pilots: Pilot | readonly Pilot[], referee?: Referee, log?: Log) {
    this.pilots = [pilots].flat()
    this.listeners = [...new Set(this.pilots)].filter((pilot) => 'hear' in pilot)
    this.referee = referee
    this.log = log
  }

  /** How the game has ended, or would if it were left now. */
  get ending(): Stop {
    const { stop = { outcome: 'unfinished' }, ghostFailure } = this
    return ghostFailure ? { ...stop, ghostFailure } : stop
  }

  /** Plays one tick and returns its events, or null if the game is stopped or a pilot has no answer yet. */
  step(game: Game): Events | null {
    this.stop ??= this.referee?.stopOf(game)
    if (this.stop) return null
    const inputs =
      this.pilots.length === 1 && this.answers.length === 0 ? this.ask(game, PACMAN_SEAT) : this.askAll(game)
    if (inputs === NOT_YET) return null
    if (this.log?.addThoughts && game.isTurn)
      this.log.addThoughts(game.tick, this.pilots[PACMAN_SEAT].thoughts?.() ?? null)
    const events = game.step(inputs)
    this.log?.add(inputs, game, events)
    for (const pilot of this.listeners) pilot.hear?.(inputs)
    return events
  }

  /** Plays as fast as the pilots answer, until the referee or a failure stops the game. */
  async playOut(game: Game, { onWait, isCancelled }: Waiting = {}): Promise<Stop> {
    for (;;) {
      this.playOn(game, isCancelled)
      if (this.stop) return this.ending
      onWait?.()
      await this.pilots[this.answers.length].whenReady?.()
    }
  }

  private playOn(game: Game, isCancelled: Waiting['isCancelled']): void {
    do {
      if (game.isTurn && isCancelled?.()) this.stop = { outcome: 'unfinished' }
    } while (this.step(game))
  }

  private askAll(game: Game): Inputs | typeof NOT_YET {
    const { answers } = this
    while (answers.length < this.pilots.length) {
      const answer = this.ask(game, answers.length)
      if (answer === NOT_YET) return NOT_YET
      answers.push(answer)
    }
    this.answers = []
    return answers.some((answer, seat) => seat !== PACMAN_SEAT && answer !== null) ? answers : answers[PACMAN_SEAT]
  }

  private ask(game: Game, seat: number): Input | typeof NOT_YET {
    try {
      return this.pilots[seat].next(game, seat)
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error
      const failure = { outcome: error.outcome, reason: error.message }
      if (seat === PACMAN_SEAT) {
        this.stop = failure
        return NOT_YET
      }
      // Pac-Man is not to blame, so he plays on, against ghosts that choose for themselves.
      this.ghostFailure = failure
      this.pilots = [this.pilots[PACMAN_SEAT]]
      this.listeners = this.pilots
      return null
    }
  }
}
