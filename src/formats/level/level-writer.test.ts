import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { anySketch } from '../../../test/sketches.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { gamesForLevels } from '../../games/level-games.ts'
import { parseLevel } from './level.ts'
import { LEVEL_EXTENSIONS } from './level-formats.ts'
import { tidyHeader, writeSketch } from './level-writer.ts'
import { readSketch } from './sketch.ts'

const ROWS = ['#######', ' .o@=5 ', '#######']
const SKETCH = { name: 'Mine', author: 'Ann', game: 'arcade', rows: ROWS, legend: null }

test('text holds everything but a legend', () => {
  expect(writeSketch(SKETCH, 'a.txt')).toEqual({
    text: 'name: Mine\nauthor: Ann\ngame: arcade\n\n#######\n .oP-5 \n#######\n',
    sketch: SKETCH,
    losses: [],
  })
  expect(writeSketch({ ...SKETCH, legend: { x: 6, y: 1 } }, 'a.txt')).toMatchObject({
    sketch: { rows: ['#######', ' .o@=5#', '#######'], legend: null },
    losses: ['the legend becomes plain wall'],
  })
})

test('the other formats say what they cannot hold', () => {
  expect(writeSketch(SKETCH, 'a.screen')).toMatchObject({
    text: '#######\n%..@%$%\n#######\n',
    losses: [
      'pellets become dots (1 tile)',
      'doors become floor (1 tile)',
      'ghosts lose their numbers (1 tile)',
      "the level takes the file's name",
      'the author is left out',
      'the file opens Screen, and not Arcade',
    ],
  })
  const { text, losses } = writeSketch({ name: 'a', rows: ROWS, legend: null }, 'a.LAY')
  expect(text).toBe('%%%%%%%\n .oP G \n%%%%%%%\n')
  expect(losses.join()).not.toContain('edge')
  expect(writeSketch({ name: 'a', rows: [' ####', '#@..#', '#####'], legend: null }, 'a.lay').losses).toEqual([
    'floor gets a dot, to show where the edge is (1 tile)',
  ])
})

test('every built-in level is the same level after a save', () => {
  for (const game of gamesForLevels()) {
    for (const level of game.builtInLevels() ?? []) {
      const file = level.name + (level.legend ? '.screen' : '.txt')
      expect(parseLevel(writeSketch(sketchOfLevel(level), file).text, file).level).toEqual(level)
    }
  }
})

test('any sketch reads back as it was written, and as it was given unless a loss is named', () => {
  const property = fc.property(anySketch, fc.constantFrom(...LEVEL_EXTENSIONS), (given, extension) => {
    const file = `mine${extension}`
    const { text, sketch, losses } = writeSketch(given, file)
    const reading = readSketch(Buffer.from(text).toString(), file)
    expect(reading).toMatchObject({ sketch, unknown: [] })
    expect([sketch.rows.length, sketch.rows[0].length]).toEqual([given.rows.length, given.rows[0].length])
    expect(writeSketch(sketch, file)).toMatchObject({ sketch, losses: [] })
    if (losses.length === 0)
      expect(sketch).toMatchObject({ rows: given.rows, legend: given.legend, name: tidyHeader(given.name) || 'mine' })
  })
  fc.assert(property, { numRuns: runs(600) })
})
