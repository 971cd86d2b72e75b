// The service worker. It asks the network first, so that a new release shows at once, and keeps a copy for when it fails.

interface WorkerEvent {
  readonly request: Request
  waitUntil(work: Promise<unknown>): void
  respondWith(response: Promise<Response>): void
}

// The DOM's types, which the rest of the page uses, clash with a worker's.
const worker = self as unknown as {
  readonly registration: { readonly scope: string }
  readonly clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void
}

const CACHE = 'pacgum'
const addressOf = (file: string): string => new URL(file, worker.registration.scope).href
const FILES = ['index.html', 'pacgum.js', 'pacgum.css', 'icon.svg', 'manifest.webmanifest'].map(addressOf)

async function fetchOrRecall(request: Request, file: string): Promise<Response> {
  const cache = await caches.open(CACHE)
  try {
    const response = await fetch(request)
    if (response.ok) void cache.put(file, response.clone())
    return response
  } catch {
    const kept = await cache.match(file)
    // A copy of its own, since a response that came by a redirect is refused for a page.
    return kept ? new Response(kept.body, kept) : Response.error()
  }
}

worker.addEventListener('install', (event) => {
  void worker.skipWaiting()
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)))
})

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()))

worker.addEventListener('fetch', (event) => {
  const file = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html')
  if (FILES.includes(file)) event.respondWith(fetchOrRecall(event.request, file))
})

export {}
