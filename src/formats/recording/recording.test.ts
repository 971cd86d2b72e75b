import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { botInputs, levelOf, randomInputs, record } from '../../../test/games.ts'
import { makeScreenLevel } from '../level/level.ts'
import { describeTest, testRecordings } from './folder.ts'
import { writeRecordings } from './writer.ts'

const run = (files) => testRecordings({ names: Object.keys(files), read: (name) => files[name] }).map(describeTest)

/** He walks into the ghost at t = 1, and on his second life goes the other way. */
const SMALL = {
  'a.screen': '#######\n#..@%$#\n#######',
  'a.steps': '(4,1)DS-5SD(4,1)AS-5SAS-5S',
  'a.results': '1C(5,1)3W',
}

function filesOf({ setup, inputs }) {
  const entries = writeRecordings(setup, inputs).flatMap(({ level, steps, results }) => [
    [`${level.name}.screen`, makeScreenLevel(level)],
    [`${level.name}.steps`, steps],
    [`${level.name}.results`, results],
  ])
  return Object.fromEntries(entries)
}

test('a recording written by hand passes, in lower case and with white space too', () => {
  expect(run(SMALL)).toEqual(['a: passed (won at tick 3, score 2)'])
  const loose = {
    ...SMALL,
    'a.steps': '\uFEFF( 4, 1 )\r\nds -5s\r\nd (4,1) as-5s as-5s\r\n',
    'a.results': undefined,
    'a.result': '1 c(5,1) 3w\n',
  }
  expect(run(JSON.parse(JSON.stringify(loose)))).toEqual(run(SMALL))
})

test.each([
  [{ 'a.results': '1C(5,1)4W' }, 'tick 3: expected a win, 4W; found a win, 3W'],
  [{ 'a.results': '1C(5,1)2W' }, 'tick 2: expected a win, 2W; found none'],
  [{ 'a.results': '1C(4,1)3W' }, 'tick 1: expected a hit, 1C(4,1); found a hit, 1C(5,1)'],
  [{ 'a.steps': '(4,1)WS-5S' }, 'tick 0: expected Pac-Man to go W (up); found a wall'],
  [{ 'a.steps': '(4,1)SA-5S' }, 'tick 0: expected ghost 1 at (5,1) to go A (left); found an even tick'],
  [{ 'a.steps': '(4,1)DS-5SD(4,1)AD-5S' }, 'tick 1: expected ghost 1 at (5,1) to go D (right); found a wall'],
  [{ 'a.steps': '(4,1)DS-5S' }, 'found the end of the steps'],
  [{ 'a.steps': `${SMALL['a.steps']}SS-5S` }, 'found 1 more step'],
  [{ 'a.steps': '(4,1)DSS-5S' }, "a.steps: line 1, column 8: expected the fruit's + or - (the level has 1 ghost)"],
  [{ 'a.steps': '' }, 'a.steps: the file is empty'],
  [{ 'a.results': '1C(5,1)' }, 'found the end of the file'],
  [{ 'a.result': '3W' }, 'a.results and a.result differ'],
  [{ 'a.screen': undefined }, 'a.screen is missing'],
  [{ 'a.steps': undefined }, 'a.steps is missing'],
])('%j fails, and says where', (change, message) => {
  const [line] = run(JSON.parse(JSON.stringify({ ...SMALL, ...change })))
  expect(line).toMatch(/^a: failed: /)
  expect(line).toContain(message)
})

test("the original's allowances: an impossible fruit move passes, and a fruit that met him eats the dot it lands on", () => {
  expect(run({ ...SMALL, 'a.steps': '(4,1)SS-5WAS-5SAS-5S', 'a.results': '3W' })[0]).toMatch('passed')
  expect(run({ ...SMALL, 'a.steps': '(2,1)AS-5S(1,1)', 'a.results': '1W' })[0]).toMatch('passed')
  expect(run({ ...SMALL, 'a.steps': '(4,1)AS-5S(1,1)', 'a.results': '1W' })[0]).toMatch('failed')
})

test('on the last life the tick runs to its end, so L is the fatal C plus one', () => {
  const replay = record({ game: 'screen', difficulty: 'expert', levels: [levelOf('#.@ 1#')] }, () => 'stay', 100)
  expect(filesOf(replay)['level.results']).toBe('4C(2,0)8C(2,0)12C(2,0)13L')
})

test('a level that was cut short is not written', () => {
  expect(filesOf(record({ game: 'screen' }, botInputs(1), 20))).toEqual({})
})

test.each(['easy', 'medium', 'expert'])(
  'whatever is saved on %s passes, deaths and later levels included',
  (difficulty) => {
    const seen = { deaths: 0, levels: 0 }
    const property = fc.property(fc.nat(), fc.nat(3000), (seed, carelessFrom) => {
      const [careful, careless] = [botInputs(seed), randomInputs(seed, 2)]
      const replay = record(
        { game: 'screen', difficulty, seed },
        (game) => (game.tick < carelessFrom ? careful(game) : careless()),
        20_000,
      )
      const lines = run(filesOf(replay))
      expect(lines.filter((line) => !line.includes(': passed'))).toEqual([])
      expect(lines.at(-1)).toContain(`score ${replay.result.score})`)
      seen.deaths += replay.result.deaths
      seen.levels = Math.max(seen.levels, lines.length)
    })
    fc.assert(property, { numRuns: runs(15) })
    expect([seen.deaths > 0, seen.levels > 1]).toEqual([true, true])
  },
)

test('any text as steps or results gives a verdict', () => {
  const tokens = fc
    .array(fc.constantFrom('(4,1)', '(99,-3)', 'D', 'A', 'S', 'SS-5S', 'AA+9D', '1C', '3W', '0L', ' '))
    .map((list) => list.join(''))
  const texts = fc.oneof(
    tokens,
    tokens.map((text) => `(1,1)${text}`),
    fc.string({ unit: 'binary' }),
  )
  fc.assert(
    fc.property(texts, fc.constantFrom('a.steps', 'a.results'), (text, name) => {
      expect(run({ ...SMALL, [name]: text })).toEqual([expect.stringMatching(/^a: (passed|failed)/)])
    }),
  )
})
