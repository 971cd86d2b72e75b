import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from 'vitest'
import { SOLO_GAMES } from '../../src/games/catalogue.ts'
import { pacgum } from '../command.ts'
import { Fingers, Gamepad } from './devices.ts'
import { describeInChromium, movesOf, newProfile, PHONE, Player, site } from './harness.ts'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

function countTones() {
  window.tones = 0
  const start = Object.getOwnPropertyDescriptor(AudioScheduledSourceNode.prototype, 'start').value
  OscillatorNode.prototype.start = function (when) {
    window.tones++
    start.call(this, when)
  }
}

describeInChromium('playing in a browser', (it) => {
  for (const [index, definition] of SOLO_GAMES.entries()) {
    const { id, title } = definition
    it(`starts ${id} from the menus and plays it by keys, into a replay that Node verifies`, async () => {
      const player = await Player.at()
      // The games for study lie one below the other, on one card.
      const keys = SOLO_GAMES.slice(0, index).map(({ isForStudy }) => (isForStudy ? 'ArrowDown' : 'ArrowRight'))
      await player.press(...keys, 'Enter')
      await player.sees('menu game')
      expect(await player.text('h1')).toBe(title)
      await player.press('Enter')
      await player.sees('game play')
      for (const key of ['ArrowRight', 'KeyS', 'ArrowLeft', 'KeyW', 'KeyL']) {
        await player.press(key)
        await player.wait(key === 'ArrowRight' && definition.tickMs < 100 ? 4600 : 700)
      }
      const score = await player.score()
      expect(score).toBeGreaterThan(0)
      await player.press('KeyP')
      const verdict = JSON.parse(pacgum(['replay', await player.download(), '--json']).stdout)
      expect(verdict).toMatchObject({ ok: true, result: { score } })
    })
  }

  it("shows all of the arcade's menu on a laptop", async () => {
    const player = await Player.at(site.url)
    await player.click(/^Arcade/)
    await player.sees('menu game')
    for (const [width, height] of [
      [1100, 700],
      [1366, 625],
      [1440, 790],
      [1920, 900],
    ]) {
      await player.page.setViewportSize({ width, height })
      const hidden = await player.page.$eval('.sheet', (sheet) => sheet.scrollHeight - sheet.clientHeight)
      expect(hidden, `${width} x ${height}`).toBe(0)
    }
  })

  it('steers by the place of a key, whatever its letter', async () => {
    const player = await Player.playing('game=ascii&seed=1')
    await player.page.dispatchEvent('body', 'keydown', { code: 'KeyS', key: 'ы' })
    await player.wait(2000)
    expect(movesOf(await player.replay())).toBe('D')
  })

  it('takes a key by what is printed on it, on German and French keyboards', async () => {
    const player = await Player.playing('game=ascii&seed=1')
    const type = (code, key) => player.page.dispatchEvent('body', 'keydown', { code, key })
    await type('Slash', '-')
    await type('Semicolon', 'm')
    expect(await player.text('.badges')).toMatch(/MUTED.*SPEED x0.5/)
    await type('BracketRight', '+')
    expect(await player.text('.badges')).not.toContain('SPEED')
  })

  it('leaves Tab to move the focus in the screen game', async () => {
    const player = await Player.playing('game=screen&seed=1')
    await player.press('ArrowLeft', 'Tab')
    await player.wait(500)
    await player.sees('game play')
    expect(await player.page.evaluate(() => document.activeElement.tagName)).toBe('BUTTON')
  })

  it('turns while the finger still moves, and does not scroll', async () => {
    const profile = await newProfile(PHONE)
    const player = await Player.playing('game=ascii&seed=1', profile)
    const fingers = await Fingers.on(player)
    await player.wait(1600)
    await fingers.down(0, { x: 100, y: 300 })
    await fingers.slide(0, 50, 0)
    await player.wait(300)
    await fingers.slide(0, 0, 200)
    await player.wait(300)
    await fingers.up(0)
    expect(await player.page.evaluate(() => [scrollY, visualViewport.offsetTop])).toEqual([0, 0])
    expect(movesOf(await player.replay())).toBe('RD')
  })

  it('has touch buttons to mute, pause and quit', async () => {
    const player = await Player.playing('game=ascii&seed=1', await newProfile(PHONE))
    const tap = (name) => player.page.getByRole('button', { name, exact: true }).tap()
    await tap('Mute')
    await player.page.waitForSelector('.badges :text("MUTED")')
    await tap('Pause')
    await tap('Resume')
    await tap('Quit')
    await tap('End game')
    await player.sees('end')
    expect(await player.text('.ending')).toContain('You ended the game.')
  })

  it('goes from the title to the highscores on a gamepad alone', async () => {
    const player = await Player.at()
    const pad = await Gamepad.of(player)
    await pad.push('right', 'A')
    await player.sees('menu game')
    await pad.push('A')
    await player.sees('game play')
    await pad.hold({ axes: [0.9, 0.2] })
    await player.wait(2200)
    await pad.hold({})
    const score = await player.score()
    expect(score).toBeGreaterThan(0)
    await pad.push('Start', ...Array(6).fill('down'), 'A', 'A')
    await player.sees('name')
    await pad.push('A', 'A', 'B', 'right', 'down', 'A', 'Start')
    expect(await player.table()).toEqual([`1 AL ${score}`])
  })

  it('runs at the same speed at 30, 60, 120 and 144 Hz', async () => {
    const player = await Player.playing('game=arcade&seed=1')
    for (const [index, hertz] of [30, 60, 120, 144].entries()) {
      await player.wait(1001, hertz)
      expect((await player.replay()).result.ticks, `at ${hertz} Hz`).toBe(60 * (index + 1))
      await player.press('KeyP')
    }
  })

  it('pauses when its tab is hidden', async () => {
    const player = await Player.playing('game=arcade&seed=1')
    await player.wait(4600)
    const score = await player.score()
    await player.setHidden(true)
    await player.setHidden(false)
    await player.wait(3000)
    await player.sees('menu pause')
    expect(await player.score()).toBe(score)
  })

  it('rewinds while a key is held, and from then on it is practice', async () => {
    const player = await Player.playing('game=ascii&seed=1')
    await player.press('ArrowRight')
    await player.wait(1100)
    const score = await player.score()
    await player.page.keyboard.down('KeyR')
    await player.wait(280)
    await player.page.keyboard.up('KeyR')
    expect(await player.score()).toBeLessThan(score - 2)
    expect(await player.text('.badges')).toBe('PRACTICE')
  })

  it('has an autopilot, slow motion and an overlay of thoughts', async () => {
    const player = await Player.playing('game=arcade&seed=1')
    await player.press('KeyB', 'KeyT')
    await player.wait(8008)
    expect(await player.score()).toBeGreaterThan(100)
    expect(await player.text('.thoughts')).toMatch(/safe.*Blinky (is|was|heads) /)
    await player.click('Figures')
    expect(await player.text('.thoughts')).toMatch(/danger: .*food [-+]\d/)
    await player.click('Slow')
    await player.wait(2000)
    expect((await player.replay()).result.ticks).toBe(480 + 60)
  })

  it('takes no name from a key that is still held', async () => {
    const player = await Player.at()
    await player.winCorridor()
    await player.page.keyboard.down('KeyE')
    await player.press('Enter')
    await player.page.keyboard.down('KeyE')
    await player.page.keyboard.up('KeyE')
    await player.page.keyboard.type('p m<b>!')
    expect(await player.page.inputValue('.name input')).toBe('p mb')
  })

  it('makes sound after a gesture, and none once muted, even after a reload', async () => {
    const profile = await newProfile()
    await profile.addInitScript(countTones)
    const tonesOfPlay = async (player) => {
      const before = await player.page.evaluate(() => tones)
      await player.press('ArrowRight')
      await player.wait(2200)
      return (await player.page.evaluate(() => tones)) - before
    }
    const player = await Player.playing('game=ascii&seed=1', profile)
    expect(await tonesOfPlay(player)).toBeGreaterThan(0)
    await player.press('KeyM')
    expect(await tonesOfPlay(await Player.playing('game=ascii&seed=1', profile))).toBe(0)
  })

  it('holds the board still under reduced motion, where otherwise it pulses', async () => {
    const changes = async (reducedMotion) => {
      const player = await Player.playing('game=arcade&seed=1', await newProfile({ reducedMotion }))
      const picture = () => player.page.evaluate(() => document.querySelector('canvas').toDataURL())
      await player.page.waitForFunction(() => document.querySelector('canvas').width > 300, null, { polling: 20 })
      await player.wait(100)
      const first = await picture()
      await player.wait(200)
      return first !== (await picture())
    }
    expect([await changes('no-preference'), await changes('reduce')]).toEqual([true, false])
  })

  for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    it(`has no axe violations on any screen of a ${size}`, async () => {
      const player = await Player.at(site.url, await newProfile(options))
      await player.page.evaluate(AXE)
      const check = async (place) => {
        await player.sees(place)
        const { violations } = await player.page.evaluate(() => axe.run({ resultTypes: ['violations'] }))
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          place,
        ).toEqual([])
      }
      await check('menu main')
      await player.press('Enter')
      await check('menu game')
      await player.click('Instructions')
      await check('instructions')
      await player.click('Back')
      await player.click('Play')
      await player.sees('game play')
      await player.press('KeyT', 'ArrowLeft')
      await player.wait(4600)
      await check('game play')
      await player.press('KeyP')
      await check('menu pause')
      await player.click('End game')
      await check('end')
      await player.press('Enter')
      await check('name')
      await player.press('Enter')
      await check('scores')
      await player.press('Escape', 'Escape', 'Escape')
      await player.click('Watch last game')
      await check('game watch')
      await player.drop({ 'empty.txt': '' })
      await check('menu message')
    })
  }
})
