import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import sirv from 'sirv'
import { expect, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { parseLevel } from '../../src/formats/level/level.ts'
import { makeFragment } from '../../src/formats/level/level-link.ts'
import { writeRecordings } from '../../src/formats/recording/writer.ts'
import { InputLog } from '../../src/formats/replay/input-log.ts'
import { parseReplay } from '../../src/formats/replay/replay-parser.ts'
import { SOLO_GAMES } from '../../src/games/catalogue.ts'
import { resolveSetup } from '../../src/games/setup.ts'
import { pacgum, ROOT, scratchFolder } from '../command.ts'
import { CORRIDOR, describeInChromium, newProfile, Player, serve, site } from './harness.ts'

const SMALL_CONFIG =
  '{ "highscore_filename": "tables/ours.json", "lives": "many", "levels": [{ "width": 5, "height": 5 }] }'
const SCREEN = '######\n#@   #\n######\n'

async function seekToEnd(player) {
  await player.sees('game watch')
  await player.page.fill('.timeline input', await player.page.getAttribute('.timeline input', 'max'))
  return player.text('.caption')
}

const storedKeys = (player) => player.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))

describeInChromium("a player's files and scores in a browser", (it) => {
  it('plays a dropped level, and keeps its highscore over a reload', async () => {
    const player = await Player.at()
    await player.winCorridor()
    expect(await player.enterName('Zoë')).toEqual(['1 Zoë 2'])
    await player.page.reload()
    expect(await player.corridorTable()).toEqual(['1 Zoë 2'])
  })

  it('refuses a file in the words of the command line, as text, and keeps the game', async () => {
    const player = await Player.playing('game=ascii')
    const name = '<img src=x>.txt'
    const level = '#####\n#@.%#\n#####\n'
    await player.drop({ [name]: level })
    await player.sees('menu message')
    const [{ error }] = JSON.parse(
      pacgum(['check', 'level.txt', '--json'], scratchFolder({ 'level.txt': level })).stdout,
    )
    expect(await player.text('.notices')).toBe(`${name}: ${error.replace('level.txt: ', '')}`)
    await player.click('OK')
    await player.sees('menu pause')
    await player.drop({ 'large.txt': '#'.repeat(2 ** 20 + 1) })
    expect(await player.text('.notices')).toBe('large.txt: larger than the limit of 1 MB')
  })

  it('opens a picked config on its menu, with its notices', async () => {
    const player = await Player.at()
    const chooser = player.page.waitForEvent('filechooser')
    await player.click('Open files')
    await (await chooser).setFiles(join(scratchFolder({ 'mine.json': SMALL_CONFIG }), 'mine.json'))
    expect(await player.text('.notices')).toContain('mine.json: lives must be a whole number')
  })

  it('shows and tests recordings, dropped or named to the command', async () => {
    const setup = resolveSetup({ game: 'screen', levels: [parseLevel(SCREEN, 'hall.screen').level] })
    const [{ steps, results }] = writeRecordings(setup, InputLog.parse('R9'))
    const files = { 'hall.screen': SCREEN, 'hall.steps': steps, 'hall.results': results }
    const folder = scratchFolder(files)
    const expected = pacgum(['-load', '-silent'], folder).stdout.trim()
    expect(expected).toContain('hall: passed')
    const dropper = await Player.at()
    await dropper.drop(files)
    expect(await seekToEnd(dropper)).toBe(expected)
    expect(await seekToEnd(await Player.at((await serve(['.'], folder)).url))).toBe(expected)
  })

  it("gives the command's verdict on a replay made in Node, in every game", async () => {
    const player = await Player.at()
    for (const { id } of SOLO_GAMES) {
      const folder = scratchFolder()
      pacgum(['arena', id, '--bot', 'danger', '--games', '1', '--max-ticks', '6000', '--record', '.'], folder)
      const text = readFileSync(join(folder, 'danger', '1.replay'), 'utf8')
      await player.drop({ 'node.replay': text })
      expect(await seekToEnd(player)).toContain(`, with ${JSON.parse(text).result.score} point`)
      await player.press('Escape')
      await player.drop({ 'bare.replay': JSON.stringify({ ...JSON.parse(text), checkpoints: { every: 9, sums: [] } }) })
      expect(await seekToEnd(player)).toContain('Not the recorded game: checkpoint 1')
      await player.press('Escape')
    }
  })

  it('takes over a replay from any point of its timeline', async () => {
    const folder = scratchFolder()
    pacgum(['arena', 'ascii', '--bot', 'danger', '--games', '1', '--record', '.'], folder)
    const file = join(folder, 'danger', '1.replay')
    const player = await Player.at((await serve([file], folder)).url)
    await player.page.fill('.timeline input', '20')
    await player.click('Take over')
    await player.sees('game play')
    await player.press('KeyP')
    const taken = parseReplay(readFileSync(await player.download(), 'utf8'))
    expect(taken.inputs.toText()).toBe(parseReplay(readFileSync(file, 'utf8')).inputs.slice(20).toText())
  })

  it('copies a link that holds the game, options and seed', async () => {
    const profile = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] })
    const query = 'game=arcade&mazes=generated&ghosts=textbook&lives=5&bonusLife=none&level=7&seed=99'
    const player = await Player.playing(`${query}&utm_source=chat`, profile)
    await player.press('KeyP')
    await player.click('Copy link')
    await player.page.waitForSelector('.toast:has-text("Copied")')
    expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}?${query}`)
    await player.page.goto(`${site.url}?game=course&scenario=9`)
    expect(await player.text('.notices')).toContain('scenario must be one of')
  })

  it('offers no link that would open another game, as one without its config would', async () => {
    const player = await Player.playing('game=maze')
    const links = async () => (await player.click('Pause'), player.page.getByText('Copy link').count())
    expect(await links()).toBe(1)
    await player.drop({ 'mine.json': '{"lives": 7}' })
    await player.click('Play')
    expect(await links()).toBe(0)
  })

  it("keeps the mode in a link to one's own level", async () => {
    const fragment = await makeFragment([
      { name: 'Mine', game: 'arcade', rows: ['#######', '#@...1#', '#######'], legend: null },
    ])
    const player = await Player.at(site.url)
    await player.page.goto(`${site.url}?game=arcade&mode=versus-2${fragment}`)
    await player.sees('game play')
    expect(await player.text('main')).toContain('P1 MOVE TO JOIN')
  })

  it('keeps the scores of two tabs, and of one that closes on its end screen', async () => {
    const profile = await newProfile()
    const [first, second] = [await Player.at(site.url, profile), await Player.at(site.url, profile)]
    await first.winCorridor()
    await second.winCorridor()
    await first.enterName('First')
    await second.page.goto('about:blank')
    await first.page.waitForFunction(
      () => Object.keys(localStorage).filter((key) => key.includes('/score/')).length === 2,
      null,
      { polling: 20 },
    )
    expect(await first.corridorTable()).toEqual(['1 First 2', '2 Player 2'])
  })

  it('sets damaged data aside and plays on', async () => {
    const player = await Player.at()
    const damaged = { 'pacgum/settings': '{"mut', 'pacgum/score/arcade/1-a': '{"score":-', 'pacgum/last-game': 'junk' }
    await player.page.evaluate((items) => Object.assign(localStorage, items), {
      ...damaged,
      'pacgum/score/arcade/2-b': '{"name":"Kept","score":10}',
    })
    await player.page.reload()
    expect(await player.text('.toast')).toContain('Stored settings were damaged')
    await player.click('Watch last game')
    await player.click('Highscores')
    expect(await player.table()).toEqual(['1 Kept 10'])
    await player.press('Escape')
    await player.click(/^Arcade/)
    await player.click('Play')
    await player.sees('game play')
    const aside = Object.entries(await storedKeys(player)).filter(([key]) => key.startsWith('pacgum/damaged/'))
    expect(new Set(aside.map(([, text]) => text))).toEqual(new Set(Object.values(damaged)))
  })

  it('plays where storage is blocked', async () => {
    const profile = await newProfile()
    await profile.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError')
        },
      })
    })
    const player = await Player.at(site.url, profile)
    expect(await player.text('.toast')).toContain('blocks storage')
    await player.winCorridor()
    expect(await player.enterName('Guest')).toEqual(['1 Guest 2'])
  })

  it("saves to a named config's highscore file, even as the tab closes", async () => {
    const folder = scratchFolder({ 'mine.json': SMALL_CONFIG })
    const file = join(folder, 'tables', 'ours.json')
    const player = await Player.at((await serve(['mine.json'], folder)).url)
    const score = await player.scoreAndEnd()
    await player.enterName('Ada')
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual([{ name: 'Ada', score }])
    await player.press('Escape', 'Escape')
    await player.scoreAndEnd()
    await player.page.goto('about:blank')
    await expect.poll(() => JSON.parse(readFileSync(file, 'utf8')), { timeout: 60_000 }).toHaveLength(2)
  })

  it('runs exported, from any path of a static host, then offline, and from a disk', async () => {
    const folder = scratchFolder()
    pacgum(['web', '--export', join('games', 'pacgum')], folder)
    const host = createServer(sirv(folder)).listen(0, '127.0.0.1')
    const stop = () => host.close().closeAllConnections()
    onTestFinished(stop)
    await once(host, 'listening')
    const url = `http://127.0.0.1:${host.address().port}/games/pacgum/`
    const player = await Player.at(url, await newProfile({ serviceWorkers: 'allow' }))
    await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}))
    stop()
    for (const address of [url, pathToFileURL(join(folder, 'games', 'pacgum', 'index.html')).href]) {
      await player.page.goto(`${address}?game=ascii`)
      await player.sees('menu game')
      await player.winCorridor()
      expect(await player.score()).toBe(2)
    }
  })

  it("shows a bot's game while it is being played", async () => {
    const folder = scratchFolder({ 'corridor.txt': CORRIDOR })
    const server = await serve(['corridor.txt', '--move-timeout', '0'], folder)
    const player = await Player.at(server.url)
    await player.sees('game play')
    await player.press('Escape')
    await player.click('End game')
    await player.press('Escape', 'Escape', 'Escape')
    await player.sees('menu main')
    const bot = new WebSocket(`${server.url.replace('http', 'ws')}bot?name=<i>Slow</i>`)
    await player.sees('game watch')
    expect(await player.text('.badges')).toBe('BOT #1 <i>Slow</i>')
    for (const turn of [0, 1]) {
      bot.send(JSON.stringify({ turn, move: 'right' }))
      await player.page.waitForFunction(
        (score) => {
          runFor(500)
          return document.querySelector('.score dd').textContent === score
        },
        `${turn + 1}`,
        { polling: 50 },
      )
    }
    await player.page.waitForSelector('.caption:has-text("A win, with 2 points")')
  })

  it("lists the example client's game on a page that opens later", async () => {
    const address = `${site.url.replace('http', 'ws')}bot?game=course&scenario=0&seed=1&name=Walker`
    const client = spawn(process.execPath, [join(ROOT, 'examples', 'websocket-bot.js'), address])
    const [output, [code]] = await Promise.all([client.stdout.toArray(), once(client, 'close')])
    const [, score] = /^won with (\d+) points/.exec(output.join(''))
    expect(code).toBe(0)
    const player = await Player.at()
    await player.click(`#1 Walker, course, seed 1: won, ${score}`)
    await seekToEnd(player)
    expect(await player.score()).toBe(Number(score))
  })
})
