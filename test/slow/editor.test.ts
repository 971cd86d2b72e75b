import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { deflateSync } from 'node:zlib'
import { expect } from 'vitest'
import { parseDraft } from '../../src/formats/level/draft.ts'
import { makeFragment } from '../../src/formats/level/level-link.ts'
import { readSketch } from '../../src/formats/level/sketch.ts'
import { Fingers, Gamepad } from '../browser/devices.ts'
import { CORRIDOR, describeInChromium, newProfile, PHONE, Player, site } from '../browser/harness.ts'
import { pacgum, scratchFolder } from '../command.ts'
import { MAZE, spelt } from '../remakes.ts'

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const SHORT = { name: 'Short', game: 'ascii', rows: ['#####', '#@..#', '#####'], legend: null }

async function startFrom(name, profile) {
  const player = await Player.at(site.url, profile)
  await player.click('Level editor')
  await player.click(new RegExp(`^${name}`))
  await player.sees('editor draw')
  await player.wait(0)
  return player
}

/** Where a tile of the blank level is on the screen, while all of it shows. */
async function placeOf({ page }, x, y) {
  const box = await page.locator('.board').boundingBox()
  const scale = Math.min(box.width / 19.5, box.height / 21.5)
  return { x: box.x + box.width / 2 + (x - 9) * scale, y: box.y + box.height / 2 + (y - 10) * scale, scale }
}

async function drag(player, from, to, button = 'left') {
  const { mouse } = player.page
  const [start, end] = [await placeOf(player, ...from), await placeOf(player, ...to)]
  await mouse.move(start.x, start.y)
  await mouse.down({ button })
  await mouse.move(end.x, end.y, { steps: 3 })
  await mouse.up({ button })
}

const stored = ({ page }) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))

async function draftOf(player) {
  await player.wait(300)
  const [, text] = Object.entries(await stored(player)).find(([key]) => key.includes('draft/'))
  return parseDraft(text).sketch
}

describeInChromium('the editor', (it) => {
  it('takes a maze from a blank room to a friend, by mouse', async () => {
    const player = await startFrom('Blank', await newProfile(CLIPBOARD))
    await drag(player, [2, 2], [6, 2])
    await drag(player, [4, 2], [4, 2], 'right')
    await player.click('Ghost')
    await drag(player, [9, 5], [9, 5])
    expect(await player.text('.findings')).toContain('nothing to eat')
    await player.click('Fill with dots')
    await player.click('My maze')
    await player.page.keyboard.type('<img src=x> & co\n')
    await player.click('Bot test')
    while (!(await player.text('.test')).includes('of 30')) await player.wait(2000)
    expect(await player.text('.findings')).toMatch(/Cleared \d+ of 30.*Lives lost.*Ready to play/)
    const sketch = await draftOf(player)
    expect([sketch.rows[2], sketch.rows[5]]).toEqual(['#.##.##.....##.##.#', '#........1........#'])

    await player.click('Save')
    const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Enter')])
    expect(readSketch(readFileSync(await download.path(), 'utf8'), 'a.txt').sketch).toEqual(sketch)

    await player.click('Copy link')
    await player.page.getByText('Copied a link').waitFor()
    const link = await player.page.evaluate(() => navigator.clipboard.readText())
    const profile = await newProfile()
    const requests = []
    profile.on('request', (request) => requests.push(request.url() + request.postData()))
    const friend = await Player.at(link, profile)
    await friend.sees('game play')
    expect(await friend.text('.toast')).toContain('<img src=x> & co')
    await friend.press('KeyP')
    await friend.click('Edit level')
    expect(await draftOf(friend)).toEqual(sketch)
    expect(await friend.page.locator('img').count()).toBe(0)
    expect(requests.filter((request) => request.includes('level='))).toEqual([])
  })

  it('draws by keyboard, and has the drawing again after a reload', async () => {
    const player = await startFrom('Blank')
    await player.press('m', 'm', 'm', 'o', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Enter')
    await player.press('4', 'ArrowUp', 'Space', 'ArrowUp', 'Space', 'Control+z')
    await player.page.reload()
    await player.sees('editor draw')
    const { rows } = await draftOf(player)
    expect(rows.slice(6, 11).map((row) => row.slice(7, 10))).toEqual(['   ', 'o  ', '###', '# #', '###'])
  })

  it('selects, moves, copies and pastes by mouse, and says where the pointer is', async () => {
    const player = await startFrom('Blank', await newProfile(CLIPBOARD))
    await player.press('m', 'm', 'm')
    await player.click('Line')
    await drag(player, [2, 2], [4, 2])
    await player.click('Select')
    await drag(player, [2, 2], [4, 3])
    await drag(player, [3, 2], [3, 4])
    await player.wait(100)
    expect(await player.text('.place')).toBe('(3,4) 3 x 2')
    await player.press('Control+c')
    await expect.poll(() => player.page.evaluate(() => navigator.clipboard.readText())).toBe('###\n   ')
    await drag(player, [10, 6], [10, 6])
    await player.press('Control+v')
    const { rows } = await draftOf(player)
    expect([2, 4, 6].map((y) => rows[y].indexOf('###'))).toEqual([-1, 2, 10])
  })

  it('sends a friend the options that it shows, and they have them in the editor too', async () => {
    const player = await startFrom('campus', await newProfile(CLIPBOARD))
    expect(await player.text('.findings')).toContain('5 ghosts in play')
    await player.click('Course: game and options')
    await player.click('0: no ghosts')
    await player.click('Done')
    await player.click('Copy link')
    await player.page.getByText('Copied a link').waitFor()
    const friend = await Player.at(await player.page.evaluate(() => navigator.clipboard.readText()))
    await friend.sees('game play')
    await friend.press('ArrowLeft')
    await friend.wait(1000)
    expect((await friend.replay()).setup.options).toEqual({ scenario: 0, wrap: true })
    await friend.click('Edit level')
    expect(await friend.text('.findings')).toContain('0 ghosts in play')
  })

  it('shows its keys in a window at 200% zoom', async () => {
    const player = await startFrom('Blank', await newProfile({ viewport: { width: 640, height: 360 } }))
    const keys = await player.page.locator('kbd:visible').allTextContents()
    expect(keys).toEqual(expect.arrayContaining(Array.from('17DEMFRGBPSC')))
  })

  it('opens at its usual size after a pinch on the gallery', async () => {
    const player = await Player.at(site.url, await newProfile(PHONE))
    const scale = () => player.page.evaluate(() => visualViewport.scale)
    await player.click('Level editor')
    await (await Fingers.on(player)).pinch({ x: 195, y: 60 }, 100, 300)
    await expect.poll(scale, { timeout: 30_000 }).toBeGreaterThan(1.5)
    await player.press('Enter')
    await player.sees('editor draw')
    await expect.poll(scale, { timeout: 30_000 }).toBe(1)
  })

  it('takes Ctrl-Z, Ctrl-Y and Ctrl-S by their places on a Cyrillic layout', async () => {
    const player = await startFrom('Blank')
    const withCtrl = (key, code) => player.page.dispatchEvent('main', 'keydown', { key, code, ctrlKey: true })
    const middle = async () => (await draftOf(player)).rows[10][9]
    await player.press('Space')
    await withCtrl('я', 'KeyZ')
    expect(await middle()).toBe(' ')
    await withCtrl('н', 'KeyY')
    expect(await middle()).toBe('#')
    await withCtrl('ы', 'KeyS')
    expect(await player.text('#panel-title')).toBe('Save')
  })

  it('draws, undoes, plays and leaves by pad', async () => {
    const player = await startFrom('Blank')
    const pad = await Gamepad.of(player)
    for (const buttons of [['A'], ['A', 'up'], ['A'], ['A', 'up'], []]) await pad.hold({ buttons })
    await pad.push('RB', 'RB', 'RB', 'up', 'A', 'up', 'A', 'X')
    expect((await draftOf(player)).rows.slice(6, 12).map((row) => row[9])).toEqual([' ', 'o', '#', '#', '#', ' '])
    await pad.push('Start')
    await player.sees('editor panel')
    await player.wait(1000)
    await pad.push('A')
    await player.sees('game play')
    await player.wait(1000)
    await pad.push('B')
    await player.sees('editor draw')
    await player.wait(1000)
    await pad.push('B')
    await player.sees('editor start')
  })

  it('draws with one finger, and zooms with two without drawing', async () => {
    const player = await startFrom('Blank', await newProfile(PHONE))
    const fingers = await Fingers.on(player)
    const { x, y, scale } = await placeOf(player, 2, 3)
    await fingers.down(0, { x, y })
    await fingers.slide(0, 3 * scale, 0.6 * scale)
    await fingers.up(0)
    const { rows } = await draftOf(player)
    expect(rows.slice(3, 5)).toEqual(['# ####       #### #', '#                 #'])

    await fingers.pinch(await placeOf(player, 9, 10), 80, 160)
    expect((await draftOf(player)).rows).toEqual(rows)
    const zoomed = await placeOf(player, 9, 2)
    await fingers.tap(0, { x: zoomed.x, y: zoomed.y })
    expect((await draftOf(player)).rows.findIndex((row, index) => row !== rows[index])).toBe(6)
  })

  it('plays a test that ends no saved game and enters no score', async () => {
    const player = await Player.playing('game=ascii&seed=1')
    await player.press('ArrowRight')
    await player.wait(1500)
    await player.press('KeyP')
    await player.click('Save and quit')
    await player.click('Level editor')
    await player.sees('editor start')
    const before = await stored(player)
    expect(Object.keys(before).join()).toContain('save')
    await player.drop({ 'corridor.txt': CORRIDOR })
    await player.sees('editor draw')
    await player.press('p', 'ArrowRight')
    while (!(await player.page.$('[data-place="editor draw"]'))) await player.wait(400)
    expect(await player.text('.toast')).toMatch(/^Cleared/)
    await player.click('Play')
    await player.press('ArrowRight', 'Escape')
    await player.click('Back')
    const after = Object.entries(await stored(player)).filter(([key]) => !key.includes('draft/'))
    expect(Object.fromEntries(after)).toEqual(before)
  })

  it('offers itself for a dropped file that cannot be played, and asks about its characters', async () => {
    const player = await Player.at()
    await player.drop({ 'remake.txt': 'XXXXX\nX.C.X\nXXXXX\n' })
    await player.click('Open it in the editor')
    await player.click('Open it')
    expect((await draftOf(player)).rows).toEqual(['#####', '#.@.#', '#####'])
  })

  it("offers itself for another game's JSON, which is no config, and takes pasted text", async () => {
    const player = await Player.at()
    await player.drop({ 'map.json': JSON.stringify({ width: 19, height: 16, map: spelt() }) })
    await player.click('Open it in the editor')
    await player.click('Cancel')
    await player.click('Paste a maze')
    await player.page.fill('textarea', spelt().join('\n'))
    await player.click('Open it')
    expect((await draftOf(player)).rows).toEqual(MAZE)
  })

  it('refuses a bad link by its cause, and keeps the drawing that was open', async () => {
    const player = await startFrom('Blank')
    await player.press('Space')
    const sketch = await draftOf(player)
    const fragment = await makeFragment([SHORT])
    const bomb = deflateSync(`[["a","","",null,"${'#'.repeat(30_000_000)}"]]`).toString('base64url')
    for (const [bad, reason] of [
      [fragment.slice(0, -6), 'cut short'],
      [fragment.replace('=1.', '=2.'), 'later Pacgum'],
      [`#level=1.${bomb}`, 'larger than the limit'],
    ]) {
      await player.page.evaluate((hash) => (location.hash = hash), bad)
      await player.page.getByText(reason).waitFor()
      await player.click('OK')
      await player.sees('editor draw')
      await player.page.waitForTimeout(300)
    }
    expect(await draftOf(player)).toEqual(sketch)
  })

  it('opens a link, and an exported level, with no server at all', async () => {
    const folder = scratchFolder({ 'mine.txt': `name: </script>Mine\n\n${CORRIDOR}` })
    expect(pacgum(['web', 'mine.txt', '--export', 'site'], folder).status).toBe(0)
    const address = pathToFileURL(join(folder, 'site/index.html')).href
    const visitor = await Player.at(address)
    await visitor.sees('game play')
    await visitor.press('KeyP')
    await visitor.click('Edit level')
    expect(await draftOf(visitor)).toMatchObject({ name: '</script>Mine', rows: SHORT.rows })
    const friend = await Player.at(address + (await makeFragment([{ ...SHORT, rows: ['###', '#@#', '###'] }])))
    await friend.sees('editor draw')
    expect(await friend.text('h1')).toContain('Short')
    await friend.drop({ 'other.txt': `name: Other\n\n${CORRIDOR}` })
    await expect.poll(() => friend.text('h1'), { timeout: 60_000 }).toContain('Other')
  })
})
