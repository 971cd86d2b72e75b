import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import WebSocket from 'ws'
import { ROOT, scratchFolder } from '../command.ts'
import { CORRIDOR, describeInChromium, Player, serve } from './harness.ts'

const botAt = ({ url }, query) => new WebSocket(`${url.replace('http', 'ws')}bot?${query}`).on('error', () => {})

describeInChromium('a page while its server and files change', (it) => {
  it("marks a dead server's game, and follows the next server's bots and files", async () => {
    const folder = scratchFolder({ 'corridor.txt': CORRIDOR })
    const server = await serve(['--move-timeout', '0'], folder)
    const player = await Player.at(server.url)
    botAt(server, 'name=Ada&game=ascii&seed=4')
    await player.sees('game watch')
    await server.stop()
    await player.page.waitForSelector('.caption:has-text("Cut off")')
    botAt(
      await serve(['corridor.txt', '--move-timeout', '0', '--port', new URL(server.url).port], folder),
      'name=Ada&seed=4',
    )
    await player.page.waitForSelector('.badges :text("BOT #2 Ada")')
    await player.press('Escape')
    expect(await player.page.locator('.bots .chip').allTextContents()).toEqual([
      '#2 Ada, ascii, seed 4: playing',
      '#1 Ada, ascii, seed 4: cut off',
    ])
    await player.click(/^ASCII/)
    expect(await player.text('.game-menu header')).toContain('corridor.txt')
  })

  it('refuses a named level that is broken at load, in its games alone, until it is mended', async () => {
    const folder = scratchFolder({ 'mine.txt': CORRIDOR })
    const server = await serve(['mine.txt'], folder)
    writeFileSync(join(folder, 'mine.txt'), '###')
    const player = await Player.at(server.url)
    expect(await player.text('.notices')).toContain('the level has no Pac-Man')
    await player.click('OK')
    await player.click(/^ASCII/)
    await player.page.waitForSelector('.toast:has-text("the level has no Pac-Man")')
    await player.click(/^Maze/)
    await player.click('Back')
    writeFileSync(join(folder, 'mine.txt'), CORRIDOR)
    await player.click(/^ASCII/)
    expect(await player.text('.game-menu header')).toContain('mine.txt')
  })

  it('opens a named replay that was broken at load as soon as it is mended', async () => {
    const replay = readFileSync(join(ROOT, 'test/replays/ascii.replay'))
    const folder = scratchFolder({ 'mine.replay': replay })
    const server = await serve(['mine.replay'], folder)
    writeFileSync(join(folder, 'mine.replay'), '{}')
    const player = await Player.at(server.url)
    expect(await player.text('.notices')).toContain('not a Pacgum replay')
    writeFileSync(join(folder, 'mine.replay'), replay)
    await player.sees('game watch')
  })

  it('previews a file anew when it is dropped again', async () => {
    const player = await Player.at()
    const picture = () => player.page.evaluate(() => (runFor(0), document.querySelector('canvas').toDataURL()))
    const drop = (side) => player.drop({ 'mine.json': JSON.stringify({ levels: [{ width: side, height: side }] }) })
    await drop(5)
    await player.sees('menu game')
    await player.page.waitForFunction(() => document.querySelector('canvas').height > 150, null, { polling: 20 })
    const small = await picture()
    await drop(15)
    await expect.poll(async () => (await picture()) === small, { timeout: 30_000 }).toBe(false)
  })
})
