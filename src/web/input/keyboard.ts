import type { Intent } from '../../app/intents.ts'
import { intentOfKey, type Key } from '../../app/keys.ts'
import type { Page } from '../page.ts'

const NAMED_CODES: Readonly<Record<string, Key | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'enter',
  NumpadEnter: 'enter',
  Escape: 'escape',
  Tab: 'tab',
  Space: ' ',
  Minus: '-',
  NumpadSubtract: '-',
  Equal: '+',
  NumpadAdd: '+',
}

/** By the key's place, so that WASD is the same four keys on any layout. */
function keyOf(code: string): Key | undefined {
  return NAMED_CODES[code] ?? /^(?:Key|Digit)(\w)$/.exec(code)?.[1].toLowerCase()
}

/** Whether the key is the browser's to handle: typing in a field, or working a button that was tabbed to in play. */
function isBrowsers(key: Key, { target, shiftKey }: KeyboardEvent, page: Page): boolean {
  if (key === 'tab' && shiftKey) return true
  if (target instanceof HTMLInputElement && target.type === 'text')
    return !['enter', 'escape', 'up', 'down'].includes(key)
  return page.screen.kind === 'game' && target instanceof HTMLButtonElement && (key === 'enter' || key === ' ')
}

function intentOf(event: KeyboardEvent, page: Page): Intent | undefined {
  // A phone's on-screen Enter has no place, and so no code.
  const key = keyOf(event.code || event.key)
  if (key === undefined || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined
  if (isBrowsers(key, event, page)) return undefined
  const { keyMode } = page.app
  return intentOfKey(key, keyMode === 'text' ? {} : keyMode)
}

export function listenToKeyboard(page: Page): void {
  /** What was showing when each key that is down was pressed. */
  const pressedOn = new Map<string, string>()
  addEventListener('keydown', (event) => {
    const { code, repeat } = event
    if (!repeat) pressedOn.set(code, page.place)
    // A key still held from the game must not type a name or choose in a menu.
    if (pressedOn.get(code) !== page.place) return event.preventDefault()
    // Letters are a name wherever the focus is, as on a gamepad's board of letters.
    if (page.screen.kind === 'name' && /^[\p{L}\p{N}]$/u.test(event.key))
      return document.querySelector('input')?.focus()
    const intent = intentOf(event, page)
    if (!intent) return page.place === 'game demo' ? page.send({ type: 'back' }) : page.noteActivity()
    event.preventDefault()
    if (intent.type === 'rewind') page.rewinders.add(code)
    else if (!repeat || intent.type === 'direction') page.command(intent)
  })
  addEventListener('keyup', ({ code }) => page.rewinders.delete(code))
}
