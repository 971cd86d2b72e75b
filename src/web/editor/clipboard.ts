import type { App } from '../../app/app.ts'
import { copy } from '../files/sharing.ts'

/** The selection as the clipboard was given it, and whether that took it. */
let copied: { readonly text: string; isTaken: boolean } | undefined

export function copySelection(text: string): void {
  const attempt = (copied = { text, isTaken: false as boolean })
  void copy(Promise.resolve(text)).then((isTaken) => (attempt.isTaken = isTaken))
}

/** Ctrl-V pastes the selection, unless other text has been copied since. */
export function listenToPastes(app: App, signal: AbortSignal): void {
  const hear = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain').replaceAll('\r', '')
    if (!('cursor' in app.screen) || !copied || (copied.isTaken && text !== copied.text)) return
    event.stopImmediatePropagation()
    app.handle({ type: 'command', command: 'paste' })
  }
  addEventListener('paste', hear, { capture: true, signal })
}
