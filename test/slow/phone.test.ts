import { expect } from 'vitest'
import { Fingers, Gamepad } from '../browser/devices.ts'
import { CORRIDOR, describeInChromium, newProfile, PHONE, Player, site } from '../browser/harness.ts'

const IPHONE = { ...PHONE, viewport: { width: 390, height: 664 } }

const placeOf = ({ page }) => page.getAttribute('main', 'data-place')
const boxOf = ({ page }, name) => page.getByRole('button', { name, exact: true }).boundingBox()

/** From now on, each input comes this long after the last. */
const pace = ({ page }, ms) => page.evaluate((gap) => (window.inputGapMs = gap), ms)

async function playing(query, prepare = () => {}) {
  const profile = await newProfile(IPHONE)
  await profile.addInitScript(prepare)
  return Player.playing(query, profile)
}

async function scoring(prepare) {
  const player = await playing('game=arcade&seed=5&lives=1', prepare)
  await player.press('ArrowLeft')
  await player.wait(6000)
  return player
}

/** Plays on until the screen is another. */
async function playOut(player) {
  while ((await placeOf(player)) === 'game play') await player.wait(1000)
}

describeInChromium('an input that was meant for one screen', (it) => {
  it('is not the tap that began on GAME OVER, nor one just after', async () => {
    const player = await scoring()
    const fingers = await Fingers.on(player)
    await fingers.down(1, { x: 195, y: 380 })
    await pace(player, 0)
    await playOut(player)
    await fingers.up(1)
    await fingers.tap(1, 'Play again')
    await player.press('Enter')
    await (await Gamepad.of(player)).push('A')
    expect(await placeOf(player)).toBe('end')
    await pace(player, 1000)
    await fingers.tap(1, 'Play again')
    await player.sees('game play')
  })

  it('is not the second half of a double tap, click or push', async () => {
    const player = await scoring()
    const fingers = await Fingers.on(player)
    const twice = async (first, place, second) => {
      await player.page.evaluate(() => ((inputGapMs = 1000), document.timeline.currentTime, (inputGapMs = 0)))
      await first()
      await player.sees(place)
      await second()
      await player.wait(50)
      expect(await placeOf(player)).toBe(place)
    }
    const tap = (name) => () => fingers.tap(1, name)
    await twice(tap('Quit'), 'menu quit', tap('End game'))
    await twice(
      () => player.click('End game'),
      'end',
      () => player.click('Play again'),
    )
    const pad = await Gamepad.of(player)
    const pushB = () => pad.push('B')
    await twice(pushB, 'name', pushB)
  })

  it('draws no wall just after a test game', async () => {
    const player = await Player.at(site.url, await newProfile(IPHONE))
    const fingers = await Fingers.on(player)
    await player.click('Level editor')
    await player.click(/^Blank/)
    await player.drop({ 'corridor.txt': CORRIDOR })
    await player.page.waitForSelector('main:has-text("corridor")')
    await player.press('p')
    await player.sees('game play')
    await player.press('ArrowRight')
    await pace(player, 0)
    await playOut(player)
    const swipe = async () => {
      const { x, y, width, height } = await player.page.locator('canvas').first().boundingBox()
      await fingers.down(1, { x: x + width / 2, y: y + height / 2 })
      await fingers.slide(1, 60, 0)
      await fingers.up(1)
      await player.wait(50)
      return player.page.getByRole('button', { name: /^Undo/ }).isEnabled()
    }
    const isDrawnAtOnce = await swipe()
    await pace(player, 1000)
    expect([isDrawnAtOnce, await swipe()]).toEqual([false, true])
  })
})

describeInChromium('a phone', (it) => {
  it('has a wide Pause under the thumb, and the helps at the top', async () => {
    const player = await playing('game=arcade')
    expect((await boxOf(player, 'Pause')).width).toBeGreaterThan(200)
    for (const name of ['Rewind', 'Slow', 'Autopilot']) expect((await boxOf(player, name)).y).toBeLessThan(20)
  })

  it("shows the title's places, and an option's hint, with no scrolling", async () => {
    const player = await Player.at(site.url, await newProfile(IPHONE))
    const bottomOf = ({ y, height }) => y + height
    for (const name of ['Level editor', 'Highscores']) expect(bottomOf(await boxOf(player, name))).toBeLessThan(665)
    await player.click(/^Arcade/)
    await player.click('Mode: next')
    expect(bottomOf(await player.page.getByText('the ghosts hunt together').boundingBox())).toBeLessThan(665)
  })

  it('keeps a toast off the score and every button, in a game and in the editor', async () => {
    const player = await Player.at(site.url, await newProfile(IPHONE))
    const covered = () =>
      player.page.evaluate(() => {
        const toast = document.querySelector('.toast:not(:empty)').getBoundingClientRect()
        return [...document.querySelectorAll('button, .hud dl')]
          .filter((element) => {
            const { top, bottom } = element.getBoundingClientRect()
            return top < toast.bottom && bottom > toast.top
          })
          .map(({ textContent }) => textContent)
      })
    await player.click('Level editor')
    await player.click(/^Surprise/)
    await player.sees('editor draw')
    await player.press('p')
    await player.sees('game play')
    expect([await covered(), await player.text('.toast')]).toEqual([[], expect.not.stringContaining('Esc')])
    await player.press('ArrowLeft')
    await playOut(player)
    expect(await covered()).toEqual([])
  })

  it('buzzes on a death, unless that is turned off', async () => {
    const player = await scoring(() => {
      window.buzzes = 0
      navigator.vibrate = () => window.buzzes++
    })
    await playOut(player)
    await player.click('Play again')
    await player.sees('game play')
    for (const name of ['Pause', 'Settings', 'Buzz: next', 'Back', 'Resume']) await player.click(name)
    await player.press('ArrowLeft')
    await playOut(player)
    expect(await player.page.evaluate(() => buzzes)).toBe(1)
  })

  it('gives a link to the Share sheet, and fills the screen', async () => {
    const player = await playing('game=arcade&seed=5', () => {
      navigator.share = async ({ url }) => (window.shared = url)
    })
    await player.click('Full screen')
    await player.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 })
    await player.click('Pause')
    await player.click('Share link')
    await expect.poll(() => player.page.evaluate(() => window.shared)).toMatch(/\?game=arcade.*seed=5/)
  })

  it('keeps a name that is being composed while the keyboard resizes the window', async () => {
    const player = await Player.at(site.url, await newProfile(IPHONE))
    await player.winCorridor()
    await player.click('Enter your name')
    const session = await player.page.context().newCDPSession(player.page)
    await session.send('Input.imeSetComposition', { text: 'かな', selectionStart: 2, selectionEnd: 2 })
    await player.page.setViewportSize({ width: 390, height: 340 })
    await player.wait(200)
    expect(await player.page.inputValue('input')).toBe('かな')
    await session.send('Input.insertText', { text: '仮名' })
    await player.click('Save')
    expect(await player.table()).toEqual(['1 仮名 2'])
  })

  it('says which half is whose in versus', async () => {
    const player = await playing('game=arcade&mode=versus-2')
    expect(await player.text('.guide')).toContain('swipes on the left half or swipes on the right half')
  })

  it('pauses for a player who is Blinky when the window is left', async () => {
    const player = await playing('game=arcade&mode=ghost')
    await player.page.evaluate(() => dispatchEvent(new Event('blur')))
    expect(await placeOf(player)).toBe('menu pause')
  })
})
