import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EAST, generateMaze, NORTH, SOLID, SOUTH, WEST } from './generator.ts'

const SIDES = [
  [NORTH, SOUTH, 0, -1],
  [EAST, WEST, 1, 0],
  [SOUTH, NORTH, 0, 1],
  [WEST, EAST, -1, 0],
]
const side = fc.integer({ min: 5, max: 30 })
const requests = fc.record({ width: side, height: side, seed: fc.maxSafeInteger() })

function forEveryMaze(check) {
  fc.assert(
    fc.property(requests, (request) => {
      const masks = generateMaze(request)
      const cells = masks.flatMap((row, y) => row.map((mask, x) => ({ x, y, mask })))
      check(
        masks,
        cells.filter(({ mask }) => mask !== SOLID),
        request,
      )
    }),
  )
}

const openSides = (mask) => SIDES.filter(([wall]) => !(mask & wall))

test('walls agree from both sides, and the border is closed', () => {
  forEveryMaze((masks, cells) => {
    const leaks = cells.filter(({ x, y, mask }) =>
      openSides(mask).some(([, facing, dx, dy]) => (masks[y + dy]?.[x + dx] ?? SOLID) & facing),
    )
    expect(leaks).toEqual([])
  })
})

test('every open cell is connected, and there are loops', () => {
  forEveryMaze((masks, cells, { width }) => {
    const reached = new Set([0])
    for (const cell of reached) {
      for (const [, , dx, dy] of openSides(masks[Math.floor(cell / width)][cell % width]))
        reached.add(cell + dx + dy * width)
    }
    expect(reached.size).toBe(cells.length)
    expect(cells.flatMap(({ mask }) => openSides(mask)).length / 2).toBeGreaterThanOrEqual(cells.length)
  })
})

test('a dead end is left only where solid cells force it', () => {
  forEveryMaze((masks, cells) => {
    const hasChoice = ({ x, y }) =>
      SIDES.filter(([, , dx, dy]) => (masks[y + dy]?.[x + dx] ?? SOLID) !== SOLID).length > 1
    expect(cells.filter((cell) => openSides(cell.mask).length === 1 && hasChoice(cell))).toEqual([])
  })
})

test('the same seed gives the same maze, and another seed another', () => {
  forEveryMaze((masks, _, request) => expect(generateMaze(request)).toEqual(masks))
  const mazes = [1, 2, 2 ** 32 + 1, -1].map((seed) => generateMaze({ width: 9, height: 9, seed }).join())
  expect(new Set(mazes).size).toBe(4)
})

test('from 9 x 7 up, solid cells spell 42', () => {
  const solids = (width, height) =>
    generateMaze({ width, height, seed: 1 }).map((row) => row.map((mask) => (mask === SOLID ? '#' : '.')).join(''))
  expect(solids(10, 7)).toEqual([
    '..........',
    '.#...###..',
    '.#.....#..',
    '.###.###..',
    '...#.#....',
    '...#.###..',
    '..........',
  ])
  expect(solids(8, 20).join('') + solids(20, 6).join('')).not.toContain('#')
})
