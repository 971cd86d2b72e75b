import fc from 'fast-check'
import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { resolveSetup } from '../../games/setup.ts'
import { parseHighscores } from './highscore-parser.ts'
import { isValidName, makeHighscores, tableNameOf, tidyName, withEntry } from './highscore-table.ts'

const entries = (...scores) => scores.map((score, index) => ({ name: `P${index}`, score }))

test('a name is 1 to 10 letters of any script, digits and spaces', () => {
  expect(['Zoë', 'Zoe\u0308', '李 小龍', 'हिन्दी', 'A1 2345678'].every(isValidName)).toBe(true)
  expect(['', 'A1 23456789', 'a-b', '<b>', '\x1b[2J', '😀', 'a\n'].some(isValidName)).toBe(false)
  expect(tidyName('  Dr. No & 12345678')).toBe('Dr No  123')
})

test('the table keeps ten, and on a tie the older entry keeps its place', () => {
  expect(withEntry(entries(9, 5, 1), { name: 'new', score: 5 }).map(({ name }) => name)).toEqual([
    'P0',
    'P1',
    'new',
    'P2',
  ])
  const full = entries(...Array(10).fill(5))
  expect(withEntry(full, { name: 'new', score: 5 })).toEqual(full)
  expect(withEntry(full, { name: 'new', score: 6 })).toEqual([{ name: 'new', score: 6 }, ...full.slice(0, 9)])
})

test('a table reads back whole, with fields that we do not know', () => {
  const table = [{ name: 'A', score: 2, date: 'May' }]
  expect(parseHighscores(makeHighscores(table))).toEqual({ entries: table, isForeign: false })
})

test.each([
  ['unsorted', JSON.stringify(entries(1, 2)), [2, 1]],
  ['too long', JSON.stringify(entries(11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]],
  ['partly invalid', JSON.stringify([...entries(3, -1, 1.5), { name: '\x1b[31m', score: 9 }, null]), [3]],
  ['cut short', makeHighscores(entries(3, 2, 1)).slice(0, -12), [3, 2]],
])('a table that is %s has a fault, and keeps its valid entries', (_, text, scores) => {
  const reading = parseHighscores(text)
  expect([typeof reading.fault, reading.isForeign, reading.entries.map(({ score }) => score)]).toEqual([
    'string',
    false,
    scores,
  ])
})

test.each([
  '{"name": "pacgum", "version": "1.0.0"}',
  '[{"name": "left-pad"}]',
  '[{"player": "A", "points": 5}]',
  '[9, 8]',
  '4200',
  JSON.stringify({ scores: entries(4) }),
])("%s is another program's", (text) => expect(parseHighscores(text).isForeign).toBe(true))

test('the names by which stored tables are found never change', () => {
  const options = [
    { game: 'arcade', seed: 9 },
    { game: 'arcade', ghosts: 'textbook', bonusLife: 'none', level: 5 },
    { game: 'course', wrap: false, levels: [levelOf('#@.#')] },
    { game: 'maze' },
    { game: 'maze', config: { lives: 1 } },
  ]
  expect(options.map((each) => tableNameOf(resolveSetup(each)))).toMatchInlineSnapshot(`
    [
      "arcade",
      "arcade-ghosts-textbook-bonuslife-none-level-5",
      "course-wrap-false-228cc37e",
      "maze",
      "maze-148065d6",
    ]
  `)
})

test('any text gives a table that is itself valid', () => {
  const lists = fc
    .array(fc.record({ name: fc.string(), score: fc.oneof(fc.integer(), fc.jsonValue()) }))
    .map((list) => JSON.stringify(list))
  fc.assert(
    fc.property(fc.oneof(lists, fc.json(), fc.string({ unit: 'binary' })), (text) => {
      expect(parseHighscores(makeHighscores(parseHighscores(text).entries)).fault).toBeUndefined()
    }),
  )
})
