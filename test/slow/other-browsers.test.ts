import { describe, expect, it } from 'vitest'
import { parseReplay, verifyReplay } from '../../src/index.ts'
import { findProgram } from '../browser/chromium.js'
import { serve } from '../browser/harness.ts'
import { openFirefox, openWebKit, Visitor } from '../browser/webdriver.ts'
import { scratchFolder } from '../command.ts'
import { MAY_SKIP } from '../skipping.ts'

const BROWSERS = [
  { name: 'Firefox', open: openFirefox, programs: ['firefox-esr', 'firefox'] },
  { name: 'WebKit', open: openWebKit, programs: ['WebKitWebDriver'] },
]

const coloursOnBoard = () => {
  const canvas = document.querySelector('.board canvas')
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
  return new Set(new Uint32Array(data.buffer)).size
}

/** A driven browser may write to its clipboard, but not read it. */
const overhearClipboard = () => {
  const write = navigator.clipboard.write.bind(navigator.clipboard)
  navigator.clipboard.write = (items) => write(items).then(() => (window.copied = items[0]))
}

for (const { name, open, programs } of BROWSERS) {
  const program = findProgram(programs)
  const isSkipped = !program && MAY_SKIP
  if (isSkipped) console.warn(`${programs[0]} is not installed: skipping the tests in ${name}.`)

  async function visit() {
    const { url } = await serve([], scratchFolder())
    const browser = await open(program ?? programs[0])
    const visitor = new Visitor(browser)
    await visitor.arrive(url)
    return { url, browser, visitor }
  }

  // A second try, since these browsers change with the system, and a driver may leave a command unanswered.
  describe.skipIf(isSkipped)(`the page in ${name}`, { timeout: 300_000, retry: 1 }, () => {
    it('plays the arcade as Node does, and still has the score after a reload', async () => {
      const { url, browser, visitor } = await visit()
      await browser.goto(`${url}?game=arcade&lives=1&seed=1`)
      await visitor.click('Play')
      await visitor.sees('game play')
      // The game waits for this key. He then eats seven dots and stands at a wall until caught, however slow the machine.
      await visitor.press('ArrowLeft')
      await visitor.sees('end')
      expect(await visitor.evaluate(coloursOnBoard)).toBeGreaterThan(100)
      await visitor.click('Enter your name')
      await visitor.until(() => document.activeElement.matches('input'))
      await visitor.press('A', 'd', 'a', 'Enter')
      await visitor.sees('scores')

      await browser.reload()
      await visitor.sees('menu game')
      await visitor.click('Highscores')
      expect(await visitor.until(() => document.querySelector('.scores li:not(.vacant)')?.textContent)).toBe('1 Ada 70')
      const replay = parseReplay(await visitor.evaluate(() => localStorage.getItem('pacgum/last-game')))
      expect(verifyReplay(replay)).toMatchObject({ ok: true, result: { outcome: 'lost', score: 70 } })
    })

    it('makes a link to a level from the editor, and plays it', async () => {
      const { browser, visitor } = await visit()
      await visitor.click('Level editor')
      await visitor.click('Blank')
      await visitor.click('Fill')
      await visitor.evaluate(overhearClipboard)
      await visitor.click('Copy link')
      const link = await visitor.until(async () => (await window.copied?.getType('text/plain'))?.text())
      await browser.goto('about:blank')
      await browser.goto(link)
      await visitor.sees('game play')
      await visitor.press('ArrowLeft')
      const score = await visitor.until(() => Number(document.querySelector('.hud .score dd').textContent))
      expect(score).toBeGreaterThan(0)
    })
  })
}
