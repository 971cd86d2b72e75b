import { ownerOf } from '../../app/input/bindings.ts'
import type { Intent } from '../../app/input/intents.ts'
import { intentOfKey, type Key } from '../../app/input/keys.ts'
import type { Page } from '../page.ts'

const NAMED_CODES: Readonly<Record<string, Key | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'enter',
  NumpadEnter: 'enter',
  Escape: 'escape',
  Space: ' ',
  Comma: ',',
  Period: '.',
  Minus: '-',
  NumpadSubtract: '-',
  Equal: '+',
  NumpadAdd: '+',
}

/** What the key in this place is on a US keyboard. */
function usKeyAt(code: string): Key | undefined {
  return NAMED_CODES[code] ?? /^(?:Key|Digit)(\w)$/.exec(code)?.[1].toLowerCase()
}

/** Whether the key is the browser's to handle: typing in a field, or working a button that was tabbed to in play. */
function isBrowsers(key: Key, { target }: KeyboardEvent, page: Page): boolean {
  if (target instanceof HTMLInputElement && target.type === 'text')
    return !['enter', 'escape', 'up', 'down'].includes(key)
  return page.screen.kind === 'game' && target instanceof HTMLButtonElement && (key === 'enter' || key === ' ')
}

/**
 * A key counts by what is printed on it, or failing that by its place. WASD counts by its place first, so that it is
 * the same four keys on any layout, unless the player has chosen otherwise. Tab only ever moves the focus.
 */
function intentOf(event: KeyboardEvent, page: Page): Intent | undefined {
  const { keyMode, settings } = page.app
  // AltGr is part of a character, though Windows reports it as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph')
  // A phone's on-screen Enter has no place, and so no code.
  const placed = usKeyAt(event.code || event.key) ?? ''
  const printed = Array.from(event.key).length === 1 ? event.key.toLowerCase() : placed
  if (isShortcut || event.isComposing || printed === '' || isBrowsers(printed, event, page)) return undefined
  const steersByPlace = /^[wasd]$/.test(placed) && /up|left|down|right/.test(ownerOf(placed, settings.keys) ?? '')
  const isChosen = keyMode === 'any' || Object.values(settings.keys).includes(printed)
  const intentFor = (key: Key): Intent | undefined => intentOfKey(key, keyMode === 'text' ? {} : keyMode, settings.keys)
  return steersByPlace && !isChosen ? intentFor(placed) : (intentFor(printed) ?? intentFor(placed))
}

export function listenToKeyboard(page: Page): void {
  addEventListener('keydown', (event) => {
    const { code, repeat } = event
    // Letters are a name wherever the focus is, as on a gamepad's board of letters.
    if (page.screen.kind === 'name' && /^[\p{L}\p{N}]$/u.test(event.key))
      return document.querySelector('input')?.focus()
    const intent = intentOf(event, page)
    if (!intent) return page.place === 'game demo' ? page.send({ type: 'back' }) : page.noteActivity()
    event.preventDefault()
    if (intent.type === 'rewind') page.rewinders.add(code)
    else if (!repeat || intent.type === 'direction' || intent.type === 'skip') page.command(intent)
  })
  addEventListener('keyup', ({ code }) => page.rewinders.delete(code))
}
