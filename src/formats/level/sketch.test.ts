import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { examineSketch, parseLevel } from './level.ts'
import { readSketch } from './sketch.ts'

const problemsOf = (rows, game, file = 'a.txt') =>
  examineSketch(readSketch(rows.join('\n'), file), file, game && definitionOf(game)).problems.map(
    ({ severity, message, tiles }) => [severity, message, tiles.map(({ x, y }) => `${x},${y}`).join(' ')],
  )

test('a grid in characters that we do not know is read', () => {
  const text = 'My maze\n\n🟦🟦🟦🟦🟦\n🟦C**🟦\n🟦🟦🟦🟦🟦\n'
  expect(readSketch(text, 'a.txt')).toMatchObject({
    sketch: { rows: ['?????', '?????', '?????'] },
    unknown: ['🟦', 'C', '*'],
  })
})

test("all of a file's problems are listed at once, errors first, with their tiles", () => {
  expect(problemsOf(['game: ascii', '#########', '@.x.o#1#.', '#.@#.#### ', '#### ####'])).toEqual([
    ['error', expect.stringContaining('"x" has no meaning'), '2,1'],
    ['notice', 'only the first of 2 starts for Pac-Man counts', '2,2'],
    ['hint', 'a tunnel is open on one side only: (4,3)', '4,3'],
    ['hint', '1 ghost can never reach Pac-Man: (6,1)', '6,1'],
    ['hint', 'ascii has no use for pellets, and plays them as dots: (4,1)', '4,1'],
  ])
})

test('a ghost that is beyond a tunnel never reaches him in a game whose ghosts use none', () => {
  const rows = ['#####', '@.#1.', '#####']
  expect(problemsOf(rows, 'ascii')).toEqual([])
  expect(problemsOf(rows, 'screen')).toEqual([['hint', expect.stringContaining('never reach'), '3,1']])
})

test('the arcade has problems of its own', () => {
  const walled = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)]
  expect(problemsOf(walled('#@.=G..#'), 'arcade')).toEqual([
    ['notice', 'arcade leaves out 2 dots behind a door', '5,1 6,1'],
    ['hint', expect.stringContaining('just the 1 drawn'), ''],
  ])
  expect(problemsOf(walled('#@.=G..#'), 'course')).toEqual([])
  expect(problemsOf(walled('#@=..#'), 'arcade')).toEqual([['error', expect.stringContaining('behind a door'), '1,1']])
  expect(problemsOf(walled('#@.#= #'), 'arcade')).toEqual([['hint', expect.stringContaining('no house'), '4,1']])
  expect(problemsOf(walled('#@.54321#'), 'arcade')).toEqual([['hint', expect.stringContaining('first 4'), '3,1']])
})

test('any text has a sketch, which has a level exactly when parseLevel gives one, and draws it again', () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'#####%%....   @PG2o=&x\n\n\n\n'.split('')),
    maxLength: 60,
    size: 'max',
  })
  const property = fc.property(texts, fc.constantFrom('a.txt', 'a.screen', 'a.lay'), (text, file) => {
    const reading = readSketch(text, file)
    expect(new Set(reading.sketch.rows.map((row) => row.length)).size).toBeLessThanOrEqual(1)
    const { level } = examineSketch(reading, file)
    if (!level) {
      expect(() => parseLevel(text, file)).toThrow(file)
      return
    }
    expect(parseLevel(text, file).level).toEqual(level)
    const sketch = sketchOfLevel(level)
    expect(sketchOfLevel(examineSketch({ sketch }, file).level)).toEqual(sketch)
  })
  fc.assert(property, { numRuns: runs(1000) })
})
