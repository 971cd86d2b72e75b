import type { Intent } from '../../app/intents.ts'
import type { Heading } from '../../core/direction.ts'
import type { Page } from '../page.ts'
import { headingOfOffset } from './offset.ts'

const STICK_THROW = 0.5
const FIRST_REPEAT_MS = 400
const REPEAT_MS = 110

/** In the order of the standard mapping. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', 'up', 'down', 'left', 'right']
const HEADINGS: readonly Heading[] = ['up', 'down', 'left', 'right']

const INTENTS: Readonly<Record<string, Intent | undefined>> = {
  ...Object.fromEntries(HEADINGS.map((direction) => [direction, { type: 'direction', direction }])),
  A: { type: 'select' },
  B: { type: 'back' },
  X: { type: 'thoughts' },
  Y: { type: 'autopilot' },
  RB: { type: 'stay' },
  LT: { type: 'slower' },
  RT: { type: 'faster' },
  Back: { type: 'mute' },
  Start: { type: 'pause' },
}

export const GAMEPAD_HELP = [
  { keys: 'Stick, D-pad', action: 'steer' },
  { keys: 'Start', action: 'pause' },
  { keys: 'X', action: 'show what they think' },
  { keys: 'Y', action: 'autopilot' },
  { keys: 'LB', action: 'rewind' },
  { keys: 'LT, RT', action: 'speed' },
]

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const stick = Math.hypot(x, y) > STICK_THROW ? [headingOfOffset(x, y)] : []
  return [...BUTTONS.filter((_, index) => buttons[index]?.pressed), ...stick]
}

/** Gamepads send no events for their buttons, so they are read each frame. */
export class Gamepads {
  private readonly page: Page
  /** For each control that is held, the time until it repeats. */
  private readonly held = new Map<string, number>()

  constructor(page: Page) {
    this.page = page
    addEventListener('gamepadconnected', () => {
      page.hasGamepad = true
    })
  }

  poll(elapsedMs: number): void {
    const { page } = this
    if (!page.hasGamepad) return
    const pads = navigator.getGamepads().filter((pad) => pad !== null)
    const down = new Set(pads.flatMap(heldOn))
    page.hasGamepad = pads.length > 0
    for (const control of this.held.keys()) if (!down.has(control)) this.held.delete(control)
    if (down.has('LB')) page.rewinders.add('LB')
    else page.rewinders.delete('LB')
    for (const control of down) {
      const waitMs = this.held.get(control)
      const isRepeat = waitMs !== undefined && waitMs <= 0 && INTENTS[control]?.type === 'direction'
      this.held.set(control, waitMs === undefined ? FIRST_REPEAT_MS : isRepeat ? REPEAT_MS : waitMs - elapsedMs)
      if (waitMs === undefined || (isRepeat && page.place !== 'game watch')) press(page, control)
    }
  }
}

function press(page: Page, control: string): void {
  const { screen } = page
  page.sound.wake()
  // Back would throw the score away, which is too much for a slip of the thumb.
  if (screen.kind === 'name' && control === 'B') return page.send({ type: 'erase' })
  if (screen.kind === 'name' && control === 'Start') return page.send({ type: 'select' })
  const intent = INTENTS[control]
  if (intent && (intent.type !== 'stay' || page.canStay)) page.command(intent)
}
