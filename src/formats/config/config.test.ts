import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { BUILT_IN_MAZE_CONFIG } from '../../games/maze/config.ts'
import { resolveMazeConfig } from '../../games/maze/config-fields.ts'
import { createGame } from '../../games/setup.ts'
import { parseConfig } from './config.ts'
import { configJsonSchema } from './config-json-schema.ts'
import { DEFAULT_CONFIG } from './config-schema.ts'

const sizes = (text) =>
  parseConfig(text)
    .config.levels.map(({ width, height }) => `${width}x${height}`)
    .join(' ')

test('comments and trailing commas are allowed, and comment marks inside a string are text', () => {
  const text = '# a\r\n{ // b\r\n "lives": 5, /* [[c */ "highscore_filename": "a#b//c.json", }'
  expect(parseConfig(text)).toMatchObject({ config: { lives: 5, highscore_filename: 'a#b//c.json' }, faults: [] })
})

test('missing keys share one notice, and unknown ones are listed apart', () => {
  const { config, notices, unknownKeys } = parseConfig('{"colour": 1}')
  expect([config, unknownKeys]).toEqual([DEFAULT_CONFIG, ['colour']])
  expect(notices).toEqual([expect.stringMatching(/highscore_filename, lives, .*speedy_player_cheat/)])
})

test('other spellings mean the same', () => {
  const text =
    '{"Points_Per_Super_Pacgum": "75", "high_score_filename": "h.json", "LIVES": 2.0, "frozen_ghost_cheat": "True"}'
  expect(parseConfig(text)).toMatchObject({
    config: { points_per_superpacgum: 75, highscore_filename: 'h.json', lives: 2, frozen_ghost_cheat: true },
    faults: [],
  })
})

test.each([
  ['[{"width": 7, "height": 8}]', '7x8'],
  ['{"level": {"width": 7, "height": 8}}', '7x8'],
  ['{"level": "2", "width": 6, "height": 5}', '6x5 6x5'],
  ['{"level": [1, {"width": 9}], "maze_width": 6, "maze_height": 7}', '6x7 9x7'],
  ['{"levels": [{"width": 4, "height": 201}, {}]}', '10x10 10x10'],
  ['{"levels": 1001}', '10x10'],
])('%s has the levels %s', (text, expected) => {
  expect(sizes(text)).toBe(expected)
})

test.each([
  ['lives', 0],
  ['lives', 2.5],
  ['lives', true],
  ['points_per_ghost', -1],
  ['level_max_time', 0],
  ['seed', 'abc'],
  ['levels', []],
  ['invincibility_cheat', 'maybe'],
  ['highscore_filename', 'scores.txt'],
  ['highscore_filename', '../up.json'],
  ['highscore_filename', 'a\\..\\..\\up.json'],
  ['highscore_filename', '/tmp/a.json'],
  ['highscore_filename', 'C:\\a.json'],
])('%s of %j falls back to the default, with a fault that names the key', (key, value) => {
  const { config, faults } = parseConfig(JSON.stringify({ [key]: value }))
  expect([config, faults]).toEqual([DEFAULT_CONFIG, [expect.stringMatching(`^${key} must be`)]])
})

test.each([
  ['{\n "lives": 2\n "seed": 1}', 'line 3, column 2: not JSON'],
  ['{"lives": 2', 'ends before its closing bracket'],
  ['', 'the file is empty'],
  [`[${'1,'.repeat(50_000)}]`, 'more than the limit of 50000 values'],
  ["{'lives': 2}", 'line 1, column 2: not JSON'],
  ['[{"name": "A", "score": 1}]', 'this is a highscore table'],
  ['42', 'not a JSON object'],
  ['['.repeat(65), 'nested deeper than the limit of 64'],
])('bad text %# gives all defaults and says why', (text, message) => {
  expect(parseConfig(text)).toMatchObject({ config: DEFAULT_CONFIG, faults: [expect.stringContaining(message)] })
})

test('a key given twice and a level with too little time each get a notice', () => {
  const { config, notices } = parseConfig(
    '{"lives": 1, "lives": 2, "Seed": 1, "seed": 2, "levels": [{"width": 30, "height": 30}]}',
  )
  expect(config).toMatchObject({ lives: 2, seed: 2 })
  expect(notices.join('\n')).toMatch(/"lives" is given twice.*\n"seed" is given twice.*\nlevel 1 has 865 dots/)
})

test('the example config is the built-in game, and sets every key', () => {
  const { config, notices, unknownKeys } = parseConfig(
    readFileSync(new URL('../../../examples/config.json', import.meta.url), 'utf8'),
  )
  expect([resolveMazeConfig(config), notices, unknownKeys]).toEqual([BUILT_IN_MAZE_CONFIG, [], []])
})

test('the JSON Schema describes every key with its default and range', () => {
  const { properties } = configJsonSchema()
  expect(Object.fromEntries(Object.entries(properties).map(([key, { default: value }]) => [key, value]))).toEqual(
    DEFAULT_CONFIG,
  )
  expect(properties.levels.items.properties.width).toMatchObject({ type: 'integer', minimum: 5, maximum: 200 })
})

test('any text gives a config that plays', () => {
  const keys = fc.constantFrom(...Object.keys(DEFAULT_CONFIG), 'level', 'width', '__proto__', 'constructor')
  const objects = fc
    .dictionary(keys, fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 12 })))
    .map((object) => JSON.stringify(object))
  const cut = fc
    .tuple(objects, fc.nat(), fc.string({ unit: 'binary', maxLength: 2 }))
    .map(([text, at, junk]) => text.slice(0, at % text.length) + junk + text.slice((at % text.length) + 1))
  const property = fc.property(fc.oneof(objects, cut, fc.string({ unit: 'binary' })), (text) => {
    const game = createGame({ game: 'maze', config: parseConfig(text).config })
    for (let tick = 0; tick < 150; tick++) game.step('up')
    return game.score >= 0
  })
  fc.assert(property, { numRuns: runs(300) })
})
