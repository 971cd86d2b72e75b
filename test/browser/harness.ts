import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { parseReplay } from '../../src/formats/replay/replay-parser.ts'
import { environmentIn } from '../command.ts'
import { MAY_SKIP } from '../skipping.ts'
import { findChromium, launchChromium, NO_CHROMIUM, startServer, stopTheClock } from './chromium.js'

export const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true }

/** Two dots and no ghost: one move to the right wins it. */
export const CORRIDOR = '#####\n#@..#\n#####\n'

export const movesOf = (replay) => replay.inputs.toText().replace(/[-\d]/g, '')

let browser
export let site

/** Tests that share one browser and one `pacgum web`. Without Chromium they are skipped by name. */
export function describeInChromium(title, body) {
  if (!findChromium() && MAY_SKIP) {
    const skip = (name) => {
      process.stderr.write(`Skipped "${title}: ${name}": ${NO_CHROMIUM}\n`)
      it.skip(name)
    }
    return describe(title, () => body(skip))
  }
  describe(title, () => {
    beforeAll(async () => {
      browser = await launchChromium()
      site = await startServer()
    })
    afterAll(() => Promise.all([browser?.close(), site?.stop()]))
    body(it)
  })
}

export async function serve(args, folder) {
  const server = await startServer(args, { cwd: folder, env: environmentIn(folder) })
  onTestFinished(() => server.stop())
  return server
}

/** A new profile. The test fails if a page of it throws, or asks another host for anything. */
export async function newProfile(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 560 },
    // With no GPU, the title's endless animations would take a whole core.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  })
  const faults = []
  context.setDefaultTimeout(60_000)
  context.on('weberror', (error) => faults.push(error.error().stack))
  context.on(
    'request',
    (request) => /^(http:\/\/127\.0\.0\.1:|file:|blob:)/.test(request.url()) || faults.push(request.url()),
  )
  await context.addInitScript(stopTheClock)
  // A game started from the menus would otherwise have a random seed.
  await context.addInitScript(() => (crypto.getRandomValues = (array) => array.fill(1)))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  return context
}

/** What a player does with a page, and sees on it. */
export class Player {
  constructor(page) {
    this.page = page
  }

  static async at(url = site.url, profile) {
    const player = new Player(await (profile ?? (await newProfile())).newPage())
    await player.page.goto(url)
    await player.page.waitForSelector('main')
    return player
  }

  /** Opens a link, and presses Play. */
  static async playing(query, profile) {
    const player = await Player.at(`${site.url}?${query}`, profile)
    await player.sees('menu game')
    await player.press('Enter')
    await player.sees('game play')
    return player
  }

  sees(place) {
    return this.page.waitForSelector(`[data-place="${place}"]`)
  }

  /** A death is worked out in slices of real time, so on a busy machine that takes more frames. */
  seesReview() {
    return this.page.waitForSelector('.review .key .taken')
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  click(name) {
    return this.page.getByRole('button', { name, exact: true }).click()
  }

  wait(gameMs, hertz) {
    return this.page.evaluate(([ms, rate]) => runFor(ms, rate), [gameMs, hertz])
  }

  text(selector) {
    return this.page.textContent(selector)
  }

  async score() {
    return Number(await this.text('.hud .score dd'))
  }

  async table() {
    await this.sees('scores')
    await this.page.waitForFunction(() => document.querySelector('h1 .lettering').textContent !== '')
    return this.page.locator('.scores ol li:not(.vacant)').allTextContents()
  }

  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer()
      for (const [name, text] of entries) transfer.items.add(new File([text], name))
      return transfer
    }, Object.entries(files))
    await this.page.dispatchEvent('main', 'drop', { dataTransfer })
  }

  /** Leaves the end screen showing, with a score of 2. */
  async winCorridor() {
    await this.drop({ 'corridor.txt': CORRIDOR })
    await this.sees('game play')
    await this.press('ArrowRight')
    await this.wait(6000)
    await this.sees('end')
  }

  async enterName(name) {
    await this.press('Enter')
    await this.sees('name')
    await this.page.keyboard.type(name)
    await this.press('Enter')
    return this.table()
  }

  /** The table of the corridor level, from any screen. */
  async corridorTable() {
    await this.drop({ 'corridor.txt': CORRIDOR })
    await this.sees('game play')
    await this.endGame()
    await this.click('Highscores')
    return this.table()
  }

  /** From a game's menu to its end screen. Returns the score, which is above 0. */
  async scoreAndEnd() {
    await this.click('Play')
    await this.sees('game play')
    for (let turn = 0; (await this.score()) === 0; turn++) {
      await this.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][turn % 4])
      await this.wait(600)
    }
    await this.endGame()
    return this.score()
  }

  async endGame() {
    await this.click('Quit')
    await this.click('End game')
    await this.sees('end')
  }

  async download() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click('Download replay')])
    return download.path()
  }

  /** Pauses the game, and downloads it. */
  async replay() {
    await this.press('KeyP')
    return parseReplay(readFileSync(await this.download(), 'utf8'))
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.textContent.trim())
  }

  /** A headless browser's tabs are never hidden, so the page is only told that it is. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  }
}
