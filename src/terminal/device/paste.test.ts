import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { Keyboard } from './keyboard.ts'
import { PasteGuard } from './paste.ts'

const PROSE = 'Dear Sam,\r\rAll is well here. We had a lot of rain last week, so the walls are damp.\rLove, Jo\r'
const UP = '\x1b[A'
const LEFT = '\x1b[D'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Sends each piece of text, and lets each number of milliseconds go by. Returns the keys that got through. */
function send({ app }, ...pieces) {
  const pressed = []
  const guard = new PasteGuard(app, (key) => pressed.push(key))
  const keyboard = new Keyboard({
    onKeys: (keys) => guard.take(keys, Date.now()),
    onPaste: (text) => guard.paste(text),
  })
  for (const piece of [...pieces, 1000]) {
    if (typeof piece === 'number') vi.advanceTimersByTime(piece)
    else keyboard.read(Buffer.from(piece))
  }
  return pressed
}

const spaced = (keys, ms) => Array.from(keys).flatMap((key) => [key, ms])

async function atNameEntry() {
  const player = await Player.playing('ascii', { content: { levels: [levelOf('#@.#')] } })
  await player.press('right')
  player.waitFor(({ kind }) => kind === 'end')
  player.wait(2000)
  await player.app.settle()
  await player.press('enter')
  expect(player.screen.kind).toBe('name')
  return player
}

const PASTES = [
  { how: 'marked', pieces: [`\x1b[200~${PROSE}\x1b[201~`] },
  { how: 'unmarked', pieces: [PROSE] },
  { how: 'unmarked and in pieces', pieces: [PROSE.slice(0, 40), 60, PROSE.slice(40, -1), 60, '\r'] },
]

describe.each(PASTES)('prose that is pasted $how', ({ pieces }) => {
  test('presses nothing in a menu, in play or in the demo', async () => {
    const idle = new Player()
    idle.waitFor(({ role }) => role === 'demo')
    for (const player of [new Player(), await Player.playing('course'), idle])
      expect(send(player, ...pieces, 300, 'p')).toEqual(['p'])
    expect(idle.screen.role).toBe('demo')
  })

  test('goes into a name, and does not save it', async () => {
    const player = await atNameEntry()
    expect(send(player, ...pieces)).toEqual([])
    expect(player.screen).toMatchObject({ kind: 'name', text: 'Dear Sam' })
  })
})

test.each(['hello', 'ok\r', 'ls -la\r', 'https://example.org/a', 'Привет, мир\r', '{"lives": 3}'])(
  'a paste as short as %j presses nothing',
  (text) => expect(send(new Player(), text)).toEqual([]),
)

test('prose that trickles in a letter at a time runs no menu', () => {
  expect(send(new Player(), ...spaced(PROSE, 1)).filter((key) => !/^[wasdhjkl]$/i.test(key))).toEqual([])
})

test.each([
  ['a fast player', spaced('wdsawdpprt-+', 20), 12],
  ['a fast player whose keys a slow line brings at once', ['wdwdsaawdp'], 10],
  ['slips of the finger', ['wqeasd', 100, 'qew'], 9],
  ['a held key', spaced('r'.repeat(50), 4), 50],
  ['held keys after a stall', [`${'a'.repeat(40)}q${'w'.repeat(30)}`], 71],
  ['two players', [`w${UP}e${LEFT}q${UP}f ${LEFT}`], 9],
  ['two players who both hold a key', spaced(Array(20).fill(['d', LEFT]).flat(), 2), 40],
  ['an arrow just after a paste', [PROSE, 5, UP], 1],
])('every key gets through from %s', async (_, pieces, count) => {
  expect(send(await Player.playing('arcade'), ...pieces)).toHaveLength(count)
})

test('steering keys that a player has chosen get through too', async () => {
  const player = await Player.playing('arcade')
  player.app.changeSettings({ keys: { up: 'i', left: 'u', down: 'o', right: 'e' } })
  expect(send(player, 'iuoeiu')).toHaveLength(6)
})

test('steering is not held back, and other keys keep their order', async () => {
  const pressed = []
  const guard = new PasteGuard((await Player.playing('arcade')).app, (key) => pressed.push(key))
  guard.take(['w'], 0)
  expect(pressed).toEqual(['w'])
  guard.take(['p'], 100)
  guard.take(['down'], 101)
  expect(pressed).toEqual(['w', 'p', 'down'])
})

test('a name and its Enter that come at once are typed', async () => {
  expect(send(await atNameEntry(), 'Zoë\r')).toEqual(['Z', 'o', 'ë', 'enter'])
})
