import { afterEach, expect, test, vi } from 'vitest'
import { Player } from '../../../test/player.ts'

const rowsOf = ({ screen }) => screen.items.map(({ label, detail }) => [label, detail].join(' | '))
const countOf = ({ storage }) => Object.keys(storage.kept.saves).length

afterEach(() => vi.useRealTimers())

async function saveOn(day, game, options) {
  vi.setSystemTime(new Date(2026, 2, day, 9, 5))
  const player = await Player.playing(game, options)
  await player.press('left')
  player.wait(6000)
  await player.app.interrupt()
  return player
}

async function withTwoSaves() {
  const { kept } = (await saveOn(1, 'arcade')).storage
  const player = await saveOn(2, 'arcade', { kept, preset: { level: 255, steering: { by: 'pack' } } })
  await player.choose('Saved games')
  return player
}

test('each is listed with its game, mode, level, score and date, and the last played comes first', async () => {
  const player = await withTwoSaves()
  expect(rowsOf(player)).toEqual([
    'Arcade, against the pack | Level 255, score 70 (2 Mar 2026, 09:05)',
    'Arcade | Level 1, score 70 (1 Mar 2026, 09:05)',
    'Back | ',
  ])
  expect(await player.text()).toMatch(/Arcade, against the pack +Level 255, score 70 \(2 Mar 2026, 09:05\)/)
  player.resize(40, 14)
  expect(await player.text()).toMatch(/Level 255, score 70 \(2 Mar 2026,\s+09:05/)
  await player.press('down', 'enter', 'enter')
  vi.setSystemTime(new Date(2026, 2, 3))
  await player.app.interrupt()
  expect(player.screen.items.slice(0, 2)).toMatchObject([{ label: 'Continue Arcade' }, { hint: '2 games' }])
})

test('a save of version 1 is dated by its id, and continues', async () => {
  const { storage } = await saveOn(1, 'arcade')
  const [[id, text]] = Object.entries(storage.kept.saves)
  storage.store.write(`save/${id}`, text.replace(/"version":2,"time":\d+/, '"version":1'))
  const player = new Player({ kept: storage.kept })
  await player.choose('Saved games')
  expect([storage.kept.saves[id] === text, rowsOf(player)[0]]).toEqual([false, expect.stringContaining('1 Mar 2026')])
  await player.press('enter', 'enter')
  expect(player.view.score).toBe(70)
})

test('End game enters its score', async () => {
  const player = await withTwoSaves()
  await player.choose('Arcade')
  await player.choose('End game')
  await player.press('enter', 'A', 'enter', 'enter', 'escape')
  expect([player.storage.kept.tables, rowsOf(player).length]).toEqual([{ arcade: [{ name: 'A', score: 70 }] }, 2])
})

test('Delete asks first, and Enter keeps the game', async () => {
  const player = await withTwoSaves()
  await player.choose('Arcade')
  await player.choose('Delete')
  await player.press('enter')
  expect(countOf(player)).toBe(2)
  await player.choose('Delete')
  await player.choose('Delete it for good')
  expect([countOf(player), rowsOf(player).length, player.storage.kept.tables]).toEqual([1, 2, {}])
})

test('a game that another window has taken up meanwhile cannot be deleted', async () => {
  const player = await withTwoSaves()
  await player.press('enter')
  await new Player({ kept: player.storage.kept }).press('enter')
  await player.choose('Delete')
  await player.choose('Delete it for good')
  expect([countOf(player), player.app.toast]).toEqual([2, expect.stringContaining('another window')])
})

test.each([
  ['write', 'the disk is full'],
  ['read', 'permission denied'],
])('if the store cannot %s, that is what Continue says, and the save stays', async (call, fault) => {
  const player = await saveOn(1, 'arcade')
  const failing = vi.spyOn(player.storage.store, call).mockImplementation(() => {
    throw new Error(fault)
  })
  await player.press('enter')
  expect([player.app.toast, player.screen.items[0].hint]).toEqual([
    `Could not continue: ${fault}`,
    expect.not.stringContaining('damaged'),
  ])
  failing.mockRestore()
  await player.press('enter')
  expect(player.view.score).toBe(70)
})
