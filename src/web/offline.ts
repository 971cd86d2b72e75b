// The service worker. Each visit brings its copy of the page up to date, and is then served from that copy, so that a
// visitor has one whole build: the newest that the host could hand over in time.
import { isImporter, partsOf } from './parts.ts'
import { sleep } from './sleep.ts'

interface WorkerEvent {
  readonly request: Request
  waitUntil(work: Promise<unknown>): void
  respondWith(response: Promise<Response>): void
}

interface Tab {
  readonly url: string
  navigate(url: string): Promise<unknown>
}

// The DOM's types, which the rest of the page uses, clash with a worker's.
const worker = self as unknown as {
  readonly registration: { readonly scope: string }
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<Tab[]> }
  skipWaiting(): Promise<void>
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void
}

const PATIENCE_MS = 3000
const { scope } = worker.registration
/** One host may have the page in several folders. */
const CACHE = `pacgum ${scope}`
const addressOf = (file: string): string => new URL(file, scope).href
const INDEX = addressOf('index.html')

const isIndex = (url: string): boolean => [scope, INDEX].includes(url.replace(/[?#].*/, ''))
const recall = (address: string, cacheName = CACHE): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined)
const partsIn = async (index: Response | undefined): Promise<string[]> =>
  partsOf((await index?.clone().text()) ?? '').map(addressOf)

/** Throws, and keeps the old copy, unless the host has every part. */
async function keep(index: Response, parts: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE)
  // A tab may be loading the old copy just now.
  const wanted = [INDEX, ...parts, ...(await partsIn(await recall(INDEX)))]
  await cache.addAll(parts.map((part) => new Request(part, { cache: 'no-cache' })))
  // A response of its own, since one that came by a redirect is refused for a page.
  await cache.put(INDEX, new Response(index.clone().body, index))
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request)
}

/** The host's page, or whatever it has put in its place. */
async function update(request: RequestInfo, isFirstVisit = false): Promise<Response> {
  // Asking whether it has changed is not enough: two builds' pages have one size, and may have been given one date.
  const index = await fetch(request, { cache: 'reload' })
  if (index.status >= 400) throw new Error(`the host said ${index.status}`)
  const parts = (await partsIn(index)).filter((part) => !(isFirstVisit && isImporter(part)))
  if (parts.length === 0) return index
  await keep(index, parts).catch((error: Error) => {
    // A full disk is no reason to show the old build.
    if (error.name !== 'QuotaExceededError') throw error
  })
  return index
}

async function visit(event: WorkerEvent): Promise<Response> {
  const kept = await recall(INDEX)
  const fresh = update(event.request).catch(() => kept ?? fetch(event.request))
  event.waitUntil(fresh)
  if (!kept) return fresh
  return Promise.race([fresh, sleep(PATIENCE_MS).then(() => kept)])
}

/**
 * Release 1.0.0's worker shows its page from the HTTP cache, and only then does the browser find this one. A lone tab
 * has therefore just been opened, and is loaded again. Of several, any may be deep in a game.
 */
async function succeedFirstRelease(): Promise<void> {
  const shown = await recall(INDEX, 'pacgum')
  if (!shown) return
  const cache = await caches.open('pacgum')
  for (const request of await cache.keys()) if (new URL('.', request.url).href === scope) await cache.delete(request)
  const tabs = await worker.clients.matchAll()
  const isStale = (await partsIn(shown)).length === 0
  // Not awaited, since the visit waits for this worker to be active.
  if (isStale && tabs.length === 1 && performance.now() < 2 * PATIENCE_MS) void tabs[0].navigate(tabs[0].url)
}

worker.addEventListener('install', (event) => {
  void worker.skipWaiting()
  event.waitUntil(update(INDEX, true))
})

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim().then(succeedFirstRelease)))

worker.addEventListener('fetch', (event) => {
  const { request } = event
  const isPart = partsOf(request.url).map(addressOf).includes(request.url)
  if (request.mode === 'navigate' && isIndex(request.url)) event.respondWith(visit(event))
  else if (isPart) event.respondWith(recall(request.url).then((kept) => kept ?? fetch(request)))
})
