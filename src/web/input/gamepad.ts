import type { Intent } from '../../app/input/intents.ts'
import { drawByPad } from '../editor/pad.ts'
import type { Page } from '../page.ts'
import { focusFirst } from './focus.ts'
import { Pad, type Presses } from './pad.ts'
import type { PadButton } from './pad-layout.ts'

const INTENTS: Readonly<Partial<Record<PadButton, Intent>>> = {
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

/** Gamepads send no events for their buttons, so they are read each frame, and each by itself. */
export class Gamepads {
  private readonly page: Page
  /** By the browser's index, which a pad keeps while it is plugged in. */
  private readonly pads = new Map<number, Pad>()

  constructor(page: Page) {
    this.page = page
    addEventListener('gamepadconnected', () => {
      page.hasGamepad = true
    })
  }

  poll(elapsedMs: number): void {
    const { page, pads } = this
    if (!page.hasGamepad) return
    const states = navigator.getGamepads()
    for (const index of pads.keys()) if (!states[index]) this.unplug(index)
    for (const [index, state] of states.entries()) if (state) this.read(index, state, elapsedMs)
    page.hasGamepad = pads.size > 0
  }

  private read(index: number, state: Gamepad, elapsedMs: number): void {
    const { page, pads } = this
    const pad = pads.get(index) ?? new Pad()
    pads.set(index, pad)
    const presses = admitted(page, pad.read(state, page.place, elapsedMs))
    const { heading, buttons } = presses
    if (pad.held.includes('LB')) page.rewinders.add(`pad ${index}`)
    else page.rewinders.delete(`pad ${index}`)
    if (heading || buttons.length > 0) page.sound.wake()
    if (buttons.length > 0) page.noteActivity()
    if (page.screen.kind === 'editor' && page.screen.role === 'draw') return drawByPad(page, page.screen, presses)
    if (heading) page.command({ type: 'direction', direction: heading, device: `pad ${index + 1}` })
    for (const button of buttons) (page.screen.kind === 'name' ? pressInName : press)(page, button)
  }

  private unplug(index: number): void {
    const { page } = this
    this.pads.delete(index)
    page.rewinders.delete(`pad ${index}`)
    if (page.place !== 'game play') return
    page.send({ type: 'suspend' })
    page.app.showToast('A gamepad was disconnected.')
  }
}

/** Leaves out what was meant for an earlier screen. */
function admitted({ app }: Page, { heading, buttons, ...rest }: Presses): Presses {
  return {
    ...rest,
    heading: heading && app.admits(`pad ${heading}`) ? heading : undefined,
    buttons: buttons.filter((button) => app.admits(`pad ${button}`)),
  }
}

function press(page: Page, button: PadButton): void {
  const intent = INTENTS[button]
  if (intent && (intent.type !== 'stay' || page.canStay)) page.command(intent)
}

/** Only Start and the Save button end a name, so that no slip of the thumb does. */
function pressInName(page: Page, button: PadButton): void {
  if (button === 'B') page.send({ type: 'erase' })
  else if (button === 'Start') page.send({ type: 'select' })
  else if (button === 'A' && !(document.activeElement instanceof HTMLButtonElement)) focusFirst()
  else press(page, button)
}
