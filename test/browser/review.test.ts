import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { makeReplay } from '../../src/formats/replay/replay.ts'
import { SOLO_GAMES } from '../../src/games/catalogue.ts'
import { playedBy } from '../losers.ts'
import { describeInChromium, newProfile, PHONE, Player, site } from './harness.ts'

async function watching(options, profile) {
  const player = await Player.at(site.url, profile)
  await player.drop({ 'lost.replay': makeReplay(playedBy(options)) })
  await player.sees('game watch')
  return player
}

/** The browser's recorder runs on the real clock, so this gives it frames until the file comes. */
async function filmed(player, step) {
  let file
  player.page.once('download', (download) => (file = download))
  // On a busy machine the encoder may start later than the test's clock would end the clip.
  while (!(await player.text('.toast')).startsWith('Recording')) await player.wait(0)
  while (!file) {
    await step()
    expect(await player.text('.toast')).not.toMatch(/Nothing/)
    await player.page.waitForTimeout(40)
  }
  const bytes = readFileSync(await file.path()).toString('base64')
  // The page's own policy forbids videos.
  const blank = await player.page.context().newPage()
  const size = await blank.evaluate(async (base64) => {
    const video = document.createElement('video')
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
    await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }))
    return [video.videoWidth, video.videoHeight]
  }, bytes)
  return { name: file.suggestedFilename(), size }
}

describeInChromium('review in the page', (it) => {
  it('says why, and hands over the moment until he has escaped', async () => {
    const player = await Player.at()
    await player.drop({
      'hall.screen':
        '####################\n#.                 #\n#.######.#########.#\n#.......@     $   .#\n####################\n',
    })
    await player.sees('game play')
    for (let life = 0; life < 3; life++) {
      await player.press('ArrowRight')
      await player.wait(3000)
    }
    await player.wait(4000)
    await player.click('Review')
    await player.seesReview()
    expect(await player.text('.review .words')).toMatch(
      /A ghost was taking the shortest way to you.*You went right\. Going left/,
    )
    await player.press('Enter')
    await player.sees('game play')
    await player.press('ArrowLeft')
    await player.wait(6000)
    expect(await player.text('.review h1')).toBe('You escaped!')
    await player.press('Escape')
    await player.sees('end')
  })

  it('saves a death as a video that plays', async () => {
    const player = await watching({ game: 'arcade', seed: 2 })
    await player.press('KeyE')
    await player.seesReview()
    await player.click('Clip the death')
    expect(await filmed(player, () => player.wait(200))).toEqual({
      name: expect.stringMatching(/^arcade-2-caught-\d+\.(mp4|webm)$/),
      size: [640, 810],
    })
  })

  it('saves a stretch of a replay, which ends by itself', async () => {
    const player = await watching({ game: 'course', seed: 2 })
    await player.click('Record a clip')
    const { name, size } = await filmed(player, () => player.wait(1000, 10))
    expect([name.split('.')[0], size[0]]).toEqual(['course-2-0s', 640])
  })

  it('leaves the board where it is, and the score in sight, when the thoughts open', async () => {
    for (const profile of [await newProfile(), await newProfile({ ...PHONE, viewport: { width: 390, height: 664 } })]) {
      for (const { id } of SOLO_GAMES) {
        const player = await Player.playing(`game=${id}`, profile)
        const board = () => player.page.locator('.board').boundingBox()
        const before = await board()
        await player.press('KeyT')
        await player.page.waitForSelector('.thoughts')
        expect([await board(), await player.page.isVisible('.hud .score')], id).toEqual([before, true])
        await player.page.close()
      }
    }
  })
})
