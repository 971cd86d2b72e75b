import type { Point } from '../../core/direction.ts'
import type { Page } from '../page.ts'
import { headingOfOffset } from './offset.ts'

const SWIPE_PIXELS = 16

interface Stroke {
  /** Where the finger was when it last counted, so that one stroke can take many turns. */
  anchor: Point
  hasSteered: boolean
}

/** Anywhere on the game but its controls, a drag steers and a tap skips a pause. */
export function listenToSwipes(page: Page): void {
  const strokes = new Map<number, Stroke>()
  const isOnGame = ({ target }: Event): boolean =>
    page.screen.kind === 'game' && !(target instanceof Element && target.closest('button, input'))
  const isPlaying = (): boolean => page.screen.kind === 'game' && page.screen.role === 'play'

  addEventListener('pointerdown', (event) => {
    if (isOnGame(event))
      strokes.set(event.pointerId, { anchor: { x: event.clientX, y: event.clientY }, hasSteered: false })
  })
  addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    const stroke = strokes.get(pointerId)
    if (!stroke || !isPlaying() || Math.hypot(x - stroke.anchor.x, y - stroke.anchor.y) < SWIPE_PIXELS) return
    page.command({ type: 'direction', direction: headingOfOffset(x - stroke.anchor.x, y - stroke.anchor.y) })
    stroke.anchor = { x, y }
    stroke.hasSteered = true
  })
  addEventListener('pointerup', ({ pointerId }) => {
    if (strokes.get(pointerId)?.hasSteered === false && isPlaying()) page.command({ type: 'select' })
    strokes.delete(pointerId)
  })
  addEventListener('pointercancel', ({ pointerId }) => strokes.delete(pointerId))
  // On the click and no sooner, or it would land on the menu that takes the demo's place.
  addEventListener('click', () => {
    if (page.place === 'game demo') page.command({ type: 'back' })
  })
}
