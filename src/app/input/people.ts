import type { Pilot } from '../../bots/pilot.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Input } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { Mode } from '../../games/modes.ts'
import { nameOfPlayer, seatsOfPeople } from '../picture/line-up.ts'
import { MOVE_TO_START } from '../picture/picture.ts'
import type { Device } from './intents.ts'

/** The people who each have a seat. It knows whose device is whose, and is the pilot of all their seats but the first. */
export class People implements Pilot {
  /** By player. Where there are several, each joins by moving. */
  readonly devices: Device[] = []
  private readonly mode: Mode
  private readonly viewOf: () => View
  /** What each seat has asked for since the last tick. */
  private readonly presses: Input[] = []
  /** Who last had to give the first key, and did. */
  private started: number | undefined

  constructor(mode: Mode, viewOf: () => View) {
    this.mode = mode
    this.viewOf = viewOf
  }

  /** Present while the game must wait for somebody. */
  get prompt(): string | undefined {
    const { seats, starter } = this
    if (this.isJoining) return `${nameOfPlayer(this.devices.length)} MOVE TO JOIN`
    if (this.viewOf().phase !== 'playing' || this.started === starter) return undefined
    return seats.length > 1 ? `${nameOfPlayer(starter)} ${MOVE_TO_START}` : MOVE_TO_START
  }

  private get seats(): number[] {
    return seatsOfPeople(this.viewOf(), this.mode)
  }

  private get isJoining(): boolean {
    return this.seats.length > 1 && this.devices.length < this.seats.length
  }

  private get starter(): number {
    return this.seats.indexOf(Math.min(...this.seats))
  }

  /** Notes that a device was used, and says whose seat it steers, if anybody's yet. */
  seatOf(device: Device = 'arrows'): number | undefined {
    const { devices, seats } = this
    if (this.isJoining) {
      if (!devices.includes(device)) devices.push(device)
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
}
