import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { Driver, type Log, seated } from '../bots/driver.ts'
import { localPilot, NOT_YET, type Pilot } from '../bots/pilot.ts'
import { type Direction, MOVES, type Move } from '../core/direction.ts'
import type { Game } from '../core/game.ts'
import type { Seeding } from '../core/secret-dice.ts'
import type { Side } from './sides.ts'

/** An episode's seats, where there are several. They are asked in the arena's order, and actions answer one at a time. */
export class Seating {
  /** The last that was asked for an action. */
  seat: number
  /** Its answer, until that is taken. */
  private move: Move | null = null
  /** By seat. */
  private readonly lastMoves: (Direction | undefined)[] = []
  private readonly side: Side
  private readonly driver: Driver
  private rival: Pilot | undefined

  constructor(side: Side, seeding: Seeding, log: Log) {
    this.side = side
    this.seat = side.teams[0].seats[0]
    this.reseed(seeding)
    const own = side.teams.flatMap((team) => seated(team, { next: (game, seat) => this.ask(game, seat) }))
    const next: Pilot['next'] = (game, seat) => (this.rival as Pilot).next(game, seat)
    this.driver = new Driver(side.rival ? [...own, ...seated(side.rival.team, { next })] : own, undefined, log)
  }

  get lastMove(): Direction | undefined {
    return this.lastMoves[this.seat]
  }

  answer(move: Direction): void {
    this.lastMoves[this.seat] = move
    this.move = MOVES[move]
  }

  /** Starts the rival afresh. */
  reseed(seeding: Seeding): void {
    const { rival } = this.side
    this.rival = rival && localPilot(BUILT_IN_BOTS[rival.bot].create(), seeding, rival.team.name)
  }

  /** Returns false, with no tick played, if it takes an action first. */
  tick(game: Game): boolean {
    const events = this.driver.step(game)
    const failure = this.driver.failures.at(0)
    if (failure) throw new Error(`the built-in bot has failed: ${failure.stop.reason}`)
    return events !== null
  }

  private ask(game: Game, seat: number): ReturnType<Pilot['next']> {
    if (!game.questionFor(seat)) return null
    const { move } = this
    this.seat = seat
    this.move = null
    return move ?? NOT_YET
  }
}
