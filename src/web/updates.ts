import { HANDOUT_ELEMENT } from '../app/server-api.ts'
import { hashText } from '../core/text.ts'
import type { Page } from './page.ts'
import { partsOf } from './parts.ts'

const RELOADED_FOR = 'pacgum/reloaded-for'
const HAS_CAUGHT_UP = 'pacgum/caught-up'

/** Tells one export from another: by its build, and by the files that it carries. */
function editionOf(page: Document): string {
  const parts = partsOf(page.head.innerHTML).join()
  return parts && `${parts} ${hashText(page.getElementById(HANDOUT_ELEMENT)?.textContent ?? '')}`
}

/** With no service worker, the page may have come from the HTTP cache. This renews that, for now or the next visit. */
async function catchUp({ app }: Page): Promise<void> {
  let isUntouched = true
  for (const use of ['keydown', 'pointerdown', 'gamepadconnected'])
    addEventListener(use, () => (isUntouched = false), true)
  const response = await fetch(location.href, { cache: 'reload' })
  const newest = editionOf(new DOMParser().parseFromString(await response.text(), 'text/html'))
  const isBehind = newest !== '' && newest !== editionOf(document)
  // Once only, since a host's servers may disagree for a while.
  if (!isBehind || !(isUntouched || app.isAtMainMenu) || sessionStorage.getItem(RELOADED_FOR) === newest) return
  sessionStorage.setItem(RELOADED_FOR, newest)
  if (isUntouched && !isReload) sessionStorage.setItem(HAS_CAUGHT_UP, 'true')
  location.reload()
}

function wasReloadedByPlayer(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  try {
    const hasCaughtUp = sessionStorage.getItem(HAS_CAUGHT_UP) !== null
    sessionStorage.removeItem(HAS_CAUGHT_UP)
    if (hasCaughtUp) return false
  } catch {
    // Where storage is blocked, the page never reloads itself.
  }
  return arrival?.type === 'reload'
}

/** A reload for a newer export does not count: that is still the visitor's arrival. */
export const isReload = wasReloadedByPlayer()

/** Gets the host's newest build to a returning visitor, and keeps a copy for when the host fails. */
export async function keepUpToDate(page: Page): Promise<void> {
  if (location.protocol === 'file:') return
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('offline.js')
  const check = async (): Promise<unknown> => navigator.serviceWorker?.controller ?? catchUp(page)
  // Only a secure page has service workers, and a frame may refuse them. The game needs none of this to play.
  await Promise.allSettled([register(), check()])
}
