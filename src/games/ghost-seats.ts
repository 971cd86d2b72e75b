import type { Dice } from '../core/dice.ts'
import { type Direction, directionOf, headingOf, isMove, NONE } from '../core/direction.ts'
import { type Exits, hasExit, listExits, randomExit } from '../core/exits.ts'
import type { Inputs } from '../core/seats.ts'
import { inputAt } from '../core/seats.ts'
import type { Transfer } from '../core/transfer.ts'
import type { GhostView } from '../core/view.ts'
import type { Mode } from './modes.ts'

/** A direction, or one of these. */
type Request = number
const OWN_CHOICE: Request = NONE
const STRAIGHT_ON: Request = NONE + 1
/** In a simulated copy, what a pilot will do is chance, as the dice are. */
const UNKNOWN: Request = NONE + 2

/** What the pilots of a game's ghosts have asked for. A game's rules come here wherever a ghost has a choice. */
export class GhostSeats {
  /** A person's request is kept until it can be followed. A bot's is for the next junction alone. */
  readonly keepsRequests: boolean
  /** What stands while a pilot has asked for nothing. */
  private readonly silence: Request
  private requests: Request[]

  private constructor(keepsRequests: boolean, silence: Request, requests: Request[]) {
    this.keepsRequests = keepsRequests
    this.silence = silence
    this.requests = requests
  }

  static of({ pilots: [, ...ghosts] }: Mode): GhostSeats | null {
    const requests = ghosts.map(() => OWN_CHOICE)
    return ghosts.length === 0 ? null : new GhostSeats(ghosts.includes('person'), OWN_CHOICE, requests)
  }

  clone(seed?: number): GhostSeats {
    const copy = new GhostSeats(this.keepsRequests, seed === undefined ? this.silence : UNKNOWN, [...this.requests])
    if (seed !== undefined) copy.forget()
    return copy
  }

  /** A person's request shows on the board. A bot's is its secret. */
  transfer(transfer: Transfer): void {
    if (this.keepsRequests) this.requests = transfer.list(this.requests)
  }

  /** All that has been asked for and not yet had. A simulated copy knows only what was asked of that copy. */
  standing(): number[] {
    return [this.silence, ...this.requests]
  }

  has(ghost: number): boolean {
    return ghost < this.requests.length
  }

  /** Where a steered ghost is making for is its pilot's secret. */
  show(ghost: number, view: GhostView): GhostView {
    if (!this.has(ghost)) return view
    const request = this.keepsRequests && this.requests[ghost] < NONE ? headingOf(this.requests[ghost]) : null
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
    if (this.keepsRequests ? isOpen : isJunction)
      this.requests[ghost] = this.keepsRequests && this.silence !== UNKNOWN ? STRAIGHT_ON : this.silence
    if (isOpen) return request
    return this.keepsRequests && request !== OWN_CHOICE && hasExit(exits, heading) ? heading : own
  }
}
