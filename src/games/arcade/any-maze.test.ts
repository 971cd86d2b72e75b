import { describe, expect, test } from 'vitest'
import { arcadeOn, shield } from '../../../test/arcade.ts'
import { levelOf, stepUntil, ticksOf, tileOf } from '../../../test/games.ts'
import { moveTowards, nearestTile } from '../../bots/navigation.ts'
import { SLOW } from './maze.ts'

const HOUSE = [
  '###########',
  '#o........#',
  '#.###-###.#',
  '#.#..G  #.#',
  '#.#######.#',
  '#.........#',
  '#.#######.#',
  '#....P....#',
  '###########',
]
const turned = (rows) => Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join('')).reverse()
const on = (rows, options) => arcadeOn(levelOf(...rows), options)
const graze = (game) => (game.isTurn ? moveTowards(game.view(), nearestTile(game.view(), '.')) : null)
const marksUnder = ({ tiles, ghosts }) => ghosts.map(({ x, y }) => tiles[y][x]).join('')
const eat = (game, id) => {
  game.ghosts[id].beEaten(game)
  game.ghosts[id].becomeEyes(game)
}

describe('a house', () => {
  test('shows as in the 1980 maze, loses its dots, and holds four ghosts whatever its marks say', () => {
    const view = on(HOUSE).view()
    expect(view.tiles.slice(2, 4)).toEqual(['#.###=###.#', '#.#hhhhh#.#'])
    expect(view.ghosts.map(tileOf).join(' ')).toBe('5,1 5,3 3,3 7,3')
    expect(view.ghosts.map(({ mode }) => mode)).toEqual(['scatter', 'waiting', 'waiting', 'waiting'])
  })

  test.each([0, 1, 2, 3])('lets them all out and takes their eyes back, turned %i times', (turns) => {
    const game = shield(on(Array.from({ length: turns }).reduce(turned, HOUSE)))
    stepUntil(game, () => game.view().ghosts.every(({ target }) => target), null, 1000)
    for (const id of [0, 1, 2, 3]) {
      eat(game, id)
      stepUntil(game, () => game.view().ghosts[id].mode !== 'dead', null, 200)
      expect(marksUnder(game.view())[id]).toBe('h')
    }
  })

  test('with two doors, the ghosts take them in turn', () => {
    const game = on(HOUSE.with(4, '#.###=###.#'))
    expect(game.maze.homes.map(({ doorstep }) => doorstep.y >> 3)).toEqual([1, 5, 1, 5])
  })

  test('a door across a corridor is a wall, and is the house only for want of a better', () => {
    const barred = HOUSE.with(5, '#....=....#')
    expect(marksUnder(on(barred).view())).toBe('.hhh')
    expect(marksUnder(on(barred.with(2, '#.#######.#')).view())).toBe('.===')
  })

  test('of two houses, the one with a ghost marked in it is used', () => {
    const { ghosts } = on(['#######', '# =.=G#', '###P###', '#######']).view()
    expect(ghosts.slice(1).map(({ x }) => x)).toEqual([5, 5, 5])
  })

  test('a level that has nothing to eat outside it is refused before the game starts', () => {
    expect(() => arcadeOn([levelOf(...HOUSE), levelOf('#####', '#P=.#', '#####')])).toThrow('is behind a door')
  })
})

describe('with no door', () => {
  const ROWS = ['#############', '#5.4.3.2.1..#', '#.#########.#', '#.....P.....#', '#############']

  test('the first four ghosts start on their marks, and revive there', () => {
    const game = shield(on(ROWS))
    expect(game.view().ghosts.map(({ x }) => x)).toEqual([9, 7, 5, 3])
    stepUntil(game, () => game.view().ghosts[2].y === 2)
    eat(game, 2)
    stepUntil(game, () => game.view().ghosts[2].mode !== 'dead')
    expect(tileOf(game.view().ghosts[2])).toEqual([5, 1])
  })

  test('one that is eaten on its mark stays eyes until Pac-Man has moved away', () => {
    const game = on(['##############', '#3oP.......12#', '##############'])
    stepUntil(game, () => game.view().ghosts[2].mode === 'dead', 'left')
    const ticks = [...ticksOf(game, () => 'left', game.tick + 120)]
    expect(ticks.every(({ after }) => after.ghosts[2].mode === 'dead')).toBe(true)
    stepUntil(shield(game), () => game.view().ghosts[2].mode !== 'dead', 'right')
    expect(game.pacmanX).toBe(5)
  })

  test.each([0, 1, 2, 3])('a level with %i ghosts is played through, and they all set out', (count) => {
    const game = shield(on(ROWS.map((row) => row.replace(/\d/g, (digit) => (digit <= count ? digit : '.')))))
    const ticks = [...ticksOf(game, graze, game.tick + 200)]
    expect(ticks.at(-1).after.ghosts.map(({ mode }) => mode === 'waiting')).toEqual(Array(count).fill(false))
    stepUntil(game, () => game.level === 2, graze)
  })

  test('a ghost that is walled in stands still, and other floor out of reach is void', () => {
    const game = on(['########', '#G# #P.#', '########'])
    for (let tick = 0; tick < 600; tick++) game.step(null)
    expect(game.view()).toMatchObject({ tiles: ['########', '# #_# .#', '########'], ghosts: [{ x: 1, offsetX: 0 }] })
  })

  test('a ghost turns back in a dead end, and is never reversed into a wall', () => {
    const game = shield(on(['########', '#G...#P#', '######.#', '########']))
    game.ghosts[0].mustReverse = true
    const columns = [...ticksOf(game, () => null, game.tick + 70)].map(({ after }) => after.ghosts[0].x)
    expect(columns.filter((x, tick) => x !== columns[tick - 1]).join('')).toMatch(/^1234321/)
  })
})

describe('tunnels', () => {
  const slowTiles = (rows) => {
    const { maze, board } = on(rows)
    return rows.map((row, y) => row.replace(/[^#]/g, (_, x) => (maze.zones[board.tileAt(x, y)] & SLOW ? 's' : ' ')))
  }
  const ROWS = ['############', '####.....###', '.....###....', '####..P..###', '############']

  test('ghosts are slow from the edge until a tile before the junction, on any side', () => {
    expect(slowTiles(ROWS)[2]).toBe('sss  ###  ss')
    expect(slowTiles(turned(ROWS))).toEqual(turned(slowTiles(ROWS)))
  })

  test('a wide tunnel is slow too, and an open edge is not', () => {
    expect(slowTiles(['###...###', '.........', '....P....', '#########']).slice(1, 3)).toEqual([
      'ss     ss',
      'ss     ss',
    ])
    expect(slowTiles(['.....', '.....', '..P..', '.....']).join('')).not.toContain('s')
  })

  test('Pac-Man goes from the top to the bottom, and an opening on one side only stops him', () => {
    const game = on(['#.###', ' P..#', '###.#', '#.###'])
    stepUntil(game, () => game.pacmanY === 3, 'up', 30)
    const stopped = on(['#####', ' P..#', '#####'])
    for (let tick = 0; tick < 60; tick++) stopped.step('left')
    expect(stopped.view().pacman).toMatchObject({ x: 0, offsetX: 0 })
  })
})

test('the ghosts scatter to just outside the corners', () => {
  const game = shield(on(HOUSE, { level: 3 }))
  stepUntil(game, () => game.view().ghosts.every(({ mode, target }) => target && mode === 'scatter'))
  expect(
    game
      .view()
      .ghosts.map(({ target }) => tileOf(target))
      .join(' '),
  ).toBe('10,-1 0,-1 10,9 0,9')
})

test('the counts for the house, the fruit and Elroy keep their share of the dots', () => {
  const dots = '.'.repeat(122)
  const game = shield(on([`####${dots.replaceAll('.', '#')}#`, `#G=P${dots}#`, `####${dots.replaceAll('.', '#')}#`]))
  const ticks = [...ticksOf(game, () => 'right', game.tick + 1090)]
  const eatenAt = (passes) => 122 - ticks.find(({ after }) => passes(after)).after.dotsLeft
  expect([2, 3].map((id) => eatenAt(({ ghosts }) => ghosts[id].mode !== 'waiting'))).toEqual([15, 45])
  expect(eatenAt(({ fruit }) => fruit)).toBe(35)
  expect(eatenAt(({ ghosts }) => ghosts[0].ticksPerTile <= 8)).toBe(122 - 10)
})

describe('the fruit', () => {
  const fruitOn = (rows) => {
    const game = shield(on(rows))
    stepUntil(game, () => game.view().fruit, graze)
    return game
  }

  test('lies below the house, with the banner, or else where Pac-Man starts', () => {
    expect(fruitOn(HOUSE).view()).toMatchObject({ fruit: { x: 5, y: 5 }, bannerAt: { x: 5, y: 5 } })
    expect(fruitOn(HOUSE.with(2, '#.#######.#')).view()).toMatchObject({ fruit: { x: 5, y: 7 }, bannerAt: null })
  })

  test('is eaten on a corner that he cuts', () => {
    const game = on(['#######', '#P....#', '#.###.#', '#.....#', '#######'])
    stepUntil(game, () => game.pacmanY === 3, 'down')
    stepUntil(game, () => game.view().fruit, 'right')
    stepUntil(game, () => game.pacmanX === 1, 'left')
    stepUntil(game, () => game.pacmanY === 2, 'up')
    const ticks = [...ticksOf(game, () => 'right', game.tick + 25)]
    expect(ticks.some(({ has }) => has('fruit-eaten'))).toBe(true)
  })
})

test('several levels take turns, over and over', () => {
  const levels = ['#P.#', '#P..#', '#P...#'].map((row) => levelOf('######', row.padEnd(6, '#'), '######'))
  const game = arcadeOn(levels, { level: 2 })
  const totals = [2, 3, 4, 5].map((level) => {
    stepUntil(game, () => game.level === level, 'right')
    return game.view().dotsTotal
  })
  expect(totals).toEqual([2, 3, 1, 2])
})
