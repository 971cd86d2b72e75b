import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from 'vitest'
import { describeInChromium, newProfile, PHONE, Player } from '../browser/harness.ts'
import { pacgum, scratchFolder } from '../command.ts'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const NAME = `<b>#50% & "a${'very'.repeat(12)} long name`

function reportOf(...args) {
  const folder = scratchFolder({
    [`class/${NAME}.js`]: `export default () => ({ move({ view }) {
      console.log('</pre><img src=x>')
      if (view.tick > 30) throw new Error('</script><b>')
      return 'left'
    } })`,
    'class/kim.py': 'def f(:',
    'class/late.md': '',
  })
  pacgum(
    ['arena', ...args, '--bot', 'class', '--bot', 'danger', '--bot', 'random', '--games', '3', '--report', 'site'],
    folder,
  )
  return pathToFileURL(join(folder, 'site/index.html')).href
}

describeInChromium("the arena's report, from a disk", (it) => {
  it('shows names and output as text, and plays a game at a click', async () => {
    const player = await Player.at(reportOf('course', '--scenario', '0'))
    const { page } = player
    await page.getByRole('link', { name: NAME }).first().click()
    expect(await player.text('h1 bdi')).toBe(NAME)
    expect(await player.text('pre')).toContain('</pre><img src=x>')
    await page.locator('a.game').first().click()
    await player.sees('game watch')
    expect(await page.title()).toContain(`${NAME}, seed `)
    await player.wait(10_000)
    expect(await player.text('main')).toContain('</script><b>')
    expect(await player.text('main')).not.toContain('cannot be checked')
    expect(await player.text('.badges > :last-child')).toMatch(/^seed \d+$/)
    await page.goBack()
    expect(page.url()).toContain('entrants')
    await page.goForward()
    await player.click('Quit')
    await page.waitForURL(/entrants/)
  })

  it("opens a bot's death in Review, with the same words", async () => {
    const player = await Player.at(reportOf('arcade'))
    await player.page.getByRole('link', { name: 'random' }).first().click()
    const card = player.page.locator('.card', { hasText: 'review it' }).first()
    const words = await card.locator('p').textContent()
    await card.getByRole('link').click()
    await player.seesReview()
    expect((await player.page.locator('.review .words p').allTextContents()).join(' ')).toBe(words)
  })

  const packs = Array(9).fill(['--ghost-bot', 'pack']).flat()
  const kinds = [
    { kind: 'a ranking', args: ['screen', '--suite'], bots: 4 },
    { kind: 'a match', args: ['berkeley', '--suite', '--max-ticks', '40', '--ghost-bot', 'class', ...packs], bots: 15 },
  ]
  for (const { kind, args, bots } of kinds) {
    it(`of ${kind} fits a phone and a desktop, and axe finds no fault`, async () => {
      const url = reportOf(...args)
      for (const device of [PHONE, {}]) {
        const { page } = await Player.at(url, await newProfile({ ...device, bypassCSP: true }))
        const links = await page.locator('.ranking a').evaluateAll((all) => all.map(({ href }) => href))
        expect(links).toHaveLength(bots)
        for (const link of [url, ...links.filter((href) => !href.includes('/pack-'))]) {
          await page.goto(link)
          await page.evaluate(AXE)
          const { violations } = await page.evaluate(() => axe.run())
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width)
        }
      }
    })
  }
})
