import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { settingsOf } from '../storage/settings.ts'
import { intentOfKey } from './keys.ts'

test.each([
  ['Russian', 'цфыв'],
  ['Russian, with Caps Lock', 'ЦФЫВ'],
  ['Ukrainian', 'цфів'],
  ['Greek', 'ςασδ'],
  ['French', 'zqsd'],
])('on a %s keyboard the keys in the place of WASD steer', (_, keys) => {
  expect(Array.from(keys, (key) => intentOfKey(key, {}).direction)).toEqual(['up', 'left', 'down', 'right'])
})

async function rebound(label, ...keys) {
  const player = new Player()
  await player.choose('Settings')
  await player.choose('Keys')
  await player.choose(label)
  await player.press(...keys)
  return player
}

test('a chosen key works in a later sitting, the old one no longer does, and the help follows', async () => {
  const { storage } = await rebound('Pause: P', 'O')
  const player = await Player.playing('arcade', { kept: storage.kept })
  await player.press('p')
  expect(player.screen.kind).toBe('game')
  await player.press('o')
  await player.choose('Instructions')
  expect(player.screen.keys).toContainEqual({ keys: 'O, Esc', action: 'pause' })
})

test("taking another action's key swaps the two, and Reset brings all back", async () => {
  const player = await rebound('Up: W', 'r')
  const labels = () => player.screen.items.map(({ label }) => label)
  expect(labels()).toEqual(expect.arrayContaining(['Up: R', 'Rewind: W']))
  await player.choose('Reset all')
  expect(labels()).toEqual(expect.arrayContaining(['Up: W', 'Rewind: R']))
})

test('the keys that work the menus cannot be given away', async () => {
  const player = await rebound('Mute: M', 'enter', 'up', ' ', 'escape')
  expect([player.screen.title, player.storage.kept.settings.keys]).toEqual(['Keys', {}])
  expect(settingsOf({ keys: { mute: 'enter', pause: 7, up: 'i' } }).keys).toEqual({ up: 'i' })
})

test('a key that two windows give to two actions is swapped, as in one', async () => {
  const first = new Player()
  const second = new Player({ kept: first.storage.kept })
  for (const [player, label] of [
    [first, 'Mute: M'],
    [second, 'Pause: P'],
  ]) {
    for (const step of ['Settings', 'Keys', label]) await player.choose(step)
    await player.press('x')
  }
  expect([second.app.settings.keys, first.storage.kept.settings.keys]).toEqual(Array(2).fill({ pause: 'x', mute: 'p' }))
  expect(settingsOf({ keys: { mute: 'x', pause: 'x' } }).keys).toEqual({ pause: 'x', mute: 'p' })
})

test("the replay's keys have a list of their own, whose Reset leaves the others", async () => {
  const player = await rebound('Up: W', 'i')
  expect(player.screen.items.map(({ id }) => id)).not.toContain('nextDeath')
  await player.press('escape')
  await player.choose('Replay keys')
  await player.choose('Next death: N')
  await player.press('o')
  await player.choose('Reset all')
  expect(player.storage.kept.settings.keys).toEqual({ up: 'i' })
})

test('on Dvorak the keys in the place of WASD steer a game, and a key of your own comes first', async () => {
  const player = await Player.playing('ascii', {
    content: { levels: [levelOf('#####', '#...#', '#.@.#', '#...#', '#####')] },
  })
  const headings = []
  const steer = async (key) => {
    await player.press(key)
    player.wait(3000)
    headings.push(player.view.pacman.direction)
  }
  for (const key of ',aoe') await steer(key)
  player.app.changeSettings({ keys: { pause: 'o' } })
  await player.press('o')
  expect([headings, player.screen.role]).toEqual([['up', 'left', 'down', 'right'], 'pause'])
})
