import { expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'
import { TAP } from './gate.ts'

/** Each key comes this long after the last. */
async function hurry(player, gapMs, ...keys) {
  for (const key of keys) {
    player.app.press(key, (player.now += gapMs))
    await player.app.settle()
  }
}

async function justLost() {
  const player = await Player.playing('arcade', { preset: { options: { lives: 1 } } })
  await player.press('left')
  player.waitFor(({ kind }) => kind === 'end')
  await player.app.settle()
  return player
}

test('keys that were meant for GAME OVER do nothing to the end screen', async () => {
  const player = await justLost()
  await hurry(player, 140, 'down', 'enter', 'escape')
  expect(player.screen).toMatchObject({ kind: 'end', focus: 0 })
  await player.press('enter')
  expect(player.screen.kind).toBe('name')
})

test.each(['enter', 'escape'])('a double %s does not file the score with no name', async (key) => {
  const player = await justLost()
  await player.press(key)
  await hurry(player, 200, key)
  expect([player.screen.kind, player.storage.kept.tables]).toEqual(['name', {}])
})

test('a name that is typed at full speed is entered', async () => {
  const player = await justLost()
  await player.press('enter')
  await hurry(player, 20, 'A', 'l', 'enter')
  expect(player.storage.kept.tables['arcade-lives-1']).toEqual([{ name: 'Al', score: 70 }])
})

test('Enter twice, however quick, still starts the arcade, but does not take over the last game', async () => {
  const player = new Player()
  await hurry(player, 150, 'enter', 'enter', 'left')
  expect(player.screen.role).toBe('play')
  player.wait(6000)
  await player.app.interrupt()
  player.app.handle({ type: 'focus', index: player.screen.items.findIndex(({ id }) => id === 'last-game') })
  await hurry(player, 200, 'enter', 'enter')
  expect(player.screen.role).toBe('watch')
})

test('the second half of a double tap counts only if the screen has stayed the same', async () => {
  const player = new Player()
  const tapAfter = (ms) => ((player.now += ms), player.app.admits(TAP))
  expect([tapAfter(1000), tapAfter(100)]).toEqual([true, true])
  await player.choose('Arcade')
  expect([tapAfter(100), tapAfter(400)]).toEqual([false, true])
})
