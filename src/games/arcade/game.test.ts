import { expect, test } from 'vitest'
import { afterPellet, place } from '../../../test/arcade.ts'
import { botInputs, gameInPlay, stepUntil, ticksOf } from '../../../test/games.ts'
import { countTiles } from '../../core/level.ts'
import { createGame } from '../setup.ts'
import { LAST_LEVEL, rulesOfLevel } from './levels.ts'

const pixelOf = ({ x, y, offsetX, offsetY }) => [(x + offsetX) * 8 + 3, (y + offsetY) * 8 + 4]
const TICKS = [...ticksOf(createGame({ lives: 5 }), botInputs(1), 16_000)]

test('the maze has 36 rows, 240 dots and 4 pellets', () => {
  const { tiles, dotsLeft } = createGame().view()
  expect([tiles.length, countTiles(tiles, '.'), countTiles(tiles, 'o'), dotsLeft]).toEqual([36, 240, 4, 244])
})

test('all the dots, fruit and ghosts of 255 levels add up to 3,326,600 points', () => {
  const levels = Array.from({ length: LAST_LEVEL }, (_, index) => rulesOfLevel(index + 1))
  const points = levels.map(
    ({ fruitPoints, frightHalfTicks }) => 2600 + 2 * fruitPoints + (frightHalfTicks > 1 ? 12_000 : 0),
  )
  expect(points.reduce((sum, level) => sum + level)).toBe(3_326_600)
})

test('a game opens with 258 frames, a death takes 220, and a later READY up to 120', () => {
  const game = createGame()
  expect(stepUntil(game, () => game.phase === 'playing')).toBe(258)
  stepUntil(game, () => game.phase === 'dying')
  const frames = ['ready', 'playing'].map((phase) => stepUntil(game, () => game.phase === phase))
  expect([frames[0], game.tick % 6, Math.ceil(frames[1] / 6), game.lives]).toEqual([220, 0, 20, 2])
})

test('skipping a pause leaves the game that steps would, on its last tick', () => {
  const skipped = new Set()
  for (const level of [1, 2]) {
    const game = gameInPlay({ level })
    const inputs = botInputs(level)
    for (let tick = 0; tick < 12_000 && game.phase !== 'lost'; tick++) {
      const [skipping, stepping] = [game.clone(), game.clone()]
      skipping.skipPause()
      if (skipping.tick > game.tick && tick % 50 === 0) {
        while (stepping.tick < skipping.tick) expect(stepping.step(null)).toEqual([])
        expect([skipping.view(), skipping.key()]).toEqual([stepping.view(), stepping.key()])
        skipping.step(null)
        expect(skipping.phase).not.toBe(game.phase)
        skipped.add(game.phase)
      }
      game.step(tick < 7000 ? inputs(game) : null)
    }
  }
  expect(skipped).toEqual(new Set(['ready', 'dying', 'cleared']))
})

test('a turn pressed early waits for its opening, and cuts the corner', () => {
  const game = gameInPlay({})
  game.step('left')
  stepUntil(game, () => game.pacmanX === 11)
  game.step('down')
  stepUntil(game, () => game.view().pacman.direction === 'down')
  // The centre of column 9 is pixel 75: he is already going down before he gets there.
  expect(pixelOf(game.view().pacman)).toEqual([78, 213])
})

test('releasing the stick withdraws a turn, but only a wall stops him', () => {
  const game = gameInPlay({})
  stepUntil(game, () => game.pacmanX === 11)
  game.step('down')
  game.step('stay')
  for (let frame = 0; frame < 100; frame++) game.step(null)
  expect(pixelOf(game.view().pacman)).toEqual([51, 212])
  stepUntil(game, () => game.isTurn)
  game.step(null)
  expect(stepUntil(game, () => game.isTurn)).toBe(11)
})

test('fruit shows at 70 and 170 eaten, for 541 to 600 frames unless he eats it', () => {
  const shown = TICKS.filter(({ before, after }) => after.level === 1 && after.fruit && !before.fruit)
  expect(shown.map(({ after }) => [244 - after.dotsLeft, after.fruit.points])).toEqual([
    [70, 100],
    [170, 100],
  ])

  const game = createGame()
  stepUntil(game, () => game.view().fruit, botInputs(1))
  const shy = botInputs(1)
  const frames = stepUntil(
    game,
    () => !game.view().fruit,
    () =>
      game.pacmanY === 20 && Math.abs(game.pacmanX - 13.5) < 4 ? (game.pacmanX < 14 ? 'left' : 'right') : shy(game),
  )
  expect(frames).toBeGreaterThan(540)
  expect(frames).toBeLessThanOrEqual(600)
})

test('one extra life comes at 10,000 points', () => {
  const bonuses = TICKS.filter(({ has }) => has('extra-life'))
  expect(bonuses).toHaveLength(1)
  const [{ before, after }] = bonuses
  expect([before.score < 10_000, after.score >= 10_000, after.lives - before.lives]).toEqual([true, true, 1])
})

test('the first intermission follows level 2, and the row of fruit grows', () => {
  const { before, after, events } = TICKS.find(({ has }) => has('intermission'))
  expect([before.level, after.level, after.dotsLeft, events]).toEqual([2, 3, 244, [{ type: 'intermission', act: 1 }]])
  expect(after.fruitRow).toEqual(['cherry', 'strawberry', 'orange'])
})

test('clearing level 255 wins', () => {
  const game = createGame({ level: 255 })
  stepUntil(game, () => game.phase === 'won', botInputs(1, 'search'))
  expect(game).toMatchObject({ level: 255, dotsLeft: 0 })
})

test('a hit in the frame of the last dot does not count', () => {
  const outcomeWith = (dotsLeft) => {
    const game = gameInPlay({ level: 5 })
    // Blinky starts just above the house, and the stick is due in the frame's first half-tick.
    place(game, 112, 116, 'left').pacman.normalCursor = 1
    game.dots = { eat: () => 1 }
    game.dotsLeft = dotsLeft
    game.step('left')
    game.step(null)
    return [game.phase, game.deaths]
  }
  expect([outcomeWith(2), outcomeWith(1)]).toEqual([
    ['dying', 1],
    ['cleared', 0],
  ])
})

test('he rests a frame for a dot, and three and a half for a pellet', () => {
  const framesForTile = (game) => {
    const { pacmanTile } = game
    return stepUntil(game, () => game.pacmanTile !== pacmanTile)
  }
  const game = gameInPlay({})
  stepUntil(game, () => game.dotsLeft < 243)
  expect(framesForTile(game)).toBe(8 + 1)
  const resting = afterPellet({ level: 19 })
  // The rest is followed by an idle half-tick of his speed's cycle.
  const before = pixelOf(resting.view().pacman).join()
  expect(stepUntil(resting, () => pixelOf(resting.view().pacman).join() !== before)).toBe(5)
})

test("the ghosts' dice start again with each life", () => {
  const game = afterPellet({})
  stepUntil(game, () => game.phase === 'ready')
  const rollsOf = ({ dice }) => Array.from({ length: 8 }, () => dice.below(100))
  expect(game.rolls).toBeGreaterThan(0)
  expect(rollsOf(game)).toEqual(rollsOf(createGame()))
})

test('a death takes the fruit away', () => {
  const game = createGame()
  stepUntil(game, () => game.view().fruit, botInputs(1))
  game.round.fruitSeconds = 1000
  stepUntil(game, () => game.phase === 'ready', 'up')
  expect(game.view().fruit).toBeNull()
})
