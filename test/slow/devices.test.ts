import { expect } from 'vitest'
import { Fingers, Gamepad } from '../browser/devices.ts'
import { describeInChromium, movesOf, newProfile, PHONE, Player, site } from '../browser/harness.ts'

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 454 } }
/** Each of its levels has a notice. */
const FAULTY_CONFIG = JSON.stringify({ levels: Array(30).fill({ width: 'wide', height: 'tall' }) })

async function onPhone() {
  const player = await Player.playing('game=ascii&seed=1', await newProfile(PHONE))
  await player.wait(1600)
  return { player, fingers: await Fingers.on(player) }
}

const scaleOf = ({ page }) => page.evaluate(() => visualViewport.scale)
const unread = ({ page }, selector) =>
  page.$eval(selector, (area) => Math.round(area.scrollHeight - area.clientHeight - area.scrollTop))
const isFocusInSight = ({ page }) =>
  page.evaluate(() => {
    const { top, bottom } = document.activeElement.getBoundingClientRect()
    return document.activeElement !== document.body && top >= 0 && bottom <= innerHeight
  })

describeInChromium('touch', (it) => {
  it('lets a menu be pinched, and gives the game back whole', async () => {
    const { player, fingers } = await onPhone()
    await fingers.pinch({ x: 195, y: 100 }, 100, 300)
    expect(await scaleOf(player)).toBe(1)
    for (const _ of ['once', 'again']) {
      await player.press('KeyP')
      await fingers.pinch({ x: 195, y: 100 }, 100, 300)
      await expect.poll(() => scaleOf(player), { timeout: 30_000 }).toBeGreaterThan(1.5)
      await player.press('Enter')
      await expect.poll(() => scaleOf(player), { timeout: 30_000 }).toBe(1)
    }
  })

  it('lets a pinch undo a zoom that the browser has kept', async () => {
    const { player, fingers } = await onPhone()
    await fingers.session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 })
    await player.page.waitForSelector('html.zoomed')
    await fingers.pinch({ x: 97, y: 100 }, 180, 20)
    expect(await scaleOf(player)).toBe(1)
  })

  it('works each button once while the steering finger is down, and that finger steers on', async () => {
    const { player, fingers } = await onPhone()
    await fingers.down(0, { x: 20, y: 100 })
    await fingers.slide(0, 50, 0)
    await player.wait(300)
    await fingers.tap(1, 'Mute')
    await fingers.tap(1, 'Pause')
    await player.sees('menu pause')
    await fingers.tap(1, 'Resume')
    await player.sees('game play')
    await fingers.slide(0, 0, 50)
    await player.wait(300)
    await fingers.up(0)
    expect(await player.text('.badges')).toBe('MUTED')
    expect(movesOf(await player.replay())).toBe('RD')
  })

  it('steers by a swipe that starts on any button, and does not work it', async () => {
    const { player, fingers } = await onPhone()
    for (const [name, right, down] of [
      ['Pause', 20, 0],
      ['Rewind', 0, -60],
      ['Quit', -20, 0],
    ]) {
      await fingers.down(0, name)
      await player.wait(50)
      await fingers.slide(0, right, down)
      await player.wait(300)
      await fingers.up(0)
    }
    expect(await player.text('.badges')).toBe('')
    expect(movesOf(await player.replay())).toBe('RUL')
  })

  it('rewinds a second for a tap, and for as long as a finger rests on Rewind', async () => {
    const player = await Player.playing('game=arcade&seed=1', await newProfile(PHONE))
    const fingers = await Fingers.on(player)
    const ticks = async () => {
      const { result } = await player.replay()
      await player.press('KeyP')
      return result.ticks
    }
    await player.press('ArrowLeft')
    await player.wait(7000)
    const start = await ticks()
    await fingers.tap(0, 'Rewind')
    await player.page.waitForSelector('.badges :text("PRACTICE")')
    expect(await ticks()).toBe(start - 60)
    await fingers.down(0, 'Rewind')
    await player.wait(1000, 50)
    await fingers.up(0)
    expect(start - 60 - (await ticks())).toBeCloseTo(100, -1)
  })
})

describeInChromium('the focus', (it) => {
  it('is in sight on the way back from another screen, and when the screen is turned', async () => {
    const player = await Player.at(site.url, await newProfile(SMALL_PHONE))
    await player.click('Highscores')
    await player.sees('scores')
    await player.press('Escape')
    expect([await player.focused(), await isFocusInSight(player)]).toEqual(['Highscores', true])
    await player.page.setViewportSize({ width: 454, height: 260 })
    await expect.poll(() => isFocusInSight(player), { timeout: 30_000 }).toBe(true)
  })

  it("scrolls a menu's long notices by the arrows, and then moves on", async () => {
    const player = await Player.at()
    await player.drop({ 'faulty.json': FAULTY_CONFIG })
    await player.sees('menu game')
    expect(await unread(player, '.notices')).toBeGreaterThan(100)
    await player.press('ArrowUp')
    for (let presses = 0; presses < 100 && (await player.focused()) !== 'Play'; presses++)
      await player.press('ArrowDown')
    expect([await player.focused(), await unread(player, '.notices')]).toEqual(['Play', 0])
  })

  it('scrolls a long message by a gamepad, which can still close it', async () => {
    const player = await Player.at(site.url, await newProfile(SMALL_PHONE))
    const pad = await Gamepad.of(player)
    await player.drop(
      Object.fromEntries(
        Array.from({ length: 40 }, (_, index) => [`level-${index >> 1}.${index % 2 ? 'steps' : 'results'}`, '']),
      ),
    )
    await player.sees('menu message')
    expect(await unread(player, '.notices')).toBeGreaterThan(100)
    await pad.hold({ buttons: ['down'] })
    await player.wait(20_000)
    expect(await unread(player, '.notices')).toBe(0)
    await pad.push('A')
    await player.sees('menu main')
  })

  it('puts the demo off while it moves', async () => {
    const player = await Player.at(site.url, await newProfile({ ...SMALL_PHONE, reducedMotion: 'no-preference' }))
    const pad = await Gamepad.of(player)
    await player.page.getByRole('button', { name: 'Level editor' }).focus()
    for (const move of [
      () => player.press('ArrowRight'),
      () => pad.push('left'),
      () => player.press('Tab'),
      async () => {},
    ]) {
      await player.wait(15_000, 1)
      expect(await player.page.getAttribute('main', 'data-place')).toBe('menu main')
      await move()
    }
    // A busy browser may move the focus well after the key.
    await expect
      .poll(() => player.wait(6000, 1).then(() => player.page.getAttribute('main', 'data-place')), { timeout: 60_000 })
      .toBe('game demo')
  })
})

describeInChromium('gamepads', (it) => {
  it('leave the pause menu alone while a stick is still held, each pad for itself', async () => {
    const player = await Player.playing('game=arcade&seed=1')
    const [first, second] = [await Gamepad.of(player, 0), await Gamepad.of(player, 1)]
    await first.hold({ axes: [0, 1] })
    await first.hold({ axes: [0, 1], buttons: ['Start'] })
    await player.wait(3000)
    expect(await player.focused()).toBe('Resume')
    await second.push('down')
    expect(await player.focused()).toBe('Instructions')
  })

  it('pause the game when one is unplugged, and let go of rewind', async () => {
    const player = await Player.playing('game=arcade&seed=1')
    const pad = await Gamepad.of(player)
    await pad.hold({ buttons: ['LB'] })
    await pad.hold(null)
    await player.sees('menu pause')
    await player.press('Enter', 'ArrowLeft')
    await player.wait(6000)
    expect(await player.score()).toBeGreaterThan(0)
  })

  it('never save a name by A, unless it is on Save', async () => {
    const player = await Player.at()
    await player.winCorridor()
    await player.press('Enter')
    const pad = await Gamepad.of(player)
    await pad.push('A', 'up', 'A', 'right', 'A', ...Array(4).fill('down'), 'A')
    expect(await player.table()).toEqual(['1 AB 2'])
  })
})
