import { expect, test } from 'vitest'
import { levelOf } from '../../test/games.ts'
import { createBatch } from './batch.ts'
import { Task } from './task.ts'

const named = (name, row) => ({ ...levelOf(row), name })
const LEVELS = [named('a', '#@.#'), named('b', '#@..#'), named('a', '#@...#')]
const RIGHT = 3

test.each([
  [{}, ['1980']],
  [{ mazes: 'generated' }, []],
  [{ mazes: 'generated', seeds: [7, 8], level: [1, 2] }, ['seed 7', 'seed 8', 'seed 7, level 2', 'seed 8, level 2']],
  [{ game: 'maze', seeds: [7], level: [1, 2] }, ['level 1', 'seed 7, level 2']],
  [{ game: 'berkeley', level: ['tiny', 'small'] }, ['tiny', 'small']],
  [{ game: 'capture', level: 'generated', seeds: [7] }, ['seed 7']],
  [{ game: 'course', levels: LEVELS, suite: true }, ['a', 'b', 'a (2)']],
])('each maze has a name, by which it can be chosen: %#', (options, names) => {
  expect(new Task(options).mazes.names).toEqual(names)
  const batch = createBatch(options)
  for (const name of names) expect(batch.reset(1, undefined, [name]).mazes).toEqual([name])
})

test('a name stands for the same maze under any seed, and a state remembers the choice', () => {
  const batch = createBatch({ mazes: 'generated' })
  const tilesOf = (seed, name) => batch.reset(seed, undefined, [name]) && batch.view().tiles
  expect(tilesOf(1, 'seed 207')).toEqual(tilesOf(207, null))
  expect(tilesOf(1, 'seed 208')).not.toEqual(tilesOf(1, 'seed 207'))
  expect(createBatch({ mazes: 'generated' }).restoreStates([batch.cloneState()]).mazes).toEqual(['seed 207'])
})

test('the name follows the game from level to level', () => {
  const batch = createBatch({ game: 'course', levels: LEVELS, sticky: 0 })
  expect([batch.reset(1), batch.step([RIGHT]), batch.step([RIGHT])].flatMap(({ mazes }) => mazes)).toEqual([
    'a',
    'b',
    'b',
  ])
})

test('an unknown name is refused with some that are known', () => {
  expect(() => createBatch({ game: 'berkeley' }).reset(1, undefined, ['tiny'])).toThrow('such as "medium"')
})
