import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { describeInChromium, Player, serve, site } from '../browser/harness.ts'
import { highscoresOfMenu, releaseIn } from '../releases.ts'
import { LACKS_TMUX, openTerminal, PACGUM } from '../terminal.ts'

const { top, stored, playersFolder, returningPlayer, expectStorageUnchanged, testFiles } = releaseIn('first-release')

describe('what release 1.0.0 stored', () => {
  testFiles({
    tables: [
      ['arcade', { Ada: 160, 李明: 120 }],
      ['arcade --level 5 --ghosts textbook --lives 5 --bonus-life 20000', { Zoë: 230 }],
      ['ascii', { Bo: 16 }],
      ['screen --difficulty expert', { Cy: 2 }],
      ['maze', { Di: 50 }],
      ['course --scenario 2 --no-wrap', { Gus: 172 }],
      ['mine.json', { Ed: 50 }],
      ['highscore.json', { Ed: 50 }],
      ['named.json', { Flo: 50 }],
      ['tiny.txt', { Hal: 6 }],
      ['ascii pellet.txt', { Ivy: 13 }],
      ['course small.lay', { Jo: 152 }],
      ['screens', { Kit: 11 }],
    ],
    replays: ['run.replay', 'data/last.replay'],
    recordings: /^a: passed.*\nb: passed/,
  })

  test.skipIf(LACKS_TMUX)('the terminal has its settings, and the table of one built-in level', async () => {
    const folder = playersFolder()
    const terminal = openTerminal(folder, { columns: 100, rows: 36 })
    terminal.run(`${PACGUM} --ascii`)
    await terminal.shows('Settings')
    terminal.keys('Up', 'Up', 'Up', 'Up', 'Enter')
    await terminal.shows(/Bell +< off/)
    terminal.keys('Up', 'Enter', ...Array(6).fill('Down'), 'Enter')
    await terminal.shows(/Difficulty +easy/)
    terminal.keys('Down', 'Down', 'Right', 'Right')
    await terminal.shows('2-crossroads')
    terminal.keys('Down', 'Down', 'Enter')
    await terminal.shows(/1\. Lea +2\b/)
    expect(JSON.parse(readFileSync(join(folder, '.data/settings.json'), 'utf8'))).toMatchObject(
      JSON.parse(stored('data/settings.json')),
    )
  })
})

describeInChromium('what release 1.0.0 stored, in the page', (it) => {
  it('has the settings and the last game, and changes nothing', async () => {
    const player = await returningPlayer()
    await player.click('Settings')
    expect(await player.text('main')).toMatch(/Sound off.*Colour-blind on.*Reduce motion on/)
    await player.click('Back')
    await player.click('Watch last game')
    await player.sees('game watch')
    await player.wait(5000)
    expect(await player.text('main')).toContain(', with 3 points.')
    await expectStorageUnchanged(player)
  })

  it('leads each link to its highscores', async () => {
    const tables = {
      'game=arcade': '1 Ada 30',
      'game=arcade&ghosts=textbook&level=5&seed=42': '1 Zoë 40',
      'game=course&scenario=2&wrap=false': '1 Gus 18',
      'game=maze': '1 Di 50',
      'game=screen&difficulty=expert': '1 Cy 3',
    }
    const player = await returningPlayer()
    for (const [query, entry] of Object.entries(tables)) {
      await player.page.goto(`${site.url}?${query}`)
      expect(await highscoresOfMenu(player), query).toEqual([entry])
    }
  })

  it('has the highscores of a dropped config and a dropped level', async () => {
    const player = await returningPlayer()
    await player.drop({ 'mine.json': stored('mine.json') })
    expect(await highscoresOfMenu(player)).toEqual(['1 Ed 50'])
    await player.drop({ 'tiny.txt': stored('tiny.txt') })
    await player.sees('game play')
    await player.endGame()
    await player.click('Highscores')
    expect(await player.table()).toEqual(['1 Hal 2'])
  })

  it("shows a named config's highscore file", async () => {
    const { url } = await serve(['named.json'], playersFolder())
    expect(await highscoresOfMenu(await Player.at(url))).toEqual(['1 Flo 50'])
  })

  it("plays the terminal's replay and recordings", async () => {
    const player = await Player.at()
    await player.drop({ 'run.replay': stored('run.replay') })
    await player.sees('game watch')
    await player.wait(15_000)
    expect(await player.text('main')).toContain(', with 120 points.')
    const names = readdirSync(join(top, 'screens'))
    await player.drop(Object.fromEntries(names.map((name) => [name, stored(`screens/${name}`)])))
    await expect.poll(() => player.wait(500).then(() => player.text('main')), { timeout: 60_000 }).toMatch(/passed/)
  })
})
