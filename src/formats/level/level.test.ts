import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { InputError } from '../../core/errors.ts'
import { screenLevels } from '../../games/screen/levels.ts'
import { createGame } from '../../games/setup.ts'
import { decodeText } from '../text/decode.ts'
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
  ['CR CR LF', `${ROWS.join('\r\r\n')}\r\r\n`],
  ['spaces that do not break', ROWS.join('\n').replace(' ', '\u00a0')],
  ['old Mac line ends', ROWS.join('\r')],
  ['a byte-order mark', `\uFEFF${ROWS.join('\n')}`],
  ['trailing blanks', ROWS.join('  \t\n')],
  ['empty lines around it', `\n  \n${ROWS.join('\n')}\n\n`],
  ['UTF-16', decodeText(Buffer.from(`\uFEFF${ROWS.join('\r\n')}`, 'utf16le'))],
  ['big-endian UTF-16', decodeText(Buffer.from(`\uFEFF${ROWS.join('\r\n')}`, 'utf16le').swap16())],
])('%s changes nothing', (_, text) => {
  expect(parseLevel(text, 'a.txt')).toEqual(read(ROWS))
})

test('title and score lines are dropped with a notice', () => {
  const { level, notices } = read(['# My level', '', ...ROWS, 'SCORE: 0'])
  expect(level).toEqual(read(ROWS).level)
  expect(notices).toEqual(['skipped what is no part of the maze: lines 1, 6'])
})

test.each([
  ['a size', ['7 3'], []],
  ['a size that is out of date', ['9 12'], []],
  ['a size on two lines', ['7', '3'], ['120']],
  ['a size with a cross', ['7x3'], []],
  ['a title in the letters of the format', ['Go'], []],
  ['an underlined title', ['Level one', '=========', ''], ['-------']],
  ['a comment block', ['; Legend:', ';', ';   # = wall', '; #######'], ['// the end']],
  ['comments that begin with a wall', ['#', '# My level', '#'], []],
  ['a title in a box', ['############', '### Mine ###', '############', ''], []],
  ['a title over a line of walls', ['# Mine', '############', ''], []],
  ['a Markdown fence', ['Try it...', '...', '```text'], ['```', '# 1', '@ 2']],
])('%s is dropped with a notice', (_, above, below) => {
  const { level, notices } = read([...above, ...ROWS, ...below])
  expect(level).toEqual(read(ROWS).level)
  expect(notices).toEqual([expect.stringContaining('skipped')])
})

test('a ghost above an open edge is no size line', () => {
  expect(drawn(['1', '#@..#.', '#....#'])).toEqual(['1     ', '#@..#.', '#....#'])
})

test.each([
  [['   <- the top', '', '']],
  [['', '  P is Pac-Man, and G a ghost', '']],
  [['', ' # 1 ghost', '']],
  [['  the top of the maze', '  the middle of the maze', '  the bottom of the maze']],
  [['\tfirst', '\t2nd', '\t# last']],
])('notes to the right of rows are cropped: %j', (notes) => {
  const { level, notices } = read(ROWS.map((row, y) => row + notes[y]))
  expect(level).toEqual(read(ROWS).level)
  expect(notices).toEqual([expect.stringContaining('cropped')])
})

test("a .lay file's rows may each be indented", () => {
  expect(read([' %%%%%%%', '\t%P. .G%', '    %%%%%%%'], 'a.lay')).toEqual(read(ROWS))
})

test.each(['', '   '])('a tunnel may start a row of a .lay file that is indented by %j', (margin) => {
  const rows = ['%%%%%%%', '%P...G%', ' ..%.. ', '%%%%%%%'].map((row) => margin + row)
  expect(read(rows, 'a.lay')).toEqual(read(['#######', '#@...1#', ' ..#.. ', '#######']))
})

test('P, G and both signs for a door are read in a text level', () => {
  expect(drawn(['#######', '#P.-=G#', '#######'])).toEqual(['#######', '#@.==1#', '#######'])
})

test("a text level's name, author and game stand above it", () => {
  expect(read(['Name:  Cross\troads', 'author: Ann', 'game: Course', '', ...ROWS])).toEqual({
    level: { ...read(ROWS).level, name: 'Cross roads', author: 'Ann', game: 'course' },
    notices: [],
  })
  expect(read(['game: maze', ...ROWS]).notices).toEqual([expect.stringContaining('ignored the game "maze"')])
  // Recordings are saved under a .screen level's name, so that stays the file's.
  expect(read(['name: ../b', '####', '#@ #', '####'], 'a.screen').level.name).toBe('a')
})

describe('with no start marked', () => {
  test('Pac-Man starts three quarters down the middle, on empty floor if there is any close by', () => {
    const rows = ['#########', '#.......#', '#.#####.#', '#.......#', '#########']
    expect(read(rows)).toMatchObject({
      level: { pacman: { x: 4, y: 3 }, tiles: rows },
      notices: ['no start is marked, so Pac-Man starts at (4,3)'],
    })
    expect(read(rows.with(3, '#.... ..#')).level.pacman).toEqual({ x: 5, y: 3 })
  })

  test('he starts neither in the house nor in a closed room', () => {
    for (const wall of '=#') {
      const rows = ['#######', '#.....#', `###${wall}###`, '##   ##', '#######']
      expect(read(rows).level.pacman).toEqual({ x: 3, y: 1 })
    }
  })

  test.each(['ascii', 'screen', 'course'])('%s leaves out the dot under him, and takes a door for floor', (game) => {
    const { tiles, dotsLeft } = createGame({ game, levels: [read(['#######', '#...-.#', '#######']).level] }).view()
    expect([tiles[1], dotsLeft]).toEqual(['#..  .#', 3])
  })
})

test('a wall further right widens the level, but not in .lay, where longer rows are cropped', () => {
  expect(drawn(['###', '#@..#', '', '###'])).toEqual(['###  ', '#@..#', '     ', '###  '])
  expect(read(['%%%', '%P..%', '%%%'], 'a.lay')).toMatchObject({
    level: { width: 3 },
    notices: [expect.stringContaining('line 2')],
  })
})

test('the first Pac-Man counts, and ghosts go by digit and then row by row', () => {
  const { level, notices } = read(['#2@.1#', '#1@  #'])
  expect(notices).toEqual(['only the first of 2 starts for Pac-Man counts'])
  expect(level).toMatchObject({
    pacman: { x: 2, y: 0 },
    ghosts: [
      { x: 4, y: 0 },
      { x: 1, y: 1 },
      { x: 1, y: 0, digit: 2 },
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
  [['####', '#..#'], 'a.screen', 'the level has no Pac-Man'],
  [['%%%%', '%..%'], 'a.lay', 'the level has no Pac-Man'],
  [['####', '#  #'], 'a.txt', 'no dot to start him by'],
  [['###', '#.#', '###'], 'a.txt', 'Pac-Man can reach nothing to eat'],
  [
    ['#######', '#@*.*x#', '#.\t..😀#', '#######'],
    'a.txt',
    'line 2, column 3: "*", "x", a tab and "😀" (U+1F600) have no',
  ],
  [['  %%%%%', '    %P.x%', '%%%%%'], 'a.lay', 'line 2, column 8: "x"'],
  [['XXXXX', 'X...X', '.....', 'X...X', 'XXXXX'], 'a.txt', 'line 1, column 1: "X" has no meaning'],
  [['Dear Ann,', 'no maze yet.'], 'a.txt', 'there is text, but no maze'],
  [['#######', '#.abc.#', '#@...x#', '#######'], 'a.txt', 'line 2, column 3: "a", "b", "c" and "x"'],
  [['#####\r\r', '#@.x#\r\r', '#####'], 'a.txt', 'line 2, column 4'],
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
  for (const level of screenLevels()) {
    const unnumbered = { ...level, ghosts: level.ghosts.map(({ x, y }) => ({ x, y })) }
    expect(parseLevel(makeScreenLevel(level), `${level.name}.screen`)).toEqual({ level: unnumbered, notices: [] })
  }
})

test('any text is either a level that plays or a refusal with a place', () => {
  const mazeLike = fc.string({
    unit: fc.constantFrom(...'####%%....   @P$G1o&-;x\n\n\n'.split('')),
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
