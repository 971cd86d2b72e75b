import { StringDecoder } from 'node:string_decoder'
import type { Key } from '../../app/input/keys.ts'
import { LIMITS } from '../../core/limits.ts'
import { PROBE_ANSWER } from './pacer.ts'

const ESC = '\x1b'
/** An Esc that nothing follows for this long is the key. */
const ESC_MS = 30
/** After this much silence, the rest of a sequence or of a paste is not coming. */
const PATIENCE_MS = 1000
/** More than any file of a maze, so that one which is cut here is refused. */
const LONGEST_PASTE = LIMITS.smallFileBytes + 1

// Each of these is what follows an Esc. Node's own reader spills a mouse report's tail as letters.
const OLD_MOUSE_REPORT = /\[M(?:[\xc2-\xdf][\x80-\xbf]|(?![\xc2-\xdf][\x80-\xbf])[^]){3}/
const SEQUENCE = new RegExp(`^(?:${OLD_MOUSE_REPORT.source}|\\[\\[[A-E]|\\[(?![M[])[0-?]*[ -/]*[@-~]|O[\\d;]*[@-~])`)
const UNFINISHED = /^(?:\[M[^]*|\[\[|[[O][ -?]{0,32}|)$/
const ARROW = /^[[O][\d;]*([A-D])$/

const ARROWS: Readonly<Record<string, Key>> = { A: 'up', B: 'down', C: 'right', D: 'left' }
const NAMED: Readonly<Record<string, Key | undefined>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '[3~': 'backspace',
  OM: 'enter',
}

export interface KeyHandlers {
  /** Gets the keys that came in together. */
  readonly onKeys: (keys: readonly Key[]) => void
  /** Gets a paste that the terminal marked as one. */
  readonly onPaste: (text: string) => void
  /** Gets the letter that was pressed with Ctrl. */
  readonly onControl: (letter: string) => void
  readonly onProbeAnswer: () => void
}

/** Sorts a terminal's bytes into keys, pastes and answers, and drops the rest, such as mouse reports. */
export class Keyboard {
  private readonly handlers: KeyHandlers
  private readonly decoder = new StringDecoder('utf8')
  /** The start of a sequence, a character a byte. */
  private unread = ''
  private paste: string | null = null
  private keys: Key[] = []
  private timer: NodeJS.Timeout | undefined

  constructor(handlers: KeyHandlers) {
    this.handlers = handlers
  }

  read(chunk: Buffer): void {
    clearTimeout(this.timer)
    const bytes = chunk.toString('latin1')
    // Alt and a key come together, so an Esc that came by itself is the key.
    if (this.unread === ESC && !/^[[O]/.test(bytes)) this.giveUp()
    const [text, ...escaped] = (this.unread + bytes).split(ESC)
    this.unread = ''
    this.readText(text)
    for (const [index, part] of escaped.entries()) this.readEscaped(part, index === escaped.length - 1)
    this.sendKeys()
    if (this.unread === '' && this.paste === null) return
    const isKey = this.unread === ESC && this.paste === null
    this.timer = setTimeout(() => this.giveUp(), isKey ? ESC_MS : PATIENCE_MS).unref()
  }

  private giveUp(): void {
    if (this.unread === ESC) this.addKey('escape')
    this.unread = ''
    this.sendKeys()
    this.endPaste()
  }

  /** `part` runs from after one Esc to the next. */
  private readEscaped(part: string, isLast: boolean): void {
    const sequence = SEQUENCE.exec(part)?.[0]
    if (sequence !== undefined) {
      this.readSequence(sequence)
      this.readText(part.slice(sequence.length))
    } else if (isLast && UNFINISHED.test(part)) this.unread = ESC + part
    else if (part === '') this.addKey('escape')
    else this.readText(part, true)
  }

  private readSequence(sequence: string): void {
    if (ESC + sequence === PROBE_ANSWER) this.handlers.onProbeAnswer()
    else if (sequence === '[200~') this.paste ??= ''
    else if (sequence === '[201~') this.endPaste()
    else this.addKey(NAMED[sequence] ?? ARROWS[ARROW.exec(sequence)?.[1] ?? ''])
  }

  private readText(bytes: string, startsWithAlt = false): void {
    const text = this.decoder.write(Buffer.from(bytes, 'latin1'))
    if (this.paste !== null) {
      this.paste += text.slice(0, LONGEST_PASTE - this.paste.length)
      return
    }
    for (const character of Array.from(text.replaceAll('\r\n', '\r')).slice(Number(startsWithAlt))) {
      if (NAMED[character]) this.addKey(NAMED[character])
      else if (character < ' ') {
        this.sendKeys()
        this.handlers.onControl(String.fromCharCode(character.charCodeAt(0) + 96))
      } else if (!/[\x7f-\x9f\ufffd]/.test(character)) this.addKey(character)
    }
  }

  private addKey(key: Key | undefined): void {
    if (key !== undefined && this.paste === null) this.keys.push(key)
  }

  private sendKeys(): void {
    const { keys } = this
    this.keys = []
    if (keys.length > 0) this.handlers.onKeys(keys)
  }

  private endPaste(): void {
    const { paste } = this
    if (paste === null) return
    this.paste = null
    this.sendKeys()
    this.handlers.onPaste(paste)
  }
}
