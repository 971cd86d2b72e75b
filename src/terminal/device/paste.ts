import type { App } from '../../app/app.ts'
import { intentOfKey, type Key } from '../../app/input/keys.ts'
import { NAME_LENGTH } from '../../formats/highscores/highscore-table.ts'

/** Keys this close together are judged together. No hand types a word so fast. */
const BURST_MS = 15
/** A long paste comes in pieces, of which the last may be too short to judge. */
const PASTE_GAP_MS = 150
/** Of English, two thirds would not steer. Of a player's keys, only the slips. */
const LEAST_SHARE_NOT_STEERING = 0.4
const LONGEST_LINE = 4096

const TEXT_OF: Readonly<Record<Key, string | undefined>> = { enter: '\n', tab: '\t' }
const textOf = (key: Key): string | undefined => TEXT_OF[key] ?? (/^[a-z]{2}/.test(key) ? undefined : key)

type Player = Pick<App, 'keyMode' | 'screen' | 'settings' | 'handle'>

/** Keeps pasted text from being taken for keys. Where a terminal does not mark a paste, it is known by its speed and spelling. */
export class PasteGuard {
  private readonly app: Player
  private readonly press: (key: Key) => void
  private burst: { readonly key: Key; readonly at: number }[] = []
  private held: Key[] = []
  private pastingUntil = Number.NEGATIVE_INFINITY
  private timer: NodeJS.Timeout | undefined

  constructor(app: Player, press: (key: Key) => void) {
    this.app = app
    this.press = press
  }

  /** Steering goes on at once. Any other character waits a moment, in case it is the start of a paste. */
  take(keys: readonly Key[], now: number): void {
    const isPasting = now < this.pastingUntil
    this.burst = this.burst.filter(({ at }) => now - at <= BURST_MS).concat(keys.map((key) => ({ key, at: now })))
    // No paste has an arrow, an Esc or a Backspace in it.
    const isTyped = keys.some((key) => textOf(key) === undefined)
    if (!isTyped && this.isProse(this.burst.map(({ key }) => key))) this.pastingUntil = now + PASTE_GAP_MS
    if (!isTyped && isPasting) return
    this.held = this.held.concat(keys)
    if (isTyped) this.release()
    else if (now < this.pastingUntil) this.type(this.held.splice(0).map(textOf).join(''))
    else if (this.held.every((key) => this.meaningOf(key) === 'direction')) this.release()
    else this.timer ??= setTimeout(() => this.release(), BURST_MS)
  }

  /** For one that the terminal marked, and that is therefore known to be whole. */
  paste(text: string): void {
    const { screen } = this.app
    if ('takesPaste' in screen && screen.takesPaste) this.app.handle({ type: 'pasted', text })
    else this.type(text)
  }

  /** A text field gets the first line, and nothing else gets any of it. */
  private type(text: string): void {
    const [line] = text
      .trim()
      .slice(0, LONGEST_LINE)
      .split(/[\r\n]/, 1)
    if (line !== '' && this.isTyping) this.app.handle({ type: 'add-text', text: line })
  }

  /** The demo reads keys as text too, but has no field. */
  private get isTyping(): boolean {
    return this.app.keyMode === 'text' && this.app.screen.kind !== 'game'
  }

  private meaningOf(key: Key): string | undefined {
    const { keyMode, settings } = this.app
    const takesAnyKey = typeof keyMode === 'string' && !this.isTyping
    return intentOfKey(key, takesAnyKey ? {} : keyMode, settings.keys)?.type
  }

  private isProse(burst: readonly Key[]): boolean {
    // A held key counts once.
    const keys = burst.filter((key, index) => key !== burst[index - 1])
    if (keys.length < 3 || keys.some((key) => textOf(key) === undefined)) return false
    // A slow connection may bring a name and its Enter at once, but nothing longer.
    if (this.isTyping) return keys.length > NAME_LENGTH + 1 || keys.slice(0, -1).includes('enter')
    const meanings = new Map(Array.from(new Set(keys), (key) => [key, this.meaningOf(key)]))
    const notSteering = keys.filter((key) => meanings.get(key) !== 'direction')
    const isMoreThanASlip = keys.length > 3 || keys.includes('enter') || keys.includes(' ')
    const hasWords = keys.includes(' ') && new Set(notSteering).size >= 3
    const isOdd = hasWords || notSteering.some((key) => meanings.get(key) === undefined)
    return isMoreThanASlip && isOdd && notSteering.length >= keys.length * LEAST_SHARE_NOT_STEERING
  }

  private release(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const key of this.held.splice(0)) this.press(key)
  }
}
