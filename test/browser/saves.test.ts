import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { scratchFolder } from '../command.ts'
import { describeInChromium, newProfile, Player, serve, site } from './harness.ts'

const CONTINUE = /^Continue Arcade Level 1, score 70$/

async function scoring(profile) {
  const player = await Player.playing('game=arcade&seed=5', profile)
  await player.press('ArrowLeft')
  await player.wait(6000)
  return player
}

describeInChromium('keeping games and scores in a browser', (it) => {
  it('offers the game first after a reload, and goes on from there', async () => {
    const player = await scoring()
    await player.page.reload()
    await player.sees('menu main')
    expect(await player.focused()).toMatch(CONTINUE)
    await player.press('Enter')
    await player.sees('game play')
    expect(await player.score()).toBe(70)
  })

  it("leaves another tab's game alone until that tab is gone, even with no warning", async () => {
    const profile = await newProfile()
    // As a crash would, it keeps the page from hearing that it is going.
    await profile.addInitScript(() => addEventListener('pagehide', (event) => event.stopImmediatePropagation()))
    const first = await scoring(profile)
    await first.setHidden(true)
    const second = await Player.at(site.url, profile)
    expect(await second.focused()).toMatch(/^Arcade/)
    await first.page.close()
    await expect
      .poll(async () => (await second.setHidden(false), await second.wait(50), second.focused()))
      .toMatch(CONTINUE)
  })

  it('asks before it quits, and Back goes up one screen at a time', async () => {
    const player = await scoring()
    await player.click('Quit')
    await player.click('Keep playing')
    const back = async (place) => {
      await player.wait(50)
      await player.page.goBack()
      await player.sees(place)
    }
    await back('menu pause')
    await back('menu main')
    expect(await player.focused()).toMatch(CONTINUE)
    await expect.poll(async () => (await player.wait(50), player.page.evaluate(() => history.state))).toBeNull()
    await player.click(/^Maze/)
    await player.click('Instructions')
    await back('menu game')
    await back('menu main')
  })

  it('keeps the focus in the name while the pointer drifts', async () => {
    const player = await Player.at()
    await player.winCorridor()
    await player.press('Enter')
    await player.page.keyboard.type('Mary')
    await player.page.getByRole('button', { name: 'Save' }).hover()
    await player.page.keyboard.type(' Ann\n')
    expect(await player.table()).toEqual(['1 Mary Ann 2'])
  })

  it('merges the settings of two tabs', async () => {
    const profile = await newProfile()
    const [first, second] = [await Player.at(site.url, profile), await Player.at(site.url, profile)]
    const stored = (key) => second.page.evaluate((name) => JSON.parse(localStorage[`pacgum/${name}`] ?? '{}'), key)
    for (const name of ['Settings', 'Sound: next', 'Colour-blind: next']) await first.click(name)
    await expect.poll(() => stored('display')).toHaveProperty('palette')
    for (const name of ['Settings', 'Reduce motion: next']) await second.click(name)
    await second.winCorridor()
    await second.enterName('Two')
    expect([await stored('settings'), await stored('display')]).toMatchObject([
      { muted: true, name: 'Two' },
      { palette: 'colour-blind', motion: 'full' },
    ])
  })

  it("does not pass off the last game's replay as that of one which has not begun", async () => {
    const player = await scoring()
    await player.press('KeyP')
    await player.click('Restart')
    await player.sees('game play')
    await player.press('KeyP')
    await player.click('Download replay')
    await player.page.waitForSelector('.toast:has-text("has not begun")')
  })

  it('saves a score to the file that its game began with, when a server is there again', async () => {
    const config = (file) => JSON.stringify({ highscore_filename: file, levels: [{ width: 5, height: 5 }] })
    const folder = scratchFolder({ 'config.json': config('first.json'), 'other/config.json': config('second.json') })
    const server = await serve(['config.json'], folder)
    const player = await Player.at(server.url)
    await player.scoreAndEnd()
    await server.stop()
    await player.enterName('Late')
    expect(await player.text('.notices')).toContain('This browser keeps the score')
    writeFileSync(join(folder, 'config.json'), '{broken')
    await serve(['other/config.json', '--port', new URL(server.url).port], folder)
    await expect.poll(() => readFileSync(join(folder, 'first.json'), 'utf8'), { timeout: 30_000 }).toContain('Late')
    expect(existsSync(join(folder, 'second.json'))).toBe(false)
  })
})
