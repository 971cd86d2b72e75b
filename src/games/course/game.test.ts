import { expect, test } from 'vitest'
import { levelOf, stepUntil, ticksOf, tileOf } from '../../../test/games.ts'
import { isOver } from '../../core/game.ts'
import { createGame } from '../setup.ts'

const gameOn = (options, ...rows) => createGame({ game: 'course', ...options, levels: [levelOf(...rows)] })

test('a dot is 10, a pellet 100 and optional, and each tile moved costs 1', () => {
  const game = gameOn({}, '########', '#o@ o..#', '########')
  stepUntil(game, isOver, 'right')
  expect(game).toMatchObject({ phase: 'won', score: 116 })
})

test('a move into a wall is a stay, but with no move he carries on until the turn opens', () => {
  const game = gameOn({}, '######', '#@...#', '###.##', '######')
  const path = ['right', 'down', null, null].map((input) => (game.step(input), tileOf(game.view().pacman)))
  expect(path).toEqual([
    [2, 1],
    [2, 1],
    [3, 1],
    [3, 2],
  ])
})

test.each([
  [0, []],
  [1, ['Jitterer 50']],
  [2, ['Jitterer 25', 'Jitterer 50']],
  [3, ['Jitterer 25', 'Runner 50', 'Chaser 75']],
  [4, ['Jitterer 25', 'Jitterer 25', 'Runner 50', 'Runner 50', 'Chaser 75']],
])('scenario %i releases %j', (scenario, expected) => {
  const game = gameOn({ scenario }, '########', '#@.#1  #', '########')
  const views = Array.from(
    ticksOf(game, () => 'stay', 80),
    ({ after }) => after,
  )
  const releases = game
    .view()
    .ghosts.map(({ name }, ghost) => `${name} ${views.find(({ ghosts }) => ghosts[ghost].mode !== 'waiting').tick}`)
  expect(releases).toEqual(expected)
})

test('a waiting ghost kills', () => {
  const game = gameOn({}, '#####', '#@1.#', '#####')
  game.step('right')
  expect(game.phase).toBe('lost')
})

test('a pellet frightens the ghosts for 25 ticks, its own included', () => {
  const touchOnTick = (tick) => {
    const game = gameOn({ scenario: 1 }, '######', '#@o1.#', '######')
    game.step('right')
    while (game.tick < tick - 1) game.step('stay')
    game.step('right')
    return game.phase
  }
  expect([touchOnTick(25), touchOnTick(26)]).toEqual(['playing', 'lost'])
})

test('each ghost pays once for a pellet, in a clone too', () => {
  let game = gameOn({ scenario: 2 }, '#######', '#@o1o.#', '#######')
  const scores = ['right', 'right', 'stay', 'right', 'left'].map((move) => {
    game = game.clone()
    game.step(move)
    return game.score
  })
  expect(scores).toEqual([99, 2098, 2098, 2197, 4196])
})

test('the chaser steps towards him on about 6 ticks in 10', () => {
  const game = gameOn({ scenario: 3 }, '#'.repeat(512), `#.@${' '.repeat(504)}3#1#2`, '#'.repeat(512))
  stepUntil(game, () => game.tick === 74 + 500, 'stay')
  expect(Math.abs(507 - game.view().ghosts[2].x - 300)).toBeLessThan(35)
})

test('without wrap the tunnels are shut, and dots behind them do not count', () => {
  const rows = ['#####', '@.#. ', '#####']
  const [open, shut] = [true, false].map((wrap) => gameOn({ wrap }, ...rows))
  expect([open.dotsLeft, shut.dotsLeft]).toEqual([2, 1])
  for (const game of [open, shut]) game.step('left')
  expect([open.pacmanX, shut.pacmanX]).toEqual([4, 0])
})

test('a level with pellets and no dots is won by its pellets', () => {
  const game = gameOn({}, '######', '#@o o#', '######')
  expect(stepUntil(game, isOver, 'right', 10)).toBe(3)
  expect(game).toMatchObject({ phase: 'won', score: 197 })
})

test('a runner keeps going until it meets a wall, and only the chaser uses tunnels', () => {
  const game = gameOn({ scenario: 3 }, '#########', '  1 2    ', '#########', '#@.######', '#########')
  const ticks = [...ticksOf(game, () => 'stay', 300)].slice(52)
  const columns = (ghost) => ticks.map(({ before, after }) => [before, after].map((view) => view.ghosts[ghost].x))
  expect([0, 1].flatMap(columns).every(([from, to]) => Math.abs(from - to) === 1)).toBe(true)
  const turnsAt = ticks.filter(({ before, after }) => before.ghosts[1].direction !== after.ghosts[1].direction)
  expect(new Set(turnsAt.map(({ before }) => before.ghosts[1].x))).toEqual(new Set([0, 8]))
})
