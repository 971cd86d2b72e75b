import { describe, expect, test } from 'vitest'
import { levelOf, tileOf } from '../../../test/games.ts'
import { drawLevel } from '../../formats/level/level.ts'
import { createGame } from '../setup.ts'
import { ascii } from './definition.ts'

const gameOn = (...rows) => createGame({ game: 'ascii', levels: [levelOf(...rows)] })
const after = (game, ...inputs) => {
  for (const input of inputs) game.step(input)
  return tileOf(game.view().pacman)
}

test('the built-in level is 19 x 14 with 127 dots and a warp zone', () => {
  expect(createGame({ game: 'ascii' }).dotsLeft).toBe(127)
  const rows = drawLevel(ascii.builtInLevels()[0])
  expect([rows.length, rows[7]]).toEqual([14, ' .#...#12 34#...#. '])
})

test('he stands until a key, keeps going, remembers a blocked turn, and stops on stay', () => {
  const game = gameOn('#######', '#@....#', '###.#.#', '###...#', '#######')
  expect(after(game, null, null)).toEqual([1, 1])
  expect(after(game, 'right', 'down', null, null)).toEqual([3, 3])
  expect(after(game, 'right', 'stay', null)).toEqual([4, 3])
})

test('the warp zone leads across, and a pellet is a dot worth a point', () => {
  const game = gameOn('#####', '@#.o ', '#####')
  expect(after(game, 'left', null)).toEqual([3, 1])
  expect([game.score, game.dotsLeft]).toEqual([1, 1])
})

test('the last dot wins before the ghosts move', () => {
  const game = gameOn('#####', '#@.1#', '#####')
  game.step('right')
  expect(game.phase).toBe('won')
})

test('walking at a ghost is game over: there is no swapping past it', () => {
  const game = gameOn('######', '#.@1.#', '######')
  expect(game.step('right').map(({ type }) => type)).toEqual(['death', 'lost'])
})

describe('at a crossroads', () => {
  /** The shares of the first move of this ghost, which stands among the exits with Pac-Man far up. */
  function shares(ghost, crossroads) {
    const row = [1, 2, 3, 4, 5].filter((digit) => digit !== ghost).join('#')
    const level = levelOf(
      '#########',
      '#.@######',
      '## ######',
      '## ######',
      crossroads.replace('G', ghost),
      '## ######',
      '#########',
      `#${row}#`,
      '#########',
    )
    const counts = { up: 0, down: 0, left: 0, right: 0 }
    for (let seed = 0; seed < 4000; seed++) {
      const game = createGame({ game: 'ascii', levels: [level], seed })
      game.step(null)
      counts[game.view().ghosts[ghost - 1].direction] += 1 / 4000
    }
    return counts
  }
  const near = (up, down, left, right) =>
    Object.fromEntries(
      Object.entries({ up, down, left, right }).map(([key, share]) => [
        key,
        expect.toSatisfy((found) => Math.abs(found - share) < 0.025),
      ]),
    )

  test.each([
    [1, '# G #####', near(1 / 2, 1 / 6, 1 / 6, 1 / 6)],
    [2, '# G #####', near(1 / 4, 1 / 4, 1 / 4, 1 / 4)],
    [3, '# G #####', near(1 / 12, 1 / 12, 1 / 12, 3 / 4)],
    [3, '# G######', near(1 / 3, 1 / 3, 1 / 3, 0)],
    [4, '# G #####', near(1 / 12, 1 / 12, 3 / 4, 1 / 12)],
    [5, '# G #####', near(1 / 2, 1 / 6, 1 / 6, 1 / 6)],
  ])('ghost %i in %s chooses by its odds', (ghost, crossroads, expected) => {
    expect(shares(ghost, crossroads)).toEqual(expected)
  })
})

test('a ghost follows a corridor round corners, and turns back only in a dead end', () => {
  const game = gameOn('#######', '#1 #@.#', '## ####', '#######')
  const path = Array.from({ length: 4 }, () => (game.step(null), tileOf(game.view().ghosts[0])))
  expect(path).toEqual([
    [2, 1],
    [2, 2],
    [2, 1],
    [1, 1],
  ])
})
