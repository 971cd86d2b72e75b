import { describe, expect, test } from 'vitest'
import { afterPellet, place } from '../../../test/arcade.ts'
import { botInputs, gameInPlay, stepUntil, ticksOf } from '../../../test/games.ts'
import { createGame } from '../setup.ts'

const percentOf = ({ ticksPerTile }) => Math.round(128 / ticksPerTile) * 5
const pixelsBetween = (a, b) =>
  8 * (Math.abs(a.x + a.offsetX - b.x - b.offsetX) + Math.abs(a.y + a.offsetY - b.y - b.offsetY))

// Pac-Man, Pac-Man in a fright, a ghost, a frightened ghost, and a ghost in the tunnel, in percent.
describe.each([
  [1, 80, 90, 75, 50, 40],
  [2, 90, 95, 85, 55, 45],
  [4, 90, 95, 85, 55, 45],
  [5, 100, 100, 95, 60, 50],
  [20, 100, 100, 95, undefined, 50],
  [21, 90, 90, 95, undefined, 50],
])('level %i', (level, pacman, inFright, ghost, frightened, tunnel) => {
  /** Pixels in 16 frames are a fifth of the percentage. */
  const measure = (game, actorOf, input) =>
    5 *
    [...ticksOf(game, () => input, game.tick + 16)].reduce(
      (sum, { before, after }) => sum + pixelsBetween(actorOf(before), actorOf(after)),
      0,
    )
  const onBareRow = (game) => place(game, 75, 164, 'right')

  test(`Pac-Man goes at ${pacman}% and Blinky at ${ghost}%`, () => {
    expect(measure(onBareRow(gameInPlay({ level })), (view) => view.pacman, 'right')).toBe(pacman)
    expect(measure(gameInPlay({ level }), (view) => view.ghosts[0], null)).toBe(ghost)
  })

  if (frightened)
    test(`in a fright they go at ${inFright}% and ${frightened}%`, () => {
      expect(measure(onBareRow(afterPellet({ level })), (view) => view.pacman, 'right')).toBe(inFright)
      expect(measure(afterPellet({ level }), (view) => view.ghosts[0], null)).toBe(frightened)
    })

  test(`ghosts slow to ${tunnel}% in the tunnel's five outer columns, and nowhere else`, () => {
    const views = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const game = place(gameInPlay({ level, seed, lives: 5 }), 3, 140, 'left')
      return Array.from(
        ticksOf(game, () => (game.tick % (60 * seed) < 30 * seed ? 'left' : 'right'), 1500),
        ({ after }) => after,
      )
    })
    const hunters = views.flatMap(({ ghosts }) => ghosts).filter(({ target, mode }) => target && mode !== 'dead')
    const slow = hunters.filter((it) => percentOf(it) === tunnel)
    expect(slow.length).toBeGreaterThan(0)
    expect(slow).toEqual(hunters.filter(({ x, y }) => y === 17 && Math.abs(x - 13.5) > 9 && Math.abs(x - 13.5) < 14))
  })
})

const byLevel = (measure) => Array.from({ length: 22 }, (_, index) => measure(index + 1))

test('a fright lasts so many seconds on each level', () => {
  const seconds = (level) => Math.round(afterPellet({ level }).edibleTicks(0) / 60)
  expect(byLevel(seconds)).toEqual([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0, 0])
})

/** A level with so many dots left, counted down by eating one. */
function withDotsLeft(level, dotsLeft) {
  const game = gameInPlay({ level })
  game.dotsLeft = dotsLeft + 1
  stepUntil(game, () => game.dotsLeft === dotsLeft, 'left')
  return game
}

test('each level has its fruit', () => {
  const fruit = (level) =>
    Object.values(withDotsLeft(level, 244 - 70).view().fruit)
      .slice(-2)
      .join(' ')
  const runs = [
    ['100 cherry', 1],
    ['300 strawberry', 1],
    ['500 orange', 2],
    ['700 apple', 2],
    ['1000 melon', 2],
    ['2000 flagship', 2],
    ['3000 bell', 2],
    ['5000 key', 10],
  ]
  expect(byLevel(fruit)).toEqual(runs.flatMap(([name, levels]) => Array(levels).fill(name)))
})

test('Blinky speeds up at so many dots left on each level, and again at half as many', () => {
  const paceAt = (level, dotsLeft) => {
    const game = withDotsLeft(level, dotsLeft)
    game.ghosts[3].release(game)
    game.step(null)
    return percentOf(game.view().ghosts[0])
  }
  const firstStage = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120, 120]
  const gains = (level) => {
    const dots = firstStage[level - 1]
    return [dots, dots / 2 + 1, dots / 2].map((dotsLeft) => paceAt(level, dotsLeft) - paceAt(level, dots + 1))
  }
  expect(byLevel(gains)).toEqual(byLevel(() => [5, 5, 10]))
})

test('Blinky does not speed up while Clyde waits', () => {
  expect(percentOf(withDotsLeft(1, 5).view().ghosts[0])).toBe(75)
})

test('intermissions follow levels 2, 5, 9, 13 and 17', () => {
  const actAfter = (level) => {
    const game = withDotsLeft(level, 0)
    const events = [...ticksOf(game, () => null, game.tick + 240)].flatMap((tick) => tick.events)
    expect(game.level).toBe(level + 1)
    return events.filter(({ type }) => type === 'intermission').map(({ act }) => `${level}: ${act}`)
  }
  expect(byLevel(actAfter).flat()).toEqual(['2: 1', '5: 2', '9: 3', '13: 3', '17: 3'])
})

test.each([
  [4, 240],
  [5, 180],
])('on level %i, with no dot eaten, a ghost leaves every %i frames', (level, frames) => {
  const game = gameInPlay({ level })
  stepUntil(game, () => game.deaths === 1 && game.phase === 'playing')
  const waiting = () => game.view().ghosts.filter(({ mode }) => mode === 'waiting').length
  // To the left the dots are gone by now.
  expect([2, 1].map((left) => stepUntil(game, () => waiting() === left))).toEqual([frames, frames])
})

test('on level 2 only Clyde waits, for 50 dots', () => {
  const ticks = [...ticksOf(createGame({ level: 2 }), botInputs(1), 2000)]
  const eatenAtRelease = (id) => 244 - ticks.find(({ after }) => after.ghosts[id].mode !== 'waiting').after.dotsLeft
  expect([1, 2, 3].map(eatenAtRelease)).toEqual([0, 0, 50])
})
