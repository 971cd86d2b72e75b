import { expect } from 'vitest'
import { describeInChromium, newProfile, Player, site } from './harness.ts'

async function scoring(profile) {
  const player = await Player.playing('game=arcade&seed=5', profile)
  await player.press('ArrowLeft')
  await player.wait(6000)
  return player
}

describeInChromium("the browser's storage", (it) => {
  it("leaves another tab's game alone with no Web Locks, as over plain HTTP, until that tab has crashed", async () => {
    const profile = await newProfile()
    await profile.addInitScript(() => {
      delete Navigator.prototype.locks
      addEventListener('pagehide', (event) => event.stopImmediatePropagation())
    })
    const first = await scoring(profile)
    await first.setHidden(true)
    const second = await Player.at(site.url, profile)
    expect(await second.focused()).toMatch(/^Arcade/)
    await first.page.close()
    await expect
      .poll(async () => (await second.setHidden(false), await second.wait(50), second.focused()), { timeout: 30_000 })
      .toMatch(/^Continue/)
  })

  it('is asked to last once there is something to keep, but not during a game', async () => {
    const profile = await newProfile()
    await profile.addInitScript(
      () => navigator.storage && (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)),
    )
    const player = await scoring(profile)
    const asked = () => player.page.evaluate(() => window.asked)
    expect(await asked()).toBeUndefined()
    await player.press('KeyP')
    await player.wait(1000)
    expect(await asked()).toBe(1)
  })
})
