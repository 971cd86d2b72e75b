import { expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'

async function choosing(...labels) {
  const player = new Player()
  for (const label of ['Settings', ...labels]) await player.choose(label)
  return player
}

test('the volume stops at its ends, and is kept', async () => {
  const player = await choosing('Volume')
  await player.press(...Array(5).fill('right'))
  expect(player.screen.items[1].value).toBe('10 of 10')
  await player.press(...Array(12).fill('left'))
  expect(new Player({ kept: player.storage.kept }).app.settings.volume).toBe(1)
})

test('the pause menu leads there too, and a bell has no volume', async () => {
  const player = await Player.playing('arcade', { hasOnlyBell: true })
  await player.press('p')
  await player.choose('Settings')
  expect(player.screen.items.map(({ label }) => label).slice(0, 3)).toEqual(['Bell', 'Colour-blind', 'Reduce motion'])
})

test('Colour-blind gives the ghosts of a terminal other colours, and their letters', async () => {
  const drawn = async (...labels) => {
    const { kept } = (await choosing(...labels)).storage
    const player = await Player.playing('arcade', { kept, columns: 120, rows: 40 })
    player.wait(5000)
    return { frame: player.frame(), text: (player.resize(120, 40), await player.text()) }
  }
  const [classic, changed] = [await drawn(), await drawn('Colour-blind')]
  expect([classic, changed].map(({ frame }) => /5;196[;m]/.test(frame))).toEqual([true, false])
  expect([classic, changed].map(({ text }) => /[^\w]C[^\w]/.test(text))).toEqual([false, true])
})

test('with Reduce motion the title of a terminal stands still, and no demo comes', async () => {
  const player = await choosing('Reduce motion', 'Back')
  player.resize(100, 40)
  player.frame()
  player.wait(30_000, 500)
  expect([player.screen.role, player.frame()]).toEqual(['main', ''])
})
