import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../../test/fuzz.ts'
import { stepUntil } from '../../../../test/games.ts'
import { Dice } from '../../../core/dice.ts'
import { countTiles, isLevel } from '../../../core/level.ts'
import { findMarks } from '../../../core/sketch.ts'
import { hashText } from '../../../core/text.ts'
import { drawLevel, examineSketch } from '../../../formats/level/level.ts'
import { definitionOf } from '../../catalogue.ts'
import { createGame } from '../../setup.ts'
import { generateLevel } from './generator.ts'

const viewOf = (seed, level = 1) => createGame({ mazes: 'generated', seed, level }).view()
const wallsOf = ({ tiles }) => tiles.join('').replace(/[.o]/g, ' ')

function forAllMazes(check) {
  const property = fc.property(fc.nat(0xffffffff), (seed) => check(viewOf(seed).tiles.slice(3, -2), seed))
  fc.assert(property, { numRuns: runs(150) })
}

test('the mazes that replays depend on never change', () => {
  const mazes = Array.from({ length: 200 }, (_, seed) => viewOf(seed, seed + 1).tiles)
  expect(hashText(mazes.join())).toBe('fff7de1b')
})

test('a maze is 28 x 31 and mirrored, with one or two tunnels, four pellets by the corners and 220 to 300 dots', () => {
  forAllMazes((tiles) => {
    expect(tiles.map((row) => row.length)).toEqual(Array(31).fill(28))
    expect(tiles.map((row) => row.split('').reverse().join(''))).toEqual(tiles)
    expect(tiles.filter((row) => ' .o'.includes(row[0])).length).toBeOneOf([1, 2])
    expect(Math.abs(countTiles(tiles, '.') - 260)).toBeLessThanOrEqual(40)
    const corners = findMarks(tiles, 'o').map(
      ({ x, y }) => `${y < 9 ? 'top' : y > 21 ? 'bottom' : ''} ${x < 7 || x > 20}`,
    )
    expect(corners).toEqual(['top true', 'top true', 'bottom true', 'bottom true'])
  })
})

test('corridors are a tile wide and have no dead end, and walls between them are two thick', () => {
  forAllMazes((tiles) => {
    const isOpen = (x, y) => ' .o'.includes(tiles[y]?.[Math.min(Math.max(x, 0), 27)] ?? '#')
    const around = (x, y) => [isOpen(x - 1, y), isOpen(x + 1, y), isOpen(x, y - 1), isOpen(x, y + 1)]
    const isFaulty = (x, y) => {
      const [left, right, up, down] = around(x, y)
      if (isOpen(x, y)) return around(x, y).filter(Boolean).length < 2 || (right && down && isOpen(x + 1, y + 1))
      const isNeck = [-1, 1].some((by) => isOpen(x - 1, y - by) && isOpen(x + 1, y + by))
      return (left && right) || (up && down) || (isNeck && !around(x, y).includes(true))
    }
    expect(findMarks(tiles, '# .o', isFaulty)).toEqual([])
  })
})

test('a maze is a level with no problem, so all its dots can be reached', () => {
  forAllMazes((_, seed) => {
    const level = generateLevel(Dice.real(seed))
    const sketch = { name: level.name, rows: drawLevel(level), legend: null }
    expect(isLevel(level)).toBe(true)
    expect(examineSketch({ sketch }, 'a.txt', definitionOf('arcade'))).toMatchObject({ level, problems: [] })
  })
})

test('the house, the starts and the banner are where the 1980 maze has them', () => {
  const places = ({ tiles, pacman, ghosts, bannerAt, tunnelMargin }) => ({
    size: [tiles[0].length, tiles.length, tunnelMargin],
    house: findMarks(tiles, '=h'),
    actors: [pacman, ...ghosts].map(({ x, y, offsetX, offsetY, direction }) => [x + offsetX, y + offsetY, direction]),
    bannerAt,
  })
  expect(places(viewOf(7))).toEqual(places(createGame().view()))
})

test('of fifty from five games, no two are alike, and 99 pairs in 100 differ in over a tenth of their tiles', () => {
  const mazes = Array.from({ length: 50 }, (_, index) => wallsOf(viewOf(index % 5, 1 + Math.floor(index / 5))))
  const gaps = mazes.flatMap((a, index) =>
    mazes.slice(0, index).map((b) => a.split('').filter((tile, at) => tile !== b[at]).length),
  )
  expect(gaps).not.toContain(0)
  expect(gaps.filter((gap) => gap <= (28 * 31) / 10).length).toBeLessThan(gaps.length / 100)
})

test("a level's maze is the same however it is reached, but a re-seeded clone meets another", () => {
  const game = createGame({ mazes: 'generated', seed: 5 })
  const nextMaze = (of) => {
    of.dotsLeft = 0
    stepUntil(of, () => of.level === 2)
    return wallsOf(of.view())
  }
  const [same, other] = [game.clone(), game.clone(5)]
  expect(other.view()).toEqual(game.view())
  expect([nextMaze(same), nextMaze(game)]).toEqual([wallsOf(viewOf(5, 2)), wallsOf(viewOf(5, 2))])
  expect(nextMaze(other)).not.toBe(wallsOf(viewOf(5, 2)))
})
