import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { parseLevel } from '../../src/formats/level/level.ts'
import { pageWith, readSite } from '../../src/host/web/site.ts'
import { CORRIDOR, describeInChromium, newProfile, Player } from '../browser/harness.ts'
import { ROOT } from '../command.ts'

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' }
const LONG_AGO = 'Thu, 22 May 1980 12:00:00 GMT'

/** The site as another build would be, which sets `build` in the page. */
function build(digit) {
  const files = Object.fromEntries([...readSite()].map(([name, bytes]) => [name, bytes.toString()]))
  const name = Object.keys(files).find((file) => /^pacgum-.*\.js$/.test(file))
  const script = `pacgum-${`${digit}`.repeat(12)}.js`
  const { [name]: code, ...others } = files
  const page = files['index.html'].replace(name, script)
  return { ...others, 'index.html': page, [script]: `window.build = ${digit};${code}` }
}

/** The site as it is exported with one level. */
function siteOf(name) {
  const levels = [parseLevel(CORRIDOR, `${name}.txt`).level]
  const playable = { game: 'ascii', content: { levels, game: 'ascii', source: name, notices: [] } }
  return { ...Object.fromEntries(readSite()), 'index.html': pageWith({ playable }) }
}

/** It behaves as release 1.0.0 does: fixed names, and a worker that asks the HTTP cache first. */
const FIRST_RELEASE = {
  'index.html': '<!doctype html><main>old</main><script src="pacgum.js"></script>',
  'pacgum.js': "window.build = 0; navigator.serviceWorker.register('offline.js')",
  'offline.js': `
    const FILES = ['index.html', 'pacgum.js'].map((file) => registration.scope + file)
    oninstall = (event) => event.waitUntil(skipWaiting() && caches.open('pacgum').then((cache) => cache.addAll(FILES)))
    onactivate = (event) => event.waitUntil(clients.claim())
    onfetch = (event) => {
      const file = event.request.url.replace(/\\/$/, '/index.html')
      const keep = (response) => caches.open('pacgum').then((cache) => cache.put(file, response.clone())).then(() => response)
      if (FILES.includes(file)) event.respondWith(fetch(event.request).then(keep))
    }`,
}

/** A plain static host, which says nothing of caching but its files' date. Change its fields to change what it does. */
async function staticHost(files) {
  const host = { files, date: LONG_AGO, fault: null }
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/game\/|\?.*/g, '') || 'index.html'
    if (host.fault) return host.fault(response)
    if (!host.files[name]) return response.writeHead(404).end()
    if (request.headers['if-modified-since'] === host.date) return response.writeHead(304).end()
    const type = TYPES[extname(name)] ?? 'text/plain'
    response.writeHead(200, { 'Content-Type': type, 'Last-Modified': host.date }).end(host.files[name])
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/game/` })
}

async function visitor(host) {
  const { page } = await Player.at(host.url, await newProfile({ serviceWorkers: 'allow' }))
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { polling: 50 })
  return page
}

async function buildOnReturn(page, url) {
  await page.goto('about:blank')
  await page.goto(url)
  await page.waitForSelector('main')
  return page.evaluate(() => window.build)
}

const comesTo = (page, digit) => page.waitForFunction((wanted) => window.build === wanted, digit, { polling: 50 })
const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return all.flat().map(({ url }) => url.split('/').at(-1))
  })

describeInChromium('a returning visitor', (it) => {
  it('gets a new export at once, though its files have the dates and sizes of the old', async () => {
    const host = await staticHost(build(1))
    const page = await visitor(host)
    host.files = build(2)
    expect(await buildOnReturn(page, host.url)).toBe(2)
    host.files = build(3)
    await page.reload()
    expect(await page.evaluate(() => window.build)).toBe(3)
    await page.reload()
    expect((await keptFiles(page)).filter((name) => name.endsWith('.js')).toSorted()).toEqual([
      expect.stringMatching(/^importer-/),
      'pacgum-333333333333.js',
    ])
  })

  it('gets it with no service worker, as over plain HTTP', async () => {
    const host = await staticHost(build(1))
    const { page } = await Player.at(host.url)
    host.files = build(2)
    await page.goto('about:blank')
    await page.goto(host.url)
    await comesTo(page, 2)
    expect(await buildOnReturn(page, host.url)).toBe(2)
  })

  it('gets a new level in the same build, with no service worker', async () => {
    const host = await staticHost(siteOf('Old'))
    const { page } = await Player.at(host.url)
    host.files = siteOf('New')
    await page.goto('about:blank')
    await page.goto(host.url)
    await page.waitForFunction(() => document.getElementById('handout')?.textContent.includes('New'), null, {
      polling: 50,
    })
    await page.waitForSelector('[data-place="game play"]')
  })

  it("gets the built-in levels from a link that holds none, and not the site's", async () => {
    const host = await staticHost(siteOf('Ours'))
    for (const game of ['course', 'screen', 'ascii', 'berkeley']) {
      const player = await Player.at(`${host.url}?game=${game}&seed=1`)
      await player.sees('menu game')
      expect(await player.text('.items')).not.toContain('Ours')
    }
  })

  it("gets it in spite of the first release's worker", async () => {
    const host = await staticHost(FIRST_RELEASE)
    const page = await visitor(host)
    Object.assign(host, { files: build(2), date: new Date().toUTCString() })
    await page.goto(host.url)
    await comesTo(page, 2)
    expect(await keptFiles(page)).not.toContain('pacgum.js')
  })

  it('plays the offline copy while the host fails, hangs or has half of an export', async () => {
    const host = await staticHost(build(1))
    const page = await visitor(host)
    const { 'pacgum-222222222222.js': _, ...half } = build(2)
    const troubles = {
      'an error': { fault: (response) => response.writeHead(503).end('Sorry') },
      'no such page': { fault: (response) => response.writeHead(404).end() },
      'a dropped line': { fault: (response) => response.destroy() },
      'half an export': { fault: null, files: half },
      'half a page': { fault: (response) => response.writeHead(200).write('<!doctype html>') },
      'no answer': { fault: () => {} },
    }
    for (const [trouble, change] of Object.entries(troubles)) {
      Object.assign(host, change)
      expect(await buildOnReturn(page, `${host.url}?game=ascii`), trouble).toBe(1)
      await page.waitForSelector('[data-place="menu game"]')
    }
  })

  it("sees what the host has put in the game's place, and pages beside it", async () => {
    const host = await staticHost(build(1))
    const page = await visitor(host)
    const text = readFileSync(join(ROOT, 'test/replays/ascii.replay'), 'utf8')
    const watch = pageWith({ replay: { name: 'ascii.replay', text } })
    host.files = { ...Object.fromEntries(readSite()), 'index.html': '<main>Moved</main>', 'watch.html': watch }
    await page.goto(host.url)
    expect(await page.textContent('main')).toBe('Moved')
    await page.goto(`${host.url}watch.html`)
    await page.waitForSelector('[data-place="game watch"]')
  })
})
