import { expect, test } from 'vitest'
import { botInputs, levelOf, stepUntil, ticksOf, tileOf } from '../../../test/games.ts'
import { mazeDistance } from '../../bots/navigation.ts'
import { isOver } from '../../core/game.ts'
import { createGame } from '../setup.ts'

const gameOn = (difficulty, ...rows) => createGame({ game: 'screen', difficulty, levels: [levelOf(...rows)] })

test('a level waits for a key, and ghosts then move on odd ticks only', () => {
  const game = gameOn('expert', '#########', '#.@    1#', '#########')
  game.step(null)
  expect([game.phase, game.isTurn]).toEqual(['ready', true])
  const columns = Array.from({ length: 5 }, () => (game.step('stay'), game.view().ghosts[0].x))
  expect(columns).toEqual([7, 6, 6, 5, 5])
})

test('a hit takes a life and resets the actors, and the third loses', () => {
  const game = gameOn('expert', '######', '#.@ 1#', '######')
  stepUntil(game, () => game.phase === 'dying', 'stay')
  stepUntil(game, () => game.phase === 'ready')
  expect([game.lives, game.view().ghosts[0].x]).toEqual([2, 4])
  stepUntil(game, isOver, 'stay')
  expect(game).toMatchObject({ phase: 'lost', deaths: 3, lives: 0 })
})

test('only Pac-Man uses tunnels', () => {
  const game = gameOn('expert', '########', '@.....1 ', '########')
  game.step('stay')
  game.step('stay')
  game.step('left')
  expect([tileOf(game.view().pacman), tileOf(game.view().ghosts[0])]).toEqual([
    [7, 1],
    [5, 1],
  ])
})

test('medium ghosts make 15 expert moves and then 5 easy ones', () => {
  const open = Array(5).fill(`#${' '.repeat(98)}#`)
  const level = levelOf('#'.repeat(100), `#@.${' '.repeat(95)}1#`, ...open, '#'.repeat(100))
  const closedIn = Array(40).fill(0)
  for (let seed = 0; seed < 12; seed++) {
    const odd = [...ticksOf(createGame({ game: 'screen', levels: [level], seed }), () => 'stay', 80)].filter(
      (_, t) => t % 2 === 1,
    )
    const gap = (view) => mazeDistance(view, view.pacman, view.ghosts[0])
    for (const [move, { before, after }] of odd.entries()) closedIn[move] += gap(after) < gap(before) ? 1 : 0
  }
  expect(closedIn.map((count) => (count === 12 ? 'x' : '-')).join('')).toBe(`${'x'.repeat(15)}-----`.repeat(2))
})

test('the fruit is worth its digit, 5 to 9, and shows for five moves at most', () => {
  const ticks = [1, 2, 3].flatMap((seed) => [
    ...ticksOf(createGame({ game: 'screen', difficulty: 'easy', seed }), botInputs(seed), 1500),
  ])
  expect([...new Set(ticks.flatMap(({ after }) => after.fruit?.points ?? []))].sort((a, b) => a - b)).toEqual([
    5, 6, 7, 8, 9,
  ])
  let shownFor = 0
  for (const { before, after, events } of ticks.filter(({ after }) => after.phase === 'playing')) {
    shownFor = after.fruit && before.phase === 'playing' ? shownFor + 1 : 0
    expect(shownFor).toBeLessThanOrEqual(15)
    const earned = events.reduce((sum, event) => sum + (event.type === 'dot' ? 1 : (event.points ?? 0)), 0)
    expect(after.score - before.score).toBe(earned)
  }
  expect(ticks.some(({ has }) => has('fruit-eaten'))).toBe(true)
})

test('score and lives run through the levels, and the last one wins', () => {
  const level = levelOf('####', '#@.#', '####')
  const game = createGame({ game: 'screen', levels: [level, level] })
  stepUntil(game, isOver, 'right')
  expect(game).toMatchObject({ phase: 'won', level: 2, lives: 3 })
  expect(game.score).toBeGreaterThanOrEqual(2)
})

test('a hidden fruit appears on one tick in twelve', () => {
  const game = createGame({
    game: 'screen',
    levels: [levelOf('#'.repeat(40), `#.@${' '.repeat(36)}#`, '#'.repeat(40))],
  })
  const hidden = [...ticksOf(game, () => 'stay', 20_000)].filter(({ before }) => !before.fruit)
  expect(hidden.length / hidden.filter(({ after }) => after.fruit).length).toBeCloseTo(12, -0.3)
})

test('each level counts its ticks afresh, so its ghosts first move on the second', () => {
  const levels = [levelOf('####', '#@.#', '####'), levelOf('########', '#.@   1#', '########')]
  const game = createGame({ game: 'screen', levels })
  stepUntil(game, () => game.level === 2, 'right')
  expect([1, 2].map(() => (game.step('stay'), game.view().ghosts[0].x))).toEqual([6, 5])
})
