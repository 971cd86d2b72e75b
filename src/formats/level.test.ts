import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runs } from '../../test/fuzz.ts'
import { InputError } from '../core/errors.ts'
import { screenLevels } from '../games/screen/levels.ts'
import { createGame } from '../games/setup.ts'
import { decodeText } from './decode.ts'
import { drawLevel, makeScreenLevel, parseLevel } from './level.ts'

const ROWS = ['#######', '#@. .1#', '#######']
const read = (rows, name = 'a.txt') => parseLevel(rows.join('\n'), name)
const drawn = (rows, name) => drawLevel(read(rows, name).level)

test('the three formats give the same level, whatever the case of the extension', () => {
  const { level } = read(ROWS)
  expect(read(['#######', '#@ %.$#', '#######'], 'a.SCREEN').level).toEqual(level)
  expect(read(['%%%%%%%', '%P. .G%', '%%%%%%%'], 'levels/a.Lay').level).toEqual(level)
})

test.each([
  ['CRLF', ROWS.join('\r\n')],
  ['old Mac line ends', ROWS.join('\r')],
  ['a byte-order mark', `\uFEFF${ROWS.join('\n')}`],
  ['trailing blanks', ROWS.join('  \t\n')],
  ['empty lines around it', `\n  \n${ROWS.join('\n')}\n\n`],
  ['UTF-16', decodeText(Buffer.from(`\uFEFF${ROWS.join('\r\n')}`, 'utf16le'))],
])('%s changes nothing', (_, text) => {
  expect(parseLevel(text, 'a.txt')).toEqual(read(ROWS))
})

test('title and score lines are dropped with a notice', () => {
  const { level, notices } = read(['# My level', '', ...ROWS, 'SCORE: 0'])
  expect(level).toEqual(read(ROWS).level)
  expect(notices).toEqual(['skipped a title or score line: lines 1, 6'])
})

test('a wall further right widens the level, but not in .lay, where longer rows are cropped', () => {
  expect(drawn(['###', '#@..#', '', '###'])).toEqual(['###  ', '#@..#', '     ', '###  '])
  expect(read(['%%%', '%P..%', '%%%'], 'a.lay')).toMatchObject({
    level: { width: 3 },
    notices: [expect.stringContaining('line 2')],
  })
})

test('the first Pac-Man counts, and ghosts go by digit and then row by row', () => {
  const { level } = read(['#2@.1#', '#1@  #'])
  expect(level).toMatchObject({
    pacman: { x: 2, y: 0 },
    ghosts: [
      { x: 4, y: 0 },
      { x: 1, y: 1 },
      { x: 1, y: 0 },
    ],
  })
})

test('dots out of reach are removed with a notice, and a tunnel counts as a way', () => {
  const { level, notices } = read(['#######', '@#.o#..', '#######'])
  expect([level.tiles[1], notices]).toEqual([' #  #..', ['removed 2 dots that Pac-Man cannot reach']])
})

describe('the legend', () => {
  test('is wall to everyone, drops ghosts under it, and may hang over the edge', () => {
    const { level, notices } = read(['######', '#@ &$#', '#    #'], 'a.screen')
    expect(level).toMatchObject({ width: 6, height: 3, ghosts: [], legend: { x: 3, y: 1 } })
    expect([level.tiles[2], notices]).toEqual(['#..___', ['dropped 1 ghost under the legend']])
  })

  test('may lie beyond the width without widening the level', () => {
    expect(read(['####', '#@ #%%&', '####'], 'a.screen')).toMatchObject({
      level: { width: 4, legend: { x: 6, y: 1 } },
      notices: [],
    })
  })
})

test.each([
  [[''], 'a.txt', 'line 1, column 1: the file is empty'],
  [['title', '####', '#@x#'], 'a.txt', 'line 3, column 3: "x" has no meaning in a text level'],
  [['####', '#@\t#'], 'a.screen', 'line 2, column 3: a tab has no meaning'],
  [['####', '#@\x1b#'], 'a.txt', 'the invisible character U+001B'],
  [['PK\0\0'], 'a.txt', 'line 1, column 3: this is binary data'],
  [['####', '#..#'], 'a.txt', 'the level has no Pac-Man'],
  [['&###', '#@ #'], 'a.screen', 'line 2, column 2: Pac-Man is under the legend'],
  [['#####', '#@#.#', '#####'], 'a.txt', 'Pac-Man can reach nothing to eat'],
  [['#'.repeat(513)], 'a.txt', 'column 513: a level is at most 512 x 512'],
  [Array(513).fill('#'), 'a.txt', 'line 513, column 1: a level is at most'],
  [[`@.${'1'.repeat(257)}`], 'a.txt', 'column 259: more than 256 ghosts'],
  [[' '.repeat(2 ** 20 + 1)], 'a.txt', 'larger than the limit of 1 MB'],
])('refusal %#: names the file, the place and the cause', (rows, name, message) => {
  expect(() => read(rows, name)).toThrow(new RegExp(`^${name}: `))
  expect(() => read(rows, name)).toThrow(message)
})

test('a built-in level written as a .screen file reads back the same', () => {
  for (const level of screenLevels())
    expect(parseLevel(makeScreenLevel(level), `${level.name}.screen`)).toEqual({ level, notices: [] })
})

test('any text is either a level that plays or a refusal with a place', () => {
  const mazeLike = fc.string({
    unit: fc.constantFrom(...'####%%....   @P$G1o&\n\n\n'.split('')),
    maxLength: 80,
    size: 'max',
  })
  const texts = fc.oneof(
    mazeLike,
    fc.string({ unit: fc.constantFrom(...'##..  @1\n'.split('')), size: 'medium' }),
    fc.string({ unit: 'binary' }),
  )
  const property = fc.property(texts, fc.constantFrom('a.txt', 'a.screen', 'a.lay'), (text, name) => {
    let level
    try {
      level = parseLevel(text, name).level
    } catch (error) {
      return error instanceof InputError && error.line > 0 && error.column > 0
    }
    return ['ascii', 'screen', 'course'].every((id) => {
      const game = createGame({ game: id, levels: [level] })
      for (let tick = 0; tick < 100; tick++) game.step(['up', 'left', 'down', 'right', 'right'][tick % 5])
      return game.view().dotsLeft >= 0
    })
  })
  fc.assert(property, { numRuns: runs(1000) })
})
