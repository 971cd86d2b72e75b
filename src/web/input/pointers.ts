import type { Device } from '../../app/input/intents.ts'
import type { Point } from '../../core/direction.ts'
import type { Page } from '../page.ts'
import { headingOfOffset } from './offset.ts'

const SWIPE_PIXELS = 16
/** A press on Rewind waits this long, since it may be the start of a swipe. */
const HOLD_MS = 200

interface Stroke {
  readonly button: HTMLButtonElement | null
  /** Whether it began on the game, and not on a menu or the timeline. */
  readonly isOnGame: boolean
  /** The half of the screen that it began in, so that two people can share one. */
  readonly device: Device
  /** Where the finger was when it last counted, so that one stroke can take many turns. */
  anchor: Point
  kind: 'tap' | 'swipe' | 'hold'
  ms: number
  /** Whether another finger has been down meanwhile. Browsers make no click of such a tap. */
  isShared: boolean
}

/** Fingers and the mouse. A drag from anywhere on the game steers, a tap skips a pause, and any finger works a button. */
export class Pointers {
  private readonly page: Page
  private readonly strokes = new Map<number, Stroke>()
  /** The browser's own click for the last stroke is not wanted. */
  private isClickSpent = false

  constructor(page: Page) {
    this.page = page
    addEventListener('pointerdown', (event) => this.begin(event))
    addEventListener('pointermove', (event) => this.move(event))
    addEventListener('pointerup', (event) => this.end(event))
    addEventListener('pointercancel', ({ pointerId }) => this.forget(pointerId))
    addEventListener('click', (event) => this.click(event), true)
    // A long press would open the browser's menu.
    addEventListener(
      'contextmenu',
      (event) => this.strokes.size > 0 && page.place.startsWith('game') && event.preventDefault(),
    )
  }

  advance(elapsedMs: number): void {
    for (const [id, stroke] of this.strokes) {
      stroke.ms += elapsedMs
      if (stroke.kind !== 'tap' || stroke.ms < HOLD_MS || !stroke.button?.hasAttribute('data-rewinds')) continue
      stroke.kind = 'hold'
      this.page.rewinders.add(`pointer ${id}`)
    }
  }

  private begin({ pointerId, isPrimary, button, target, clientX: x, clientY: y }: PointerEvent): void {
    const { strokes } = this
    this.isClickSpent = false
    // No other is down, so any that is still listed was let go where the page could not hear.
    if (isPrimary) for (const id of strokes.keys()) this.forget(id)
    if (button !== 0 || !(target instanceof Element)) return
    const isOnGame = this.page.screen.kind === 'game' && !target.closest('input')
    strokes.set(pointerId, {
      button: target.closest('button'),
      isOnGame,
      device: x < innerWidth / 2 ? 'left side' : 'right side',
      anchor: { x, y },
      kind: 'tap',
      ms: 0,
      isShared: false,
    })
    if (strokes.size > 1) for (const stroke of strokes.values()) stroke.isShared = true
  }

  private move({ pointerId, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    const stroke = this.strokes.get(pointerId)
    if (!stroke || stroke.kind === 'hold') return
    const offset = [x - stroke.anchor.x, y - stroke.anchor.y] as const
    const steers = stroke.isOnGame && this.page.place === 'game play'
    // A mouse may wander on a button and still click it.
    if (Math.hypot(...offset) < SWIPE_PIXELS || (pointerType === 'mouse' && (stroke.button || !steers))) return
    if (steers) this.page.command({ type: 'direction', direction: headingOfOffset(...offset), device: stroke.device })
    stroke.anchor = { x, y }
    stroke.kind = 'swipe'
  }

  private end({ pointerId }: PointerEvent): void {
    const stroke = this.strokes.get(pointerId)
    this.forget(pointerId)
    if (!stroke) return
    const { kind, button, isShared, isOnGame } = stroke
    this.isClickSpent = kind !== 'tap' || isShared
    if (kind !== 'tap') return
    if (button && isShared) button.click()
    if (!button && isOnGame && this.page.place === 'game play') this.page.command({ type: 'select' })
  }

  private forget(pointerId: number): void {
    this.strokes.delete(pointerId)
    this.page.rewinders.delete(`pointer ${pointerId}`)
  }

  private click(event: MouseEvent): void {
    // On the click and no sooner, or it would land on the menu that takes the demo's place.
    if (this.page.place === 'game demo') this.page.command({ type: 'back' })
    // A click that no pointer made has no count.
    else if (this.isClickSpent && event.detail > 0) event.stopPropagation()
  }
}
