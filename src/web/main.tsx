import { render } from 'preact'
import { openWhatWasAskedFor } from './arrival.ts'
import { followBackButton } from './back-button.ts'
import { rememberOpenDraft } from './editor/reloading.ts'
import { acceptDrops, acceptPastes } from './input/drop.ts'
import { Gamepads } from './input/gamepad.ts'
import { guardInputs } from './input/gate.ts'
import { listenToKeyboard } from './input/keyboard.ts'
import { markZoom } from './input/pinch.ts'
import { Pointers } from './input/pointers.ts'
import { Page } from './page.ts'
import { sleep } from './sleep.ts'
import { watchTab } from './tab.ts'
import { paintAll } from './ui/painting.tsx'
import { Root } from './ui/root.tsx'
import './styles/base.css'
import './styles/menus.css'
import './styles/title.css'
import './styles/sheets.css'
import './styles/game.css'
import './styles/game-layout.css'
import './styles/thoughts.css'
import './styles/editor-gallery.css'
import './styles/editor.css'
import './styles/editor-questions.css'
import './styles/editor-layout.css'

const LONGEST_WAIT_MS = 300

const page = new Page(() => render(<Root page={page} />, document.getElementById('page') as HTMLElement))

guardInputs(page)
const gamepads = new Gamepads(page)
const pointers = new Pointers(page)
const keepHistory = followBackButton(page)

function runFrames(before: number | undefined): void {
  requestAnimationFrame((now) => {
    runFrames(now)
    const elapsedMs = now - (before ?? now)
    gamepads.poll(elapsedMs)
    pointers.advance(elapsedMs)
    page.advance(elapsedMs)
    keepHistory()
    rememberOpenDraft(page.app)
    // Never in a game or a stroke, since a browser may ask the player.
    if (page.place !== 'game play' && page.place !== 'editor draw') page.store.askToLast()
    paintAll(elapsedMs)
  })
}

listenToKeyboard(page)
markZoom()
acceptDrops(page)
acceptPastes(page)
watchTab(page)
// Capturing, so that the first gesture's own sound is heard.
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => page.sound.wake(), true)
for (const activity of ['pointermove', 'pointerdown', 'wheel', 'scroll', 'focusin', 'dragover'])
  addEventListener(activity, () => page.noteActivity(), true)
// The title screen is slow to set up, and should not flash by before a file or a link. Nor may a slow host hold it back.
void Promise.race([openWhatWasAskedFor(page), sleep(LONGEST_WAIT_MS)]).then(() => {
  page.refresh()
  runFrames(undefined)
})

export { loadImporter } from './importer-loading.ts'
