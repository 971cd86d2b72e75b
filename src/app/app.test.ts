import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runs } from '../../test/fuzz.ts'
import { levelOf, tileOf } from '../../test/games.ts'
import { Player } from '../../test/player.ts'
import { NOT_YET } from '../bots/pilot.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { GAMES, SOLO_GAMES } from '../games/catalogue.ts'
import { DEFAULT_MAZE_CONFIG } from '../games/maze/config.ts'

const isEnd = ({ kind }) => kind === 'end'

// A lost game of berkeley is below 0, and makes no table.
test.each(SOLO_GAMES.map(({ id }, index) => [id, index]).filter(([id]) => id !== 'berkeley'))(
  '%s goes from the menu to game over, a name, the table and back',
  async (id, index) => {
    const player = new Player()
    await player.press(...Array(index).fill('down'), 'enter', 'enter')
    for (let second = 0; second < 600 && !isEnd(player.screen); second++) {
      await player.press(id === 'course' ? 'up' : 'left', id === 'maze' ? ['up', 'left'][second % 2] : 'right')
      player.wait(1000, 50)
    }
    const { result } = player.screen
    expect(result.outcome).toBe('lost')
    await player.press('enter', 'p', 'W', ' ', '1', '!', 'x', 'backspace', 'enter')
    expect(player.screen).toMatchObject({
      kind: 'scores',
      entries: [{ name: 'pW 1', score: result.score }],
      highlight: 0,
    })
    expect(Object.keys(player.storage.kept.tables)).toEqual([id])
    expect(verifyReplay(player.storage.kept.lastReplay)).toEqual({ ok: true, result })
    await player.press('enter', 'escape', 'escape')
    expect(player.screen.role).toBe('main')
    await player.press('escape')
    expect(player.app.hasQuit).toBe(true)
  },
)

describe('steering', () => {
  test.each(['right', 'd', 'D', 'l', 'L'])('%s goes right', async (key) => {
    const player = await Player.playing('arcade')
    await player.press(key)
    player.wait(5000)
    expect(player.view.pacman.direction).toBe('right')
  })

  test('in the screen game X is down, Space stays, and Tab saves and quits', async () => {
    const player = await Player.playing('screen', { content: { levels: [levelOf('#@#', '#.#', '#.#', '#.#')] } })
    await player.press('X')
    player.wait(200)
    await player.press(' ')
    player.wait(1000)
    expect(tileOf(player.view.pacman)).toEqual([1, 1])
    await player.press('tab')
    expect(player.screen.items[0].label).toBe('Continue Screen')
  })

  test('a held key builds no backlog, but two quick turns in one tick are both made', async () => {
    const player = await Player.playing('ascii', {
      content: { levels: [levelOf('#####', '#@..#', '#...#', '#...#', '#####')] },
    })
    await player.press(...Array(30).fill('down'), 'right')
    player.waitFor(() => player.view.tick === 2)
    expect(tileOf(player.view.pacman)).toEqual([2, 2])
  })

  test('in the course game an early turn does not make him stand', async () => {
    const player = await Player.playing('course', {
      content: { levels: [levelOf('######', '#@...#', '###.##', '######')] },
    })
    await player.press('right')
    player.waitFor(() => player.view.tick === 1)
    await player.press('down')
    player.waitFor(() => player.view.tick === 3)
    expect(tileOf(player.view.pacman)).toEqual([3, 2])
  })
})

test.each(GAMES.map(({ id }) => id))('%s waits for the first key, and costs no life meanwhile', async (id) => {
  const player = await Player.playing(id)
  player.wait(60_000, 100)
  expect([player.screen.picture.banner.text, player.view.score]).toEqual(['MOVE TO START', 0])
  const { tick } = player.view
  await player.press('right')
  player.wait(400)
  expect([player.screen.picture.banner, player.view.tick > tick]).toEqual([null, true])
})

test("the HUD gains no life at TIME'S UP", async () => {
  const player = await Player.playing('maze', { content: { config: { ...DEFAULT_MAZE_CONFIG, level_max_time: 1 } } })
  await player.press('up')
  player.waitFor(isEnd)
  expect(player.screen.backdrop).toMatchObject({ hud: { spareLives: 2 }, picture: { banner: { text: "TIME'S UP" } } })
})

test('a scrolling board points to the nearest dot out of sight', async () => {
  const levels = [levelOf('#'.repeat(200), `#@${' '.repeat(196)}.#`, '#'.repeat(200))]
  const player = await Player.playing('ascii', { content: { levels }, isAscii: true })
  expect(await player.text()).toMatch(/O>/)
})

describe('time', () => {
  test.each([10, 30, 60, 144])('the game runs at the same speed at %i frames a second', async (rate) => {
    const player = await Player.playing('arcade')
    await player.press('left')
    player.wait(5000, 1000 / rate)
    expect(Math.abs(player.view.tick - 300)).toBeLessThanOrEqual(1)
  })

  test('nothing moves under the pause menu', async () => {
    const player = await Player.playing('arcade')
    await player.press('escape')
    player.wait(5000)
    await player.press('p')
    expect(player.view.tick).toBe(0)
  })

  test('time spent waiting for a bot is not caught up', async () => {
    let isThinking = true
    const bot = { name: 'slow', isBuiltIn: false, pilot: () => ({ next: () => (isThinking ? NOT_YET : null) }) }
    const player = await Player.playing('arcade', { bot })
    player.wait(5000)
    isThinking = false
    player.wait(100)
    expect(player.view.tick).toBeLessThan(9)
  })

  test('an idle main menu runs a silent demo until a key', async () => {
    const player = new Player()
    player.wait(35_000)
    expect([player.screen.role, player.view.score > 0, player.events]).toEqual(['demo', true, []])
    await player.press('x')
    expect(player.screen.role).toBe('main')
  })
})

test("a config's cheats add two items to the pause menu", async () => {
  const player = await Player.playing('maze', {
    content: { config: { ...DEFAULT_MAZE_CONFIG, invincibility_cheat: true } },
  })
  await player.press('p', 'down', 'down', 'enter')
  player.wait(100)
  expect([player.view.lives, player.screen.hud.badges]).toEqual([4, ['CHEATS']])
  await player.press('p', 'down', 'enter')
  player.waitFor(isEnd)
  expect(player.screen).toMatchObject({ isVictory: true })
})

test('one level of several can be played alone', async () => {
  const player = new Player()
  await player.press('down', 'down', 'enter', 'down', 'down', 'right', 'right', 'up', 'up', 'enter')
  expect(player.screen.setup.levels.map(({ name }) => name)).toEqual(['2-crossroads'])
})

test('the last game can be watched, paused, sought in and taken over', async () => {
  const player = await Player.playing('arcade')
  await player.press('b')
  player.wait(20_000)
  const last = player.view
  await player.app.interrupt()
  await player.choose('Watch last game')
  await player.press(' ', 'right', 'right', 'left')
  player.wait(1000)
  expect(player.screen.timeline).toMatchObject({ tick: 300, length: last.tick, isPaused: true })
  player.app.handle({ type: 'seek', tick: 1e9 })
  expect(player.view).toEqual(last)
  await player.press('left', 'enter', 'down')
  player.wait(12_000)
  await player.app.interrupt()
  expect(verifyReplay(player.storage.kept.lastReplay)).toMatchObject({
    ok: true,
    result: { ticks: expect.toSatisfy((ticks) => ticks > last.tick) },
  })
})

test('random keys, waits and window sizes never break a scene, and every game kept verifies', async () => {
  const keys = fc.constantFrom(
    'enter',
    'enter',
    'enter',
    'escape',
    'up',
    'down',
    'down',
    'left',
    'right',
    'tab',
    'backspace',
    ...' pbtrm+-x李'.split(''),
  )
  const actions = fc.oneof(
    { arbitrary: keys, weight: 6 },
    { arbitrary: fc.nat(4000), weight: 3 },
    fc.tuple(fc.integer({ min: 2, max: 130 }), fc.integer({ min: 1, max: 45 })),
  )
  const property = fc.asyncProperty(
    fc.array(actions, { minLength: 100, maxLength: 150 }),
    fc.boolean(),
    async (script, isAscii) => {
      const notices = []
      const onGameEnd = (replay) => expect(verifyReplay(replay).difference).toBeUndefined()
      const player = new Player({ isAscii, canQuit: false, onGameEnd, onNotice: (text) => notices.push(text) })
      for (const action of script) {
        if (typeof action === 'string') await player.press(action)
        else if (typeof action === 'number') player.wait(action, 100)
        else player.renderer.resize(...action)
        expect(player.frame()).not.toMatch(/undefined|NaN/)
      }
      await player.app.interrupt()
      expect(notices.filter((text) => text.startsWith('Could not'))).toEqual([])
    },
  )
  await fc.assert(property, { numRuns: runs(25), endOnFailure: true })
})
