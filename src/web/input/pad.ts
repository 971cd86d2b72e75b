import { directionOf, type Heading, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { Place } from '../place.ts'
import { headingOfOffset, isSideways } from './offset.ts'
import { type PadButton, PadLayout, type PadState } from './pad-layout.ts'

/** A stick is let go nearer its centre than it is pushed, so that a trembling thumb makes one push. */
const STICK_THROW = 0.5
const STICK_RELEASE = 0.35
/** How far a stick may stray from its heading and keep it, in a game and in a menu. */
const STEERING_DEGREES = 50
const CHOOSING_DEGREES = 70
const FIRST_REPEAT_MS = 400
const REPEAT_MS = 110

export interface Presses {
  /** Just pushed, or repeating. */
  readonly heading?: Heading
  readonly buttons: readonly PadButton[]
  readonly released: readonly PadButton[]
}

function degreesOff(heading: Heading, x: number, y: number): number {
  const direction = directionOf(heading)
  const cosine = (x * STEP_X[direction] + y * STEP_Y[direction]) / Math.hypot(x, y)
  return (Math.acos(cosine) * 180) / Math.PI
}

/** Turns one gamepad's state, frame by frame, into presses. */
export class Pad {
  held: readonly PadButton[] = []
  private readonly layout = new PadLayout()
  /** In the order of their pressing. */
  private dpad: Heading[] = []
  private heading: Heading | undefined
  /** The push has done all that it will, and counts no more until it is let go. */
  private isSpent = false
  private repeatMs = 0
  private place: Place | undefined

  read(state: PadState, place: Place, elapsedMs: number): Presses {
    const { held, dpad, layout } = this
    const down = layout.dpadOf(state)
    this.held = layout.buttonsOf(state)
    this.dpad = [...new Set([...dpad.filter((heading) => down.includes(heading)), ...down])]
    const heading = this.readHeading(state, place, elapsedMs)
    const released = held.filter((button) => !this.held.includes(button))
    return { heading, buttons: this.held.filter((button) => !held.includes(button)), released }
  }

  private readHeading({ axes: [x = 0, y = 0] }: PadState, place: Place, elapsedMs: number): Heading | undefined {
    const last = this.heading
    const isSteering = place === 'game play'
    if (place !== this.place) {
      // What is still held from one screen must not work the next, unless that is the game.
      this.isSpent = last !== undefined && !isSteering
      this.repeatMs = 0
    }
    this.place = place
    const isPushed = Math.hypot(x, y) > (last ? STICK_RELEASE : STICK_THROW)
    if (this.dpad.length > 0) this.heading = this.dpad.at(isSteering ? -1 : 0)
    else this.heading = isPushed ? this.headingOfStick(x, y, isSteering) : undefined
    if (!this.heading) this.isSpent = false
    // In a menu, a thumb that rolls from one way to the next is still the one push.
    else if (last && !isSteering && isSideways(last) !== isSideways(this.heading)) this.isSpent = true
    if (!this.heading || this.isSpent) return undefined
    this.repeatMs -= elapsedMs
    if (this.heading === last && (this.repeatMs > 0 || place === 'game watch')) return undefined
    this.repeatMs = this.heading === last ? REPEAT_MS : FIRST_REPEAT_MS
    return this.heading
  }

  private headingOfStick(x: number, y: number, isSteering: boolean): Heading {
    const { heading } = this
    const leeway = isSteering ? STEERING_DEGREES : CHOOSING_DEGREES
    return heading && degreesOff(heading, x, y) < leeway ? heading : headingOfOffset(x, y)
  }
}
