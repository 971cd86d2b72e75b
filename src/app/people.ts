import type { Pilot } from '../bots/pilot.ts'
import type { Move } from '../core/direction.ts'
import type { Game, Input } from '../core/game.ts'
import { PACMAN_SEAT } from '../core/seats.ts'
import type { View } from '../core/view.ts'
import type { Device } from './intents.ts'
import { nameOfPlayer, seatOfPlayer } from './line-up.ts'
import { MOVE_TO_START } from './picture.ts'

/** The people in a game where they steer ghosts. It knows whose device is whose, and is the ghosts' pilot. */
export class People implements Pilot {
  /** By player. Each joins by moving. */
  readonly devices: Device[] = []
  private readonly viewOf: () => View
  /** What each seat has asked for since the last tick. */
  private readonly presses: Input[] = []
  /** Whose turn as Pac-Man has had its first key. */
  private started: number | undefined

  constructor(viewOf: () => View) {
    this.viewOf = viewOf
  }

  /** Present while the game must wait for somebody. */
  get prompt(): string | undefined {
    const { versus, phase } = this.viewOf()
    if (versus && this.devices.length < versus.players.length)
      return `${nameOfPlayer(this.devices.length)} MOVE TO JOIN`
    if (phase !== 'playing' || this.started === (versus?.pacman ?? 0)) return undefined
    return versus ? `${nameOfPlayer(versus.pacman)} ${MOVE_TO_START}` : MOVE_TO_START
  }

  /** Takes a move, and says if it is Pac-Man's. */
  press(move: Move, device: Device = 'arrows'): boolean {
    const view = this.viewOf()
    const { devices } = this
    const { versus } = view
    if (versus && devices.length < versus.players.length) {
      if (!devices.includes(device)) devices.push(device)
      return false
    }
    const player = versus ? devices.indexOf(device) : 0
    if (player < 0) return false
    if (player === (versus?.pacman ?? 0)) this.started = player
    const seat = seatOfPlayer(view, player)
    if (seat !== PACMAN_SEAT) this.presses[seat] = move
    return seat === PACMAN_SEAT
  }

  next(_: Game, seat: number): Input {
    const input = this.presses[seat] ?? null
    this.presses[seat] = null
    return input
  }
}
