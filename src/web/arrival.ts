import type { Scene } from '../app/scene.ts'
import { HANDOUT_ELEMENT, type Handout, REVIEW_QUERY } from '../app/server-api.ts'
import { reopenDraft } from './editor/reloading.ts'
import { openOrExplain, scenesOfHandout, scenesOfLink } from './files/opening.ts'
import { fetchHandout, followServer, type ServerListener } from './files/server.ts'
import { holdsSharedLink, LINK_REFUSED, openSharedLink } from './files/shared-links.ts'
import type { Page } from './page.ts'
import { sleep } from './sleep.ts'
import { isReload, keepUpToDate } from './updates.ts'

const REFUSED = 'Could not open that'
/** How long a link waits for a host that may have hung. */
const PATIENCE_MS = 2000
const RETRY_MS = 1000
/** A large file is tried less often, so that the tries take at most this share of the time. */
const RETRY_SHARE = 0.05

/** A player who reloads in a game wants that game back, and not what the address first opened. */
async function isReturningToSave({ app, store, storage: { saves } }: Page): Promise<boolean> {
  await store.findAbandoned()
  app.refresh()
  return isReload && saves.list().some(({ isLater }) => !isLater)
}

function scenesOrRefusal({ app }: Page, handout: Handout): Scene[] {
  if (handout.refusal) throw new Error(handout.refusal)
  return scenesOfHandout(app, handout)
}

/** Opens the named files once they are mended, if the player is still waiting for them. The games find them anyway. */
async function openWhenMended(page: Page): Promise<void> {
  const { app } = page
  const depth = app.depth
  for (let tookMs = 0; ; ) {
    await sleep(Math.max(RETRY_MS, tookMs / RETRY_SHARE))
    const start = performance.now()
    const handout = await fetchHandout()
    if (handout) page.files.useServed(handout)
    const { screen } = app
    const isExplaining = app.depth === depth && screen.kind === 'menu' && screen.title === REFUSED
    if (!isExplaining && handout?.playable) return
    try {
      if (handout && (isExplaining || page.isIdle)) return app.open(...scenesOrRefusal(page, handout))
    } catch {
      tookMs = performance.now() - start
    }
  }
}

async function openHandout(page: Page, handout: Handout, staysOnMenu: boolean): Promise<boolean> {
  let isOpen = false
  await openOrExplain(page.app, REFUSED, async () => {
    const scenes = handout.replay || !staysOnMenu ? scenesOrRefusal(page, handout) : []
    isOpen = true
    return scenes
  })
  return isOpen
}

async function openServed(page: Page, staysOnMenu: boolean): Promise<void> {
  const { files, live } = page
  const handout = await fetchHandout()
  if (handout === null) return
  const listener: ServerListener = {
    onMessage: (message) => live.receive(message),
    onLoss: () => live.cutOff(),
    onReturn: (fresh) => files.useServed(fresh),
  }
  followServer(listener, handout !== undefined)
  if (!handout) return
  files.useServed(handout)
  if (page.isIdle && !(await openHandout(page, handout, staysOnMenu))) void openWhenMended(page)
}

/** Opens what the page carries or the command names, and then what the address asks for. */
export async function openWhatWasAskedFor(page: Page): Promise<void> {
  const { app } = page
  const query = new URLSearchParams(location.search)
  const carried: Handout | null = JSON.parse(document.getElementById(HANDOUT_ELEMENT)?.textContent || 'null')
  page.isInReport = carried?.fromReport !== undefined
  const hadFragment = holdsSharedLink(location.hash)
  const openFragment = (): Promise<void> => openSharedLink(page, location.hash, location.search)
  // A second link in the same tab may differ only in its fragment, and then loads no page.
  addEventListener('hashchange', () => holdsSharedLink(location.hash) && openFragment())
  // A report's page belongs with the build that wrote it.
  if (!carried || /\/(index\.html)?$/.test(location.pathname)) void keepUpToDate(page)
  const staysOnMenu = (isReload && reopenDraft(page.editorHost)) || (await isReturningToSave(page))
  if (hadFragment && !staysOnMenu) await openFragment()
  if (carried) {
    if (!page.files.content) page.files.use(carried.playable?.content)
    if (page.isIdle) await openHandout(page, carried, staysOnMenu)
    if (query.has(REVIEW_QUERY) && carried.replay) {
      page.send({ type: 'seek', tick: Number(query.get(REVIEW_QUERY)) || 0 })
      page.send({ type: 'review' })
    }
  } else await Promise.race([openServed(page, staysOnMenu), sleep(PATIENCE_MS)])
  if (query.has('game') && !hadFragment && !staysOnMenu)
    await openOrExplain(app, LINK_REFUSED, () => scenesOfLink(app, query))
}
