import { expect, test } from 'vitest'
import { gameInPlay, levelOf, stepUntil } from '../../test/games.ts'
import { dangerBot } from '../bots/danger/bot.ts'
import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { hashText } from '../core/text.ts'
import { SOLO_GAMES } from '../games/catalogue.ts'
import { createGame } from '../games/setup.ts'
import { createBatch } from './batch.ts'
import { Episode } from './episode.ts'
import { Observer, planesOf } from './observer.ts'
import { PLANES } from './planes.ts'
import { Task } from './task.ts'

/** Each plane's cells that are not 0, as [x, y, value]. */
function cellsOf(game, size = [game.board.rows, game.board.columns]) {
  const planes = planesOf(game, size)
  const area = size[0] * size[1]
  const cellsIn = (plane) =>
    [...planes.subarray(plane * area, (plane + 1) * area)].flatMap((value, cell) =>
      value ? [[cell % size[1], Math.floor(cell / size[1]), value]] : [],
    )
  return Object.fromEntries(PLANES.map((name, plane) => [name, cellsIn(plane)]))
}

test('the planes show a level, padded to their size', () => {
  const game = createGame({ game: 'course', scenario: 1, wrap: false, levels: [levelOf('@o.#', '#..1')] })
  expect(cellsOf(game).ghost).toEqual([[3, 1, 223]])
  game.step('right')
  expect(JSON.stringify(cellsOf(game, [2, 5]))).toBe(
    JSON.stringify({
      wall: [
        [3, 0, 255],
        [4, 0, 63],
        [0, 1, 255],
        [4, 1, 63],
      ],
      food: [
        [2, 0, 127],
        [1, 1, 127],
        [2, 1, 127],
      ],
      pacman: [[1, 0, 255]],
      ghost: [],
      frightened: [[3, 1, 245]],
      heading: [
        [1, 0, 255],
        [3, 1, 127],
      ],
      status: [
        [0, 0, 1],
        [1, 0, 1],
      ],
    }),
  )
})

test("the arcade's planes have its hidden tunnel, its house and each ghost's colour", () => {
  const game = gameInPlay({ game: 'arcade', level: 3 })
  const { wall, ghost, pacman, status } = cellsOf(game)
  const view = game.view()
  expect(pacman).toEqual([[view.pacman.x + 2, view.pacman.y, 255]])
  expect(new Set(ghost)).toEqual(new Set(view.ghosts.map(({ x, y }, index) => [x + 2, y, 255 - 32 * index])))
  expect(wall.filter(([x]) => x === 0 || x === 31)).toHaveLength(2 * (view.tiles.length - 1))
  expect(new Set(wall.map(([, , value]) => value))).toEqual(new Set([255, 191, 127, 63]))
  expect(status.map(([, , value]) => value)).toEqual([3, 3])
})

test('a clock shows in whole seconds', () => {
  const game = gameInPlay({ game: 'maze' })
  expect(cellsOf(game).status.at(-1)).toEqual([2, 0, 90])
  stepUntil(game, () => game.view().timeLeft === 89 * 60)
  expect(cellsOf(game).status.at(-1)).toEqual([2, 0, 89])
})

const NARROW = [levelOf('@.', '..', '.o', '##', '1 '), levelOf('..o.@.1', '.#.#.#.', '.......')]

test.each([
  ...SOLO_GAMES.map(({ id }) => ({ game: id })),
  ...SOLO_GAMES.filter(({ builtInLevels }) => builtInLevels).map(({ id }) => ({ game: id, levels: NARROW })),
  { game: 'arcade', mazes: 'generated', size: [40, 40] },
  { game: 'maze', config: { invincibility_cheat: true } },
])('step after step, a batch shows what a fresh drawing of the View does: $game %#', (options) => {
  const batch = createBatch(options)
  const task = new Task({ ...options, size: undefined })
  const dice = Dice.real(1)
  const bot = dangerBot()({ seed: 1 })
  let episode = Episode.first(task, 1)
  let { observations } = batch.reset(1)
  for (let step = 0; step < 1500; step++) {
    if (!Buffer.from(observations).equals(planesOf(episode.game, batch.shape.slice(1))))
      expect.fail(`step ${step} differs`)
    const isAstray = episode.isOver || step % 300 > 260
    const action = isAstray ? dice.below(5) : MOVES.indexOf(bot.move({ view: episode.game.view() }))
    observations = batch.step([action]).observations
    if (episode.isOver) episode = episode.next()
    else episode.step(action)
  }
  expect(batch.view()).toEqual(episode.game.view())
})

test('the pixels draw a tile in four by four, with bars for the status beneath', () => {
  const batch = createBatch({ game: 'course', scenario: 1, levels: [levelOf('#@.o1#')], observation: 'pixels' })
  const { observations } = batch.reset(1)
  const SHADES = { 0: ' ', 85: '#', 160: '.', 223: 'G', 255: '@' }
  const rowOf = (_, y) => [...observations.subarray(36 * y, 36 * y + 24)].map((grey) => SHADES[grey]).join('')
  expect(batch.shape).toEqual([1, 36, 36])
  expect(Array.from({ length: 7 }, rowOf)).toEqual([
    '####@@@      ..  GGG####',
    '#### @@@ .. ....G  G####',
    '#### @@@ .. ....G  G####',
    '####@@@      ..  GGG####',
    '@                       ',
    '@                       ',
    '                        ',
  ])
})

test.each([
  { game: 'arcade' },
  { game: 'screen' },
  { game: 'berkeley', team: 'all' },
  { game: 'capture', team: 'all' },
])('step after step, the pixels are what a bot would be given: %j', (options) => {
  const batch = createBatch({ ...options, observation: 'pixels' })
  const task = new Task(options)
  const observer = new Observer(task.setups, { observation: 'pixels' })
  const dice = Dice.real(1)
  let episode = Episode.first(task, 1)
  let { observations } = batch.reset(1)
  for (let step = 0; step < 300; step++) {
    const { game, seat } = episode
    if (!Buffer.from(observations).equals(observer.observe(game.seenBy(seat), seat)))
      expect.fail(`step ${step} differs`)
    const action = dice.below(5)
    observations = batch.step([action]).observations
    if (episode.isOver) episode = episode.next()
    else episode.step(action)
  }
})

test.each([
  [{ game: 'arcade' }, 'bcb4493f'],
  [{ game: 'course' }, 'acb80925'],
  [{ game: 'arcade', observation: 'pixels' }, '1db3fe4c'],
  [{ game: 'arcade', observation: 'state' }, '7068d317'],
  [{ game: 'course', observation: 'state' }, '92b47e73'],
  [{ game: 'capture', level: 'small', team: 'all' }, '41859a50'],
])('trained policies rely on the episodes and observations of %j staying as they are', (options, hash) => {
  const batch = createBatch({ ...options, count: 2 })
  const dice = Dice.real(1)
  batch.reset(1)
  const steps = Array.from({ length: 600 }, () => batch.step([dice.below(5), dice.below(5)]))
  const seen = steps.filter((_, step) => step % 50 === 0).map(({ observations, seeds }) => [observations, seeds])
  expect(hashText(seen.join())).toBe(hash)
})
