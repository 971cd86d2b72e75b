import { render } from 'preact'
import { HANDOUT_ELEMENT, type Handout } from '../app/server-api.ts'
import { followBackButton } from './back-button.ts'
import { openOrExplain, scenesOfHandout, scenesOfLink } from './files/opening.ts'
import { fetchHandout } from './files/server.ts'
import { acceptDrops } from './input/drop.ts'
import { Gamepads } from './input/gamepad.ts'
import { listenToKeyboard } from './input/keyboard.ts'
import { listenToSwipes } from './input/swipe.ts'
import { Page } from './page.ts'
import { watchTab } from './tab.ts'
import { paintAll } from './ui/painting.tsx'
import { Root } from './ui/root.tsx'
import { signatureOf } from './ui/signature.ts'
import './styles/base.css'
import './styles/menus.css'
import './styles/title.css'
import './styles/sheets.css'
import './styles/game.css'
import './styles/game-layout.css'

const LONGEST_WAIT_MS = 300

let shown = ''
const page = new Page(() => {
  const signature = signatureOf(page)
  if (signature === shown) return
  shown = signature
  render(<Root page={page} />, document.getElementById('page') as HTMLElement)
})

const gamepads = new Gamepads(page)
const keepHistory = followBackButton(page)

function runFrames(before: number | undefined): void {
  requestAnimationFrame((now) => {
    runFrames(now)
    const elapsedMs = now - (before ?? now)
    gamepads.poll(elapsedMs)
    page.advance(elapsedMs)
    keepHistory()
    paintAll(elapsedMs)
  })
}

/** A player who reloads in a game wants that game back, and not what the address first opened. */
async function isReturningToSave(): Promise<boolean> {
  const { saves } = page.storage
  await saves.findAbandoned()
  page.app.refresh()
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return arrival?.type === 'reload' && saves.list().length > 0
}

async function openWhatWasAskedFor(): Promise<void> {
  const { app } = page
  const query = new URLSearchParams(location.search)
  const staysOnMenu = await isReturningToSave()
  await openOrExplain(app, 'Could not open that', async () => {
    const carried = document.getElementById(HANDOUT_ELEMENT)?.textContent
    const handout: Handout | null = carried ? JSON.parse(carried) : await fetchHandout()
    if (handout && !carried) page.live.listen((game) => page.offer(game))
    if (handout) page.adopt(handout, !carried)
    return handout && (handout.replay || !staysOnMenu) ? scenesOfHandout(app, handout) : []
  })
  if (query.has('game') && !staysOnMenu)
    await openOrExplain(app, 'Could not open the link', () => scenesOfLink(app, query))
}

listenToKeyboard(page)
listenToSwipes(page)
acceptDrops(page)
watchTab(page)
// Capturing, so that the first gesture's own sound is heard.
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => page.sound.wake(), true)
for (const activity of ['pointermove', 'pointerdown', 'wheel']) addEventListener(activity, () => page.noteActivity())
// The title screen is slow to set up, and should not flash by before a file or a link. Nor may a slow host hold it back.
void Promise.race([openWhatWasAskedFor(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).then(() => {
  page.refresh()
  runFrames(undefined)
})
// Only a secure page has service workers, and a frame may refuse them. The game needs none to play.
if (isSecureContext)
  Promise.resolve()
    .then(() => navigator.serviceWorker.register('offline.js'))
    .catch(() => {})
