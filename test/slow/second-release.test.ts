import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parseFragment } from '../../src/formats/level/level-link.ts'
import { parseSave } from '../../src/formats/replay/save-parser.ts'
import { parseReplay } from '../../src/index.ts'
import { describeInChromium } from '../browser/harness.ts'
import { highscoresOfMenu, releaseIn } from '../releases.ts'
import { LACKS_TMUX, openTerminal, PACGUM } from '../terminal.ts'

const { top, stored, playersFolder, returningPlayer, expectStorageUnchanged, testFiles } = releaseIn('second-release')
const namesIn = (folder) => readdirSync(join(top, folder))
const FRAGMENT = new URL(stored('link.txt')).hash

describe('what release 2.0.0 stored', () => {
  testFiles({
    tables: [
      ['line.lay', { Ada: 518 }],
      ['data/scores/berkeley-against-pack-492bd3ab.json', { Player: 15 }],
    ],
    replays: ['arcade-ghost-bot.replay', 'berkeley-ghost-bot.replay', 'data/last.replay'],
    recordings: /^a: passed/,
  })

  test("a replay has its bot's thoughts", () => {
    expect(parseReplay(stored('berkeley-ghost-bot.replay')).thoughts.at(3).directions[0].terms).toHaveProperty('safety')
  })

  test.each(namesIn('data/saves'))('the save %s plays as it did, for its table', (name) => {
    const text = stored(`data/saves/${name}`)
    const { result, save } = JSON.parse(text)
    expect(parseSave(name, text)).toMatchObject({ replay: { result }, table: save.table })
  })

  test('a link holds its level', async () => {
    const rows = stored('ring.txt').trim().split('\n').slice(-5)
    expect(await parseFragment(FRAGMENT)).toEqual([{ name: 'Ring', author: 'Zoë', game: 'course', rows, legend: null }])
  })

  test.skipIf(LACKS_TMUX)('the terminal has its saves, its settings and its draft', async () => {
    const folder = playersFolder()
    const draft = join(folder, '.data/drafts', namesIn('data/drafts')[0])
    writeFileSync(draft, readFileSync(draft, 'utf8').replace('FOLDER', folder))
    const terminal = openTerminal(folder, { columns: 100, rows: 36 })
    terminal.run(`${PACGUM} --ascii`)
    await terminal.shows(/Continue Berkeley, against the pack +"small", score 16/)
    terminal.keys('Down', 'Enter')
    await terminal.shows(/Course +"Ring", score 144[^]*scores 70 to 0[^]*Arcade +Level 1, score 70/)
    terminal.keys('Enter')
    await terminal.shows('End game')
    terminal.keys('Enter')
    await terminal.shows(/DOTS +39[^]*MUTED/)
    terminal.keys('C-c')
    await terminal.shows('The game is saved')
    terminal.run(`${PACGUM} edit ring.txt --ascii`)
    await terminal.shows(/Dot +12[^]*changes that you did not save/)
    expect(JSON.parse(readFileSync(join(folder, '.data/settings.json'), 'utf8'))).toMatchObject(
      JSON.parse(stored('data/settings.json')),
    )
  })
})

describeInChromium('what release 2.0.0 stored, in the page', (it) => {
  it('has the settings, the keys and the draft, and changes nothing', async () => {
    const player = await returningPlayer()
    await player.click('Settings')
    expect(await player.text('main')).toMatch(/Sound off.*Colour-blind on/)
    await player.click('Keys')
    expect(await player.text('main')).toMatch(/Up: F.*Figures: W/)
    await player.click('Back')
    await player.click('Back')
    await player.click('Level editor')
    await player.click(/^Ring/)
    await player.sees('editor draw')
    expect(await player.text('main')).toContain('1 dot that Pac-Man cannot reach')
    await expectStorageUnchanged(player)
  })

  it('continues each saved game', async () => {
    const player = await returningPlayer()
    await player.click(/^Saved games/)
    expect(await player.text('main')).toMatch(/Maze.*Level 1, score 0.*Arcade.*Level 1, score 70/)
    await player.click(/^Arcade/)
    await player.click('Continue')
    await player.sees('game play')
    expect(await player.score()).toBe(70)
  })

  it('leads a link to its highscores, and another to its level', async () => {
    expect(await highscoresOfMenu(await returningPlayer('?game=berkeley&level=small'))).toEqual(['1 Zoë 17'])
    const player = await returningPlayer(FRAGMENT)
    await player.sees('game play')
    await expect.poll(() => player.page.textContent('body')).toContain('Ring by Zoë')
  })
})
