import type { Pilot } from '../../bots/pilot.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Input } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { Mode } from '../../games/modes.ts'
import { nameOfPlayer, seatsOfPeople } from '../picture/line-up.ts'
import { MOVE_TO_START } from '../picture/picture.ts'
import type { Device } from './intents.ts'

interface Seating {
  readonly owned?: readonly Device[]
  /** What there is to steer with just now. */
  readonly atHand?: () => readonly Device[]
}

/** The people who each have a seat. It knows whose device is whose, and is the pilot of all their seats but the first. */
export class People implements Pilot {
  /** By player, what each steered with last, perhaps in an earlier sitting. */
  readonly owned: Device[]
  /** Where there are several, each joins by moving. */
  private readonly joined = new Set<number>()
  private readonly atHand: Seating['atHand']
  private readonly mode: Mode
  private readonly viewOf: () => View
  /** What each seat has asked for since the last tick. */
  private readonly presses: Input[] = []
  /** Who last had to give the first key, and did. */
  private started: number | undefined

  constructor(mode: Mode, viewOf: () => View, { owned = [], atHand }: Seating = {}) {
    this.owned = [...owned]
    this.atHand = atHand
    this.mode = mode
    this.viewOf = viewOf
  }

  /** By player. A seat is free until it is joined, and again while its gamepad is unplugged. */
  get devices(): (Device | undefined)[] {
    return this.seats.map((_, player) =>
      this.joined.has(player) && !this.isGone(player) ? this.owned[player] : undefined,
    )
  }

  /** Present while the game must wait for somebody. */
  get prompt(): string | undefined {
    const { seats, starter } = this
    if (this.isJoining) return `${nameOfPlayer(this.devices.indexOf(undefined))} MOVE TO JOIN`
    if (this.viewOf().phase !== 'playing' || this.started === starter) return undefined
    return seats.length > 1 ? `${nameOfPlayer(starter)} ${MOVE_TO_START}` : MOVE_TO_START
  }

  private get seats(): number[] {
    return seatsOfPeople(this.viewOf(), this.mode)
  }

  private get isJoining(): boolean {
    return this.seats.length > 1 && this.devices.includes(undefined)
  }

  private get starter(): number {
    return this.seats.indexOf(Math.min(...this.seats))
  }

  /** Notes that a device was used, and says whose seat it steers, if anybody's yet. */
  seatOf(device: Device = 'arrows'): number | undefined {
    const { devices, seats } = this
    if (this.isJoining) {
      if (!devices.includes(device)) this.join(device)
      return undefined
    }
    const player = seats.length > 1 ? devices.indexOf(device) : 0
    if (player < 0) return undefined
    if (player === this.starter) this.started = player
    return seats[player]
  }

  press(seat: number, move: Move): void {
    this.presses[seat] = move
  }

  next(_: Game, seat: number): Input {
    const input = this.presses[seat] ?? null
    this.presses[seat] = null
    return input
  }

  private isGone(player: number): boolean {
    const device = this.owned.at(player)
    return device?.startsWith('pad') === true && this.atHand?.().includes(device) === false
  }

  /** A device gets its own player back. Any other takes a seat whose owner cannot come, or else the first that is free. */
  private join(device: Device): void {
    const free = this.devices.flatMap((taken, player) => (taken ? [] : player))
    const player = free.find((it) => this.owned[it] === device) ?? free.find((it) => this.isGone(it)) ?? free[0]
    this.owned[player] = device
    this.joined.add(player)
    this.started = undefined
  }
}
