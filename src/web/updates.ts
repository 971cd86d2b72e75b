import type { Page } from './page.ts'
import { partsOf } from './parts.ts'

const RELOADED_FOR = 'pacgum/reloaded-for'

/** With no service worker, the page may have come from the HTTP cache. This renews that, for now or the next visit. */
async function catchUp({ app }: Page): Promise<void> {
  const response = await fetch(location.href, { cache: 'reload' })
  const newest = partsOf(await response.text()).join()
  const isBehind = newest !== '' && newest !== partsOf(document.head.innerHTML).join()
  // Once only, since a host's servers may disagree for a while.
  if (!isBehind || !app.isAtMainMenu || sessionStorage.getItem(RELOADED_FOR) === newest) return
  sessionStorage.setItem(RELOADED_FOR, newest)
  location.reload()
}

/** Gets the host's newest build to a returning visitor, and keeps a copy for when the host fails. */
export async function keepUpToDate(page: Page): Promise<void> {
  if (location.protocol === 'file:') return
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('offline.js')
  const check = async (): Promise<unknown> => navigator.serviceWorker?.controller ?? catchUp(page)
  // Only a secure page has service workers, and a frame may refuse them. The game needs none of this to play.
  await Promise.allSettled([register(), check()])
}
