import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline'
import type { Key } from '../app/keys.ts'
import { PROBE_ANSWER } from './pacer.ts'

const NAMED: Readonly<Record<string, Key | undefined>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  return: 'enter',
  enter: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'backspace',
}

export interface KeyHandlers {
  readonly onKey: (key: Key) => void
  /** Gets the letter that was pressed with Ctrl. */
  readonly onControl: (letter: string) => void
  readonly onProbeAnswer: () => void
}

/** Returns a function that stops listening. */
export function listenToKeys(
  input: NodeJS.ReadableStream,
  { onKey, onControl, onProbeAnswer }: KeyHandlers,
): () => void {
  // By default a lone Esc would take half a second to arrive.
  emitKeypressEvents(input, { escapeCodeTimeout: 30 } as unknown as Interface)
  const listener = (text: string | undefined, { name = '', ctrl, sequence }: Keypress): void => {
    const named = NAMED[name]
    // An Esc just before another sequence is read as part of it.
    if (sequence === `\x1b${PROBE_ANSWER}`) onKey('escape')
    if (sequence?.endsWith(PROBE_ANSWER)) onProbeAnswer()
    else if (named) onKey(named)
    else if (ctrl) onControl(name)
    else if (text !== undefined && !/\p{Cc}/u.test(text)) onKey(text)
  }
  input.on('keypress', listener)
  return () => input.off('keypress', listener)
}
