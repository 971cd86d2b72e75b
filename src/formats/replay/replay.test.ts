import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { botInputs, randomInputs, record } from '../../../test/games.ts'
import { InputError } from '../../core/errors.ts'
import { arcade } from '../../games/arcade/definition.ts'
import { createArcade } from '../../games/arcade/game.ts'
import { GAMES } from '../../games/catalogue.ts'
import { choicesOf } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import { tableNameOf } from '../highscores/highscore-table.ts'
import { makeReplay } from './replay.ts'
import { parseReplay } from './replay-parser.ts'
import { verifyReplay } from './replay-verdict.ts'

const PINNED = new URL('../../../test/replays/', import.meta.url)
const TEXT = makeReplay(record({ game: 'arcade', seed: 4 }, botInputs(4), 2000))
const edited = (change) => JSON.stringify({ ...JSON.parse(TEXT), ...change })

// These were stored by a release. If one fails, the rules changed: that needs a new rules version, not a new file.
test.each(readdirSync(PINNED))('%s still plays as it was recorded', (name) => {
  expect(verifyReplay(parseReplay(readFileSync(new URL(name, PINNED), 'utf8')))).toMatchObject({ ok: true })
})

test.each(GAMES.map(({ id }) => id))('a %s game, finished or not, reads back and verifies', (game) => {
  const property = fc.property(fc.nat(), fc.nat(1500), (seed, ticks) => {
    const replay = record({ game, seed }, randomInputs(seed), ticks)
    const read = parseReplay(makeReplay(replay))
    expect(verifyReplay(read)).toEqual({ ok: true, result: replay.result })
    expect(makeReplay(read)).toBe(makeReplay(replay))
  })
  fc.assert(property, { numRuns: 10 })
})

/** Runs a test in a later release, whose arcade game differs so. */
function inLaterRelease(changes, run) {
  const released = { ...arcade }
  Object.assign(arcade, changes)
  try {
    run()
  } finally {
    Object.assign(arcade, released)
  }
}

test('a replay is played, and saved again, by the rules that it was made with', () => {
  const create = vi.fn(createArcade)
  inLaterRelease({ rulesVersion: 2, create }, () => {
    const replay = parseReplay(TEXT)
    verifyReplay(replay)
    expect(create.mock.calls.map(([{ rulesVersion }]) => rulesVersion)).toEqual([1, 1])
    expect(makeReplay(replay)).toBe(TEXT)
    expect(resolveSetup({}).rulesVersion).toBe(2)
  })
})

test('an option that a replay or a table name leaves out keeps its old meaning, whatever the default is', () => {
  const added = { key: 'fog', label: 'Fog', choices: choicesOf(['on', 'off']), default: 'on', baseline: 'off' }
  inLaterRelease({ options: [...arcade.options, added] }, () => {
    const { setup } = parseReplay(TEXT)
    expect([setup.options.fog, tableNameOf(setup)]).toEqual(['off', 'arcade'])
    expect(tableNameOf(resolveSetup({}))).toBe('arcade-fog-on')
  })
})

test('a replay holds no path', () => {
  expect(
    makeReplay(record({ game: 'maze', config: { highscore_filename: 'secret/a.json' } }, () => null, 1)),
  ).not.toContain('secret')
})

test.each([
  [{ inputs: '-2000' }, /^checkpoint 1, at tick 600, differs/],
  [
    { checkpoints: { every: 600, sums: JSON.parse(TEXT).checkpoints.sums.with(2, '00000000') } },
    /^checkpoint 3, at tick 1800, differs: recorded 00000000/,
  ],
  [{ inputs: '' }, /^the inputs end at tick 0, before checkpoint 1/],
  [{ result: { ...JSON.parse(TEXT).result, score: 999_999 } }, /score differs: recorded 999999/],
  [{ result: { ...JSON.parse(TEXT).result, outcome: 'won' } }, /outcome differs: recorded won, found unfinished/],
])('edit %# fails verification, which says where', (change, difference) => {
  expect(verifyReplay(parseReplay(edited(change)))).toMatchObject({
    ok: false,
    difference: expect.stringMatching(difference),
  })
})

test.each([
  ['', 'the file is empty'],
  [TEXT.slice(0, 300), 'cut short'],
  ['{"lives": 3}', 'not a Pacgum replay'],
  [edited({ version: 4, inputs: 5 }), 'version 4, and this Pacgum reads 3: update Pacgum'],
  [edited({ rulesVersion: 7 }), 'version 7 of the arcade rules'],
  [edited({ game: 'pong' }), '"pong", which is unknown here'],
  [edited({ seed: 'x' }), '"seed" is missing or invalid'],
  [edited({ options: { lives: 4 } }), 'lives must be one of'],
  [edited({ inputs: 'L5Q' }), '"Q" is not an input'],
  [edited({ inputs: '-20000001' }), 'limit of 20 million ticks'],
  [
    edited({
      game: 'ascii',
      options: {},
      levels: [{ name: '', width: 2, height: 1, tiles: ['. '], pacman: { x: 5, y: 0 }, ghosts: [], legend: null }],
    }),
    '"levels.0" is missing or invalid',
  ],
])('refusal %# names the cause', (text, message) => {
  expect(() => parseReplay(text, 'a.replay')).toThrow(/^a\.replay: /)
  expect(() => parseReplay(text, 'a.replay')).toThrow(message)
})

test('a damaged replay is refused or judged, and never crashes', () => {
  const texts = GAMES.map(({ id }) => makeReplay(record({ game: id }, randomInputs(1), 60)))
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.nat(),
    fc.constantFrom(...'019-.#o_"[]{},'.split(''), '', 'null'),
    (text, seed, junk) => {
      const at = seed % text.length
      try {
        return typeof verifyReplay(parseReplay(text.slice(0, at) + junk + text.slice(at + 1))).ok === 'boolean'
      } catch (error) {
        return error instanceof InputError
      }
    },
  )
  fc.assert(property, { numRuns: runs(500) })
})
