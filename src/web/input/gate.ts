import { TAP } from '../../app/input/gate.ts'
import type { Scene } from '../../app/scene.ts'
import type { Page } from '../page.ts'

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

const isBrowsersKey = ({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey || /^F\d/.test(key)

/** Stops each key and tap that was meant for an earlier screen, before anything else hears of it. */
export function guardInputs(page: Page): void {
  const { app } = page
  /** The scene that each key or tap was let through to, if it was. */
  const meantFor = new Map<string, Scene | undefined>()
  const begin = (control: string): void =>
    void meantFor.set(control, app.admits(control) ? app.scenes.at(-1) : undefined)
  const isStray = (control: string): boolean => meantFor.get(control) !== app.scenes.at(-1)

  const hearKey = (event: KeyboardEvent): void => {
    const control = event.code || event.key
    if (!event.repeat) begin(control)
    if (isStray(control) && !isBrowsersKey(event)) swallow(event)
  }
  const hearPointer = (event: PointerEvent): void => {
    begin(TAP)
    // A swipe may steer a game from its first moment.
    if (isStray(TAP) && page.place !== 'game play') event.stopPropagation()
  }
  addEventListener('keydown', hearKey, true)
  addEventListener('pointerdown', hearPointer, true)
  // A click that no pointer made has no count.
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, (event) => event.detail > 0 && meantFor.has(TAP) && isStray(TAP) && swallow(event), true)
}
