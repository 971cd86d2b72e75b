import { expect, test } from 'vitest'
import { botInputs, gameInPlay, randomInputs, stepUntil, ticksOf, tileOf } from '../../../test/games.ts'
import { legalMoves, moveTowards, nearestTile } from '../../bots/navigation.ts'
import { isOver } from '../../core/game.ts'
import { createGame } from '../setup.ts'
import { BUILT_IN_MAZE_CONFIG } from './config.ts'
import { generateMaze } from './generator.ts'

const SMALL = { width: 7, height: 7 }
const gameWith = (config, seed = 1) => gameInPlay({ game: 'maze', seed, config })
const greedy = (game) => (game.isTurn ? moveTowards(game.view(), nearestTile(game.view())) : null)
const gap = (a, b) => Math.abs(a.x + a.offsetX - b.x - b.offsetX) + Math.abs(a.y + a.offsetY - b.y - b.offsetY)

test('he starts in the middle of the 42, with ghosts and pellets in the corners and no dot in the block', () => {
  const { pacman, ghosts, tiles, dotsLeft } = gameWith({}).view()
  expect(tileOf(pacman)).toEqual([9, 9])
  expect(ghosts.map(tileOf)).toEqual([
    [1, 1],
    [19, 1],
    [1, 19],
    [19, 19],
  ])
  expect(ghosts.map(({ x, y }) => tiles[y][x]).join('')).toBe('oooo')
  expect(dotsLeft).toBe(100 - 35)
})

test("level 1 comes from the config's seed, and later levels from the game's", () => {
  const walls = (config, seed, level) =>
    createGame({ game: 'maze', seed, level, config: { levels: [SMALL, SMALL], ...config } })
      .view()
      .tiles.join()
  const isFixed = (config, level) => walls(config, 1, level) === walls(config, 2, level)
  expect([isFixed({}, 1), isFixed({}, 2), isFixed({ seed: 0 }, 1), isFixed({ seed: null }, 1)]).toEqual([
    true,
    false,
    false,
    false,
  ])
  expect(isFixed({ levels: [SMALL, { ...SMALL, seed: 9 }] }, 2)).toBe(true)
  const eastWalls = generateMaze({ ...SMALL, seed: 42 }).map((row) => row.map((mask) => (mask & 2 ? '#' : ' ')))
  const { tiles } = gameWith({ levels: [SMALL] }).view()
  expect(eastWalls.map((row, y) => row.map((_, x) => tiles[2 * y + 1][2 * x + 2]))).toEqual(eastWalls)
})

test('a re-seeded clone meets other mazes later on', () => {
  const game = gameWith({ levels: [SMALL, SMALL], invincibility_cheat: true })
  const nextMaze = (of) => (of.step('skip-level'), stepUntil(of, () => of.level === 2), of.view().tiles.join())
  expect(nextMaze(game.clone(1))).not.toBe(nextMaze(game))
})

test('he glides five cells a second, and turns back at once', () => {
  const game = gameWith({})
  const start = game.view().pacman
  const [move] = legalMoves(game.view())
  for (let tick = 0; tick < 3; tick++) game.step(move)
  expect(gap(game.view().pacman, start)).toBe(0.5)
  game.step({ up: 'down', down: 'up' }[move])
  expect(gap(game.view().pacman, start)).toBeCloseTo(1 / 3)
})

test('the clock stops while nobody can move, and running out of it loses with lives left', () => {
  const game = createGame({ game: 'maze', config: { level_max_time: 20, lives: 99 } })
  for (const { before, after } of ticksOf(game, () => null, 50_000)) {
    expect(before.timeLeft - after.timeLeft).toBe(before.phase === 'playing' ? 1 : 0)
  }
  expect([game.phase, game.view().timeLeft, game.deaths > 0, game.lives > 0]).toEqual(['lost', 0, true, true])
})

test('a pellet lasts 6 s, and an eaten ghost returns in its corner after 5, not frightened and not on him', () => {
  const ticks = [1, 2, 3].flatMap((seed) => [
    ...ticksOf(
      gameWith({ invincibility_cheat: true, levels: Array(4).fill({ width: 9, height: 9 }) }, seed),
      greedy,
      9000,
    ),
  ])
  expect(Math.max(...ticks.map(({ after }) => (after.phase === 'playing' ? after.ghosts[0].frightenedTicks : 0)))).toBe(
    359,
  )
  const returns = ticks.flatMap(({ before, after }) =>
    after.ghosts
      .filter(({ mode }, ghost) => after.phase === 'playing' && mode !== 'dead' && before.ghosts[ghost].mode === 'dead')
      .map((ghost) => [ghost, after.pacman]),
  )
  expect(returns.length).toBeGreaterThan(3)
  for (const [ghost, pacman] of returns)
    expect([ghost.x % 16, ghost.y % 16, ghost.frightenedTicks, gap(ghost, pacman) >= 4]).toEqual([1, 1, 0, true])
  const { after, events } = ticks.find(({ has }) => has('ghost-eaten'))
  expect(after.ghosts[events.find(({ type }) => type === 'ghost-eaten').ghost].waitTicks).toBe(300)
})

test('at the highest speeds, he and a ghost still cannot pass through each other', () => {
  const config = { speedy_player_cheat: true, lives: 50, levels: Array(60).fill(SMALL) }
  const game = createGame({ game: 'maze', level: 60, config })
  for (const { after } of ticksOf(game, randomInputs(3), 20_000)) {
    const closest = Math.min(
      ...after.ghosts.filter(({ mode }) => mode !== 'dead').map((ghost) => gap(ghost, after.pacman)),
    )
    if (after.phase === 'playing') expect(closest).toBeGreaterThan(0.8)
  }
  expect(game.deaths).toBeGreaterThan(0)
})

test('ghosts go from 2.5 cells a second on level 1 to 4.3 on level 10, then slowly up to just under his 5', () => {
  const cellsPerSecond = (level) => {
    const { ghosts } = createGame({ game: 'maze', level, config: { levels: Array(1000).fill(SMALL) } }).view()
    return Number((30 / ghosts[0].ticksPerTile).toFixed(2))
  }
  expect([1, 2, 10, 11, 12, 20, 21, 22, 1000].map(cellsPerSecond)).toEqual([
    2.5, 2.7, 4.3, 4.35, 4.4, 4.8, 4.85, 4.85, 4.85,
  ])
})

test.each([
  ['invincibility_cheat', greedy],
  ['frozen_ghost_cheat', greedy],
  ['speedy_player_cheat', botInputs(1)],
])('a level is won under %s alone', (cheat, inputs) => {
  const game = gameWith({ [cheat]: true })
  stepUntil(game, isOver, inputs)
  expect(game).toMatchObject({ phase: 'won', deaths: 0 })
})

test('skip level and extra life work only while a cheat is on', () => {
  const results = [{}, { frozen_ghost_cheat: true }].map((config) => {
    const game = gameWith(config)
    game.step('extra-life')
    game.step('skip-level')
    return [game.lives, game.phase]
  })
  expect(results).toEqual([
    [3, 'playing'],
    [4, 'won'],
  ])
})

test('even the nearest-dot route clears each built-in level in well under its time', () => {
  const game = gameWith({ ...BUILT_IN_MAZE_CONFIG, invincibility_cheat: true })
  const ends = [...ticksOf(game, greedy, 100_000)].filter(({ has }) => has('level-cleared'))
  expect(ends.map(({ after }) => after.timeLeft > 15 * 60)).toEqual(Array(10).fill(true))
})

test('at a junction a ghost mostly makes for him, and away from him while it is frightened', () => {
  const STEPS = { up: [0, -2], down: [0, 2], left: [-2, 0], right: [2, 0] }
  const shares = { chase: [], frightened: [] }
  for (const seed of [1, 2, 3]) {
    for (const { before, after } of ticksOf(gameWith({ invincibility_cheat: true }, seed), greedy, 5000)) {
      for (const [index, { direction, mode, x, y }] of after.ghosts.entries()) {
        if (direction === before.ghosts[index].direction || !shares[mode] || legalMoves(after, { x, y }).length < 3)
          continue
        const [dx, dy] = STEPS[direction]
        shares[mode].push(
          gap({ ...after.ghosts[index], x: x + dx, y: y + dy }, after.pacman) < gap(after.ghosts[index], after.pacman),
        )
      }
    }
  }
  const [chasing, fleeing] = Object.values(shares).map((turns) => turns.filter(Boolean).length / turns.length)
  expect(chasing).toBeGreaterThan(0.65)
  expect(fleeing).toBeLessThan(0.35)
})
