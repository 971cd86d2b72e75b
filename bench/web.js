// The page's size, and its script time a frame in Chromium.   node bench/web.js
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { launchChromium, startServer } from '../test/browser/chromium.js'
import { GAME_IDS } from './measure.js'

const SITE = new URL('../dist/web/', import.meta.url)
const MOST_KILOBYTES = 200
const MOST_FRAME_MS = 2
/** Long enough for the arcade's READY. */
const WARM_UP_FRAMES = 260
const FRAMES = 300

const LARGEST_MAZE = JSON.stringify({ levels: [{ width: 200, height: 200 }], level_max_time: 9000 })

/** The autopilot plays, so its thinking is counted too. */
const SCENES = [
  { name: 'title, with previews', query: '', keys: [] },
  ...GAME_IDS.map((game) => ({ name: game, query: `game=${game}&seed=1` })),
  { name: 'arcade with the overlay', query: 'game=arcade&seed=1', keys: ['KeyB', 'KeyT'] },
  { name: 'maze of 200 x 200 cells', query: '', config: LARGEST_MAZE },
]

/** Runs in the page. Each frame is told that a sixtieth of a second has passed, whatever really has. */
function countFrames() {
  const realFrame = window.requestAnimationFrame.bind(window)
  window.frameCount = 0
  window.requestAnimationFrame = (callback) => realFrame(() => callback((++window.frameCount * 1000) / 60))
}

async function measure(browser, url, { query, config, keys = ['KeyB'] }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
  await page.addInitScript(countFrames)
  await page.goto(`${url}?${query}`)
  if (config)
    await page.setInputFiles('[type=file]', { name: 'large.json', mimeType: 'text/plain', buffer: Buffer.from(config) })
  if (keys.length > 0) {
    await page.getByRole('button', { name: 'Play', exact: true }).click()
    await page.waitForSelector('[data-place="game play"]')
  }
  for (const key of keys) await page.keyboard.press(key)
  // The thread's own clock, which other work on the machine does not advance.
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const readAfter = async (frames) => {
    const goal = frames + (await page.evaluate(() => frameCount))
    await page.waitForFunction((count) => frameCount >= count, goal, { polling: 200, timeout: 0 })
    const [{ metrics }, frame] = await Promise.all([
      devtools.send('Performance.getMetrics'),
      page.evaluate(() => frameCount),
    ])
    return { frame, ms: 1000 * metrics.find(({ name }) => name === 'ScriptDuration').value }
  }
  const start = await readAfter(WARM_UP_FRAMES)
  const end = await readAfter(FRAMES)
  await page.close()
  return (end.ms - start.ms) / (end.frame - start.frame)
}

function report(name, figure, isWithin) {
  console.log(`${name.padEnd(26)}${figure}${isWithin ? '' : '  over the limit'}`)
  if (!isWithin) process.exitCode = 1
}

const visited = readdirSync(SITE).filter((name) => !/^(importer-|apple-touch-icon)/.test(name))
const bytes = visited.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, SITE))).length, 0)
report('a first visit, gzipped', `${(bytes / 1000).toFixed(1)} KB`, bytes / 1000 <= MOST_KILOBYTES)

const browser = await launchChromium()
const server = await startServer()
try {
  for (const scene of SCENES) {
    const ms = await measure(browser, server.url, scene)
    report(scene.name, `${ms.toFixed(2)} ms of script a frame`, ms < MOST_FRAME_MS)
  }
} finally {
  await browser.close()
  await server.stop()
}
