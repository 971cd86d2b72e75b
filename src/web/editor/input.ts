import type { Point } from '../../core/direction.ts'
import type { Page } from '../page.ts'
import type { SketchPainter } from './sketch-painter.ts'

/** How far from a tile's centre a stroke must stray to leave its row or column. A finger wobbles more than a mouse. */
const GRIP = { touch: 0.85, other: 0.65 }
const MIDDLE_BUTTON = 1
const RIGHT_BUTTON = 2
const WHEEL_PIXELS_TO_DOUBLE = 200
const SHORTCUTS: Readonly<Record<string, string | undefined>> = { z: 'u', Z: 'y', y: 'y', s: 's', c: 'c', x: 'x' }
const NAMED_KEYS = /^(?:Arrow(\w+)|(Enter|Backspace))$/

const middleOf = ([a, b = a]: readonly Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
const spreadOf = ([a, b]: readonly Point[]): number => (b ? Math.hypot(a.x - b.x, a.y - b.y) || 1 : 1)

/** One pointer draws. Two fingers, the middle button or the wheel move the camera. */
export function listenToPointers(board: HTMLElement, page: Page, painter: SketchPainter, signal: AbortSignal): void {
  const pointers = new Map<number, Point>()
  let isMovingCamera = false
  let tile: Point = { x: 0, y: 0 }

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }
  const aim = (event: PointerEvent, grip: number): void => {
    const { x, y } = painter.placeAt(pointOf(event))
    const held = (at: number, old: number): number => (Math.abs(at - old) < grip ? old : Math.round(at))
    const next = { x: held(x, tile.x), y: held(y, tile.y) }
    if (grip === 0 || next.x !== tile.x || next.y !== tile.y) page.app.handle({ type: 'point', at: (tile = next) })
  }
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    board.addEventListener(type, (event) => page.place === 'editor draw' && hear(event), { signal, passive: false })

  on('pointerdown', (event) => {
    const { pointerId, isPrimary, button } = event
    // So that Space and Enter draw, and do not work the last button again.
    ;(document.activeElement as HTMLElement).blur()
    board.setPointerCapture(pointerId)
    if (isPrimary) pointers.clear()
    pointers.set(pointerId, pointOf(event))
    isMovingCamera = pointers.size > 1 || button === MIDDLE_BUTTON
    page.app.handle({ type: pointers.size > 1 ? 'pen-cancel' : 'pen-up' })
    if (isMovingCamera) return
    painter.hasCursor = true
    aim(event, 0)
    page.app.handle({ type: 'pen-down', erases: button === RIGHT_BUTTON })
  })
  on('pointermove', (event) => {
    const isDown = pointers.has(event.pointerId)
    const before = [...pointers.values()]
    if (isDown) pointers.set(event.pointerId, pointOf(event))
    const after = [...pointers.values()]
    if (isDown && isMovingCamera) painter.move(spreadOf(after) / spreadOf(before), middleOf(before), middleOf(after))
    else if (isDown) aim(event, event.pointerType === 'touch' ? GRIP.touch : GRIP.other)
    else if (pointers.size === 0) aim(event, 0.5)
  })
  for (const type of ['pointerup', 'pointercancel'] as const)
    on(type, ({ pointerId, pointerType }) => {
      if (pointers.delete(pointerId)) page.app.handle({ type: type === 'pointerup' ? 'pen-up' : 'pen-cancel' })
      painter.hasCursor = pointerType !== 'touch'
    })
  on('contextmenu', (event) => event.preventDefault())
  on('wheel', (event) => {
    const { ctrlKey, deltaX, deltaY } = event
    const at = pointOf(event)
    event.preventDefault()
    // A pinch on a touchpad comes as the wheel with Ctrl.
    if (ctrlKey) painter.move(2 ** (-deltaY / WHEEL_PIXELS_TO_DOUBLE), at, at)
    else painter.move(1, at, { x: at.x - deltaX, y: at.y - deltaY })
  })
}

function keyOf({ key: printed, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  // A letter of another alphabet counts by its place.
  const key = (/^[^ -~]$/.test(printed) && /^Key(\w)$/.exec(code)?.[1]) || printed
  const [, arrow, named] = NAMED_KEYS.exec(key) ?? []
  // AltGr comes as Ctrl and Alt.
  if (metaKey || ctrlKey !== altKey)
    return altKey ? undefined : SHORTCUTS[shiftKey ? key.toUpperCase() : key.toLowerCase()]
  // Some keyboards have their digits under Shift.
  const digit = !shiftKey && /^Digit([1-7])$/.exec(code)?.[1]
  return digit || (key.length === 1 ? key : key === 'Delete' ? 'backspace' : (arrow ?? named))?.toLowerCase()
}

/** Takes the keys before the page does, which would move the focus with them. Esc and Tab are left to it. */
export function listenToKeys(page: Page, painter: SketchPainter, signal: AbortSignal): void {
  const hear = (event: KeyboardEvent): void => {
    const key = keyOf(event)
    const { screen } = page
    if (screen.kind !== 'editor' || screen.role !== 'draw' || key === undefined) return
    // With no selection, Ctrl-C is the browser's, and copies no link.
    if (key === 'c' && (event.ctrlKey || event.metaKey) && !screen.selection) return
    event.stopPropagation()
    const isPress = key === 'enter' || key === ' '
    if (isPress && event.target instanceof HTMLButtonElement) return
    event.preventDefault()
    const isMove = /^(up|down|left|right|[hjkl])$/.test(key)
    if (event.repeat && !isMove && !'uzy'.includes(key)) return
    if (isMove) (document.activeElement as HTMLElement).blur()
    if (key === '+' || key === '=') return painter.stepZoom(screen.cursor)
    if (key === '-') return painter.zoomOut()
    page.send({ type: 'key', key })
    if ((isMove || key === 'n' || key === 'v') && 'cursor' in page.screen) painter.reveal(page.screen.cursor)
  }
  addEventListener('keydown', hear, { capture: true, signal })
}
