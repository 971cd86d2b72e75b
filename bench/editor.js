// What a pointer's move costs in the editor, on 128 x 128 tiles in Chromium.   node bench/editor.js
import { launchChromium, startServer, stopTheClock } from '../test/browser/chromium.js'
import { report, scratchEnvironment } from './measure.js'

const SIDE = 128
const MOVES = 120
/** A frame at 60 Hz. */
const MOST_MS = 1000 / 60

function markAt(x, y) {
  if ([x, y].some((at) => at === 0 || at === SIDE - 1) || (x % 3 !== 1 && y % 3 !== 1)) return '#'
  return x === 1 && y === 1 ? 'P' : y === 61 && x % 40 === 1 ? 'G' : '.'
}

const sides = Array.from({ length: SIDE }, (_, at) => at)
const LEVEL = `game: arcade\n\n${sides.map((y) => sides.map((x) => markAt(x, y)).join('')).join('\n')}\n`

const STROKES = [
  { name: 'hovering', keys: [], isDown: false },
  { name: 'pen, mirrored four ways', keys: ['m', 'm'] },
  { name: 'pen, zoomed in', keys: ['+', '+'] },
  { name: 'box', keys: ['o'] },
  { name: 'block', keys: ['*'] },
  { name: 'a tap in every frame', keys: [], isTapping: true },
]

/** Runs in the page: one move and one frame, whose pixels are then read, so that it is really painted. */
function move([step, { isDown = true, isTapping }]) {
  const board = document.querySelector('.board')
  const { left, top, width, height } = board.getBoundingClientRect()
  const clientX = left + width * (0.2 + step / 200)
  const clientY = top + height * (0.15 + step / 250 + Math.sin(step / 5) / 20)
  const send = (type) =>
    board.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1, isPrimary: true }))
  send('pointermove')
  if (isTapping || (isDown && step === 0)) send('pointerdown')
  if (isTapping) send('pointerup')
  runFor(1000 / 60, 60)
  board.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1)
}

async function measure(browser, url, stroke) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
  await page.addInitScript(stopTheClock)
  await page.goto(url)
  await page.getByRole('button', { name: 'Level editor' }).click()
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Open a file').click()])
  await picker.setFiles({ name: 'large.txt', mimeType: 'text/plain', buffer: Buffer.from(LEVEL) })
  await page.waitForSelector('[data-place="editor draw"]')
  for (const key of stroke.keys) await page.keyboard.press(key)
  await page.waitForTimeout(1000)
  // The thread's own clock, which other work on the machine does not advance.
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busyMs = async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value
  const start = await busyMs()
  for (let step = 0; step < MOVES; step++) await page.evaluate(move, [step, stroke])
  const ms = ((await busyMs()) - start) / MOVES
  await page.keyboard.press('t')
  if (stroke.isDown !== false && (await page.isDisabled('.for-undo'))) throw new Error(`${stroke.name} drew nothing`)
  await page.close()
  return ms
}

const browser = await launchChromium()
const server = await startServer([], { env: scratchEnvironment() })
try {
  for (const stroke of STROKES) {
    const ms = await measure(browser, server.url, stroke)
    report(stroke.name, `${ms.toFixed(1)} ms a move${ms < MOST_MS ? '' : '  over the limit'}`)
    if (ms >= MOST_MS) process.exitCode = 1
  }
} finally {
  await browser.close()
  await server.stop()
}
