import type { Dice } from '../core/dice.ts'
import { type Direction, directionOf, headingOf, isMove, NONE } from '../core/direction.ts'
import { type Exits, hasExit, listExits, randomExit } from '../core/exits.ts'
import type { Inputs } from '../core/game.ts'
import { inputAt, MOST_SEATS } from '../core/seats.ts'
import type { GhostView } from '../core/view.ts'
import type { Steering } from './definition.ts'

/** A direction, or one of these. */
type Request = number
const OWN_CHOICE: Request = NONE
const STRAIGHT_ON: Request = NONE + 1
/** In a simulated copy, what a pilot will do is chance, as the dice are. */
const UNKNOWN: Request = NONE + 2

/** What the pilots of a game's ghosts have asked for. A game's rules come here wherever a ghost has a choice. */
export class GhostSeats {
  /** A person's request is kept until it can be followed. A bot's is for the next junction alone. */
  readonly arePeople: boolean
  /** What stands while a pilot has asked for nothing. */
  private readonly silence: Request
  private readonly requests: Request[]

  private constructor(arePeople: boolean, silence: Request, requests: Request[]) {
    this.arePeople = arePeople
    this.silence = silence
    this.requests = requests
  }

  static of(steering: Steering | undefined): GhostSeats | null {
    if (!steering) return null
    const count = steering.by === 'people' ? Math.max(1, steering.players - 1) : MOST_SEATS - 1
    return new GhostSeats(steering.by === 'people', OWN_CHOICE, Array(count).fill(OWN_CHOICE))
  }

  clone(seed?: number): GhostSeats {
    const copy = new GhostSeats(this.arePeople, seed === undefined ? this.silence : UNKNOWN, [...this.requests])
    if (seed !== undefined) copy.forget()
    return copy
  }

  has(ghost: number): boolean {
    return ghost < this.requests.length
  }

  /** Where a steered ghost is making for is its pilot's secret. */
  show(ghost: number, view: GhostView): GhostView {
    if (!this.has(ghost)) return view
    const request = this.arePeople && this.requests[ghost] < NONE ? headingOf(this.requests[ghost]) : null
    return { ...view, target: view.mode === 'dead' ? view.target : null, steered: { request } }
  }

  hear(inputs: Inputs): void {
    if (typeof inputs === 'string' || inputs === null) return
    for (let ghost = 0; ghost < this.requests.length; ghost++) {
      const input = inputAt(inputs, ghost + 1)
      if (isMove(input)) this.requests[ghost] = directionOf(input)
    }
  }

  /** One ghost's request, or every ghost's. */
  forget(ghost?: number): void {
    this.requests.fill(this.silence, ghost, ghost === undefined ? undefined : ghost + 1)
  }

  /** The exit that a ghost takes from a tile. Left to itself, it would take `own`. */
  steer(ghost: number, exits: Exits, heading: Direction, own: Direction, dice: Dice): Direction {
    if (!this.has(ghost)) return own
    const request = this.requests[ghost]
    const isJunction = listExits(exits).length > 1
    if (request === UNKNOWN) return isJunction ? randomExit(exits, dice) : own
    const isOpen = request < NONE && hasExit(exits, request)
    if (this.arePeople ? isOpen : isJunction)
      this.requests[ghost] = this.arePeople && this.silence !== UNKNOWN ? STRAIGHT_ON : this.silence
    if (isOpen) return request
    return this.arePeople && request !== OWN_CHOICE && hasExit(exits, heading) ? heading : own
  }
}
