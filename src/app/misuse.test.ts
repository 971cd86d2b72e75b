import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../test/fuzz.ts'
import { levelOf } from '../../test/games.ts'
import { Player } from '../../test/player.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { summariseSave } from '../formats/replay/save.ts'
import { parseSave } from '../formats/replay/save-parser.ts'
import { definitionOf } from '../games/catalogue.ts'
import { offeredModesOf } from '../games/setup.ts'

const STEERINGS = offeredModesOf(definitionOf('arcade')).map(({ steering }) => steering)
const SMALL = { levels: [levelOf('#######', '#@...G#', '#.###.#', '#.....#', '#######')] }
const DEVICES = ['arrows', 'letters', 'pad 1', 'pad 2', 'pad 3']

/** Everybody joins, if they have yet to, and steers. */
function steerAll(player, direction) {
  for (const device of DEVICES) player.app.handle({ type: 'direction', direction, device })
}

async function saveOf(steering, content) {
  const player = await Player.playing('arcade', { preset: { steering }, content })
  for (let second = 0; second < 6; second++) {
    steerAll(player, 'left')
    player.wait(1000, 100)
  }
  await player.app.interrupt()
  return Object.values(player.storage.kept.saves)[0]
}

/** Every place in a JSON value, as its holder and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ])

const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  2,
  1e21,
  0.5,
  '',
  'bot',
  '\u001b[2J',
  [],
  [null],
  { toString: 1, valueOf: 1 },
]

const edits = fc.oneof(
  fc.nat().map((at) => (text) => text.slice(0, at % text.length)),
  fc.tuple(fc.nat(), fc.constantFrom(...'019-.#_"[]{},'.split(''), '')).map(([at, put]) => (text) => {
    const index = at % text.length
    return text.slice(0, index) + put + text.slice(index + 1)
  }),
  fc.tuple(fc.nat(), fc.constantFrom(...ODD_VALUES)).map(([at, value]) => (text) => {
    const json = JSON.parse(text)
    const places = placesIn(json)
    const [holder, key] = places[at % places.length]
    holder[key] = value
    return JSON.stringify(json)
  }),
)

test('a damaged save of any mode is listed, and is then refused with a cause or plays on', async () => {
  const texts = await Promise.all([...STEERINGS.map((steering) => saveOf(steering)), saveOf(undefined, SMALL)])
  const id = 'arcade-1-a'
  const property = fc.asyncProperty(fc.constantFrom(...texts), edits, async (whole, edit) => {
    const text = edit(whole)
    const { isLater, progress = '' } = summariseSave(id, text)
    expect(progress).not.toMatch(/undefined|NaN|object|\p{Cc}/u)
    if (isLater) return
    try {
      parseSave(id, text)
    } catch (error) {
      if (error instanceof InputError) return
      throw error
    }
    const { kept } = new Player().storage
    kept.items[`pacgum/save/${id}`] = text
    const player = new Player({ kept })
    await player.press('enter')
    steerAll(player, 'right')
    player.wait(300, 100)
    expect([player.screen.role, player.app.toast]).toEqual(['play', null])
  })
  await fc.assert(property, { numRuns: runs(200), endOnFailure: true })
})

test.each([
  ['values', `[${'0,'.repeat(LIMITS.largeFileValues)}0]`],
  ['depth', '['.repeat(100) + ']'.repeat(100)],
])('the menu does not wait to parse a save that is past the limit on %s', async (_, padding) => {
  const text = (await saveOf()).replace('{', `{"padding": ${padding},`)
  expect(summariseSave('arcade-1-a', text)).toEqual({ id: 'arcade-1-a', game: 'arcade', time: 1 })
})

test('random keys and devices never break a mode, and every game kept verifies and continues', async () => {
  const keys = fc.constantFrom('enter', 'enter', 'escape', 'up', 'down', 'left', 'right', ...'wasdpbtr+-'.split(''))
  const actions = fc.oneof(
    { arbitrary: keys, weight: 5 },
    { arbitrary: fc.nat(5000), weight: 4 },
    { arbitrary: fc.record({ all: fc.constantFrom('up', 'down', 'left', 'right') }), weight: 4 },
    fc.constantFrom('Continue', 'Watch').map((leaveFor) => ({ leaveFor })),
    fc.tuple(fc.integer({ min: 2, max: 130 }), fc.integer({ min: 1, max: 45 })),
  )
  const property = fc.asyncProperty(
    fc.constantFrom(...STEERINGS.slice(1)),
    fc.constantFrom(['1980'], ['generated'], ['1980', SMALL]),
    fc.array(actions, { minLength: 60, maxLength: 80 }),
    async (steering, [mazes, content], script) => {
      const notices = []
      const player = await Player.playing('arcade', {
        preset: { steering, options: { mazes } },
        content,
        canQuit: false,
        onGameEnd: (replay) => notices.push(verifyReplay(replay).difference && 'Could not verify'),
        onNotice: (text) => notices.push(text),
      })
      player.app.platform.readContent = async ({ id }) => ({ notices: [], ...(id === 'arcade' && content) })
      for (const action of script) {
        if (typeof action === 'string') await player.press(action)
        else if (typeof action === 'number') player.wait(action, 100)
        else if (Array.isArray(action)) player.renderer.resize(...action)
        else if (action.all) steerAll(player, action.all)
        else {
          await player.app.interrupt()
          const item = player.screen.items.find(({ label }) => label.startsWith(action.leaveFor))
          if (item) await player.choose(item.label)
        }
        expect(player.frame()).not.toMatch(/undefined|NaN/)
      }
      await player.app.interrupt()
      expect(notices.filter((text) => text?.startsWith('Could not'))).toEqual([])
    },
  )
  await fc.assert(property, { numRuns: runs(8), endOnFailure: true })
})
