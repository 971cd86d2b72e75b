import { describe, expect, test } from 'vitest'
import { afterPellet, shield } from '../../../test/arcade.ts'
import { botInputs, gameInPlay, stepUntil, ticksOf, tileOf } from '../../../test/games.ts'
import { moveTowards, nearestTile } from '../../bots/navigation.ts'
import { Dice } from '../../core/dice.ts'
import { enterPhase, loseLife } from '../progress.ts'
import { createGame } from '../setup.ts'
import { wander } from './steering.ts'

const [BLINKY, PINKY, INKY, CLYDE] = [0, 1, 2, 3]
const CORNERS = [
  [25, -1],
  [2, -1],
  [27, 34],
  [0, 34],
]
const AHEAD = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }
const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' }

const sample = (options) =>
  [1, 2, 3].flatMap((seed) => [...ticksOf(createGame({ ...options, seed }), botInputs(seed), 7000)])
const SAMPLES = { 1980: sample({}), textbook: sample({ ghosts: 'textbook' }) }

function chases(set, id) {
  const views = SAMPLES[set]
    .map(({ after }) => after)
    .filter(({ ghosts }) => ghosts[id].mode === 'chase' && ghosts[id].target)
  expect(new Set(views.map(({ pacman }) => pacman.direction)).size).toBe(4)
  return views
}

/** The tile whose centre a ghost reaches next. */
function nextTile({ x, y, offsetX, offsetY, direction }) {
  const [dx, dy] = AHEAD[direction]
  const isPastCentre = offsetX * dx + offsetY * dy > 0
  return isPastCentre ? [x + dx, y + dy] : [x, y]
}

const isInTunnelOrDoor = ({ x, y }) => x < 0 || x > 27 || (x === 13 && y === 14)

describe.each([
  ['1980', 4],
  ['textbook', 2],
])('the %s ghosts', (set, lead) => {
  const ahead = ({ x, y, direction }, tiles) => {
    const [dx, dy] = set === '1980' && direction === 'up' ? [-1, -1] : AHEAD[direction]
    return [x + dx * tiles, y + dy * tiles]
  }
  const misses = (id, expected) =>
    chases(set, id).filter(
      (view) => String(expected(view) ?? tileOf(view.ghosts[id].target)) !== String(tileOf(view.ghosts[id].target)),
    )

  test('Blinky aims at Pac-Man', () => {
    expect(misses(BLINKY, ({ pacman }) => tileOf(pacman))).toEqual([])
  })

  test(`Pinky aims ${lead} tiles ahead`, () => {
    expect(misses(PINKY, ({ pacman }) => ahead(pacman, lead))).toEqual([])
  })

  test("Inky doubles the line from Blinky's next tile to two tiles ahead", () => {
    const expected = ({ pacman, ghosts: [blinky] }) => {
      if (!blinky.target || isInTunnelOrDoor(blinky)) return undefined
      return ahead(pacman, 2).map((pivot, axis) => 2 * pivot - nextTile(blinky)[axis])
    }
    expect(misses(INKY, expected)).toEqual([])
  })

  test('Clyde aims at Pac-Man from eight tiles away, and at his corner from closer', () => {
    const expected = ({ pacman, ghosts }) => {
      if (isInTunnelOrDoor(ghosts[CLYDE])) return undefined
      const [x, y] = nextTile(ghosts[CLYDE])
      return Math.hypot(x - pacman.x, y - pacman.y) >= 8 ? tileOf(pacman) : CORNERS[CLYDE]
    }
    expect(misses(CLYDE, expected)).toEqual([])
  })

  test('each scatters to its corner', () => {
    const targets = SAMPLES[set].flatMap(({ after }) =>
      after.ghosts.flatMap(({ mode, target }, id) =>
        mode === 'scatter' && target ? `${id}:${tileOf(target).join()}` : [],
      ),
    )
    expect(new Set(targets)).toEqual(new Set(CORNERS.map((corner, id) => `${id}:${corner.join()}`)))
  })

  test(`they ${set === '1980' ? 'reverse' : 'never reverse'}`, () => {
    const reverses = ({ before, after }) =>
      after.phase === 'playing' &&
      after.ghosts.some(
        (ghost, id) => ghost.target && ghost.y !== 14 && ghost.direction === BACK[before.ghosts[id].direction],
      )
    expect(SAMPLES[set].some(reverses)).toBe(set === '1980')
  })
})

test('scatter and chase swap at the frames of the level', () => {
  for (const [level, frames] of [
    [1, [420, 1620, 2040, 3240, 3540, 4740, 5040]],
    [5, [300, 1500, 1800, 3000, 3300]],
  ]) {
    const game = gameInPlay({ level })
    const start = game.tick
    const safeSpot = () => (game.pacmanX < 15 ? 'right' : 'up')
    const swaps = [...ticksOf(game, safeSpot, 6000)].filter(
      ({ before, after }) => before.ghosts[BLINKY].mode !== after.ghosts[BLINKY].mode,
    )
    expect(swaps.map(({ after }) => after.tick - start)).toEqual(frames)
  }
})

describe('the house', () => {
  const eatenAtRelease = (ticks, id) =>
    244 - ticks.find(({ after }) => after.ghosts[id].mode !== 'waiting').after.dotsLeft

  test('Pinky is out on frame 48', () => {
    expect(stepUntil(gameInPlay({}), (game) => game.view().ghosts[PINKY].target)).toBe(48)
  })

  test('on level 1, Inky leaves after 30 dots and Clyde after 60 more', () => {
    expect([INKY, CLYDE].map((id) => eatenAtRelease(SAMPLES[1980], id))).toEqual([30, 90])
  })

  test('textbook Inky and Clyde wait for 30 and 82 dots on every level, however long that takes', () => {
    const ticks = [...ticksOf(createGame({ ghosts: 'textbook', level: 4 }), botInputs(1), 4000)]
    expect([INKY, CLYDE].map((id) => eatenAtRelease(ticks, id))).toEqual([30, 82])
  })

  test('with no dot eaten, one more leaves every 240 frames', () => {
    const game = gameInPlay({})
    const lastDot = [...ticksOf(game, () => null, game.tick + 100)].findLast(({ has }) => has('dot')).after.tick
    stepUntil(game, () => game.view().ghosts[INKY].mode !== 'waiting')
    expect(game.tick - lastDot).toBeGreaterThanOrEqual(240)
    expect(game.tick - lastDot).toBeLessThanOrEqual(242)
    expect(stepUntil(game, () => game.view().ghosts[CLYDE].mode !== 'waiting')).toBe(240)
  })

  test("Clyde's own count outlives a death, and goes on once the shared counter reaches 32", () => {
    const graze = (game) => (game.isTurn ? moveTowards(game.view(), nearestTile(game.view(), '.')) : null)
    const game = shield(gameInPlay({}))
    stepUntil(game, () => game.dotsLeft === 244 - 50, graze)
    loseLife(game, game.view().pacman)
    enterPhase(game, 'dying')
    stepUntil(game, () => game.phase === 'playing')
    const isOut = () => {
      game.round.noDotFrames = 0
      return game.view().ghosts[CLYDE].mode !== 'waiting'
    }
    stepUntil(shield(game), isOut, graze)
    // He had counted 20 of his 60.
    expect(244 - 50 - game.dotsLeft).toBe(32 + 40)
  })

  test('after a death a shared counter lets Pinky go at 7 dots and Inky at 17', () => {
    const game = gameInPlay({ level: 3 })
    stepUntil(game, () => game.deaths === 1 && game.phase === 'ready')
    const eatenBefore = 244 - game.dotsLeft
    const ticks = [...ticksOf(game, botInputs(1), game.tick + 1000)]
    expect([PINKY, INKY].map((id) => eatenAtRelease(ticks, id) - eatenBefore)).toEqual([7, 17])
  })
})

describe('fright', () => {
  const ticks = SAMPLES[1980]

  test('it lasts as the level says, and flashes five times at the end', () => {
    const game = createGame({})
    const route = () =>
      game.pacmanY === 26 && game.pacmanX > 6
        ? 'left'
        : game.pacmanY > 23 && game.pacmanX === 6
          ? 'up'
          : game.pacmanX > 1
            ? 'left'
            : 'down'
    stepUntil(game, () => game.view().ghosts[CLYDE].frightenedTicks > 0, route)
    const fright = [...ticksOf(game, () => null, game.tick + 600)].filter(
      ({ before, after }) => before.ghosts[CLYDE].frightenedTicks > 0 && after.phase === 'playing',
    )
    expect(Math.abs(fright.length - 360)).toBeLessThanOrEqual(1)
    expect(
      fright.filter(({ before, after }) => after.ghosts[CLYDE].flashing && !before.ghosts[CLYDE].flashing),
    ).toHaveLength(5)
  })

  test('ghosts are worth 200, 400, 800 and 1600, starting again with each pellet', () => {
    let expected = 0
    const seen = new Set()
    for (const event of ticks.flatMap(({ events }) => events)) {
      if (event.type === 'pellet') expected = 200
      if (event.type !== 'ghost-eaten') continue
      expect(event.points).toBe(expected)
      seen.add(expected)
      expected *= 2
    }
    expect(seen.size).toBeGreaterThanOrEqual(3)
  })

  test('eating one freezes Pac-Man for 55 to 60 frames; its eyes then go home and revive, not blue', () => {
    const meals = ticks.flatMap(({ events }, index) =>
      events.filter(({ type }) => type === 'ghost-eaten').map(({ ghost }) => [index, ghost]),
    )
    expect(meals.length).toBeGreaterThan(5)
    for (const [index, ghost] of meals.slice(0, 6)) {
      const later = ticks.slice(index).map(({ after }) => after)
      const frozen = later.findIndex(({ phase }) => phase !== 'frozen')
      expect(frozen).toBeGreaterThanOrEqual(55)
      expect(frozen).toBeLessThanOrEqual(60)
      expect(later[frozen].pacman).toEqual(later[0].pacman)
      const revived = later.find(({ ghosts }) => ghosts[ghost].mode !== 'dead')
      if (revived.phase === 'ready') continue
      expect(revived.tiles[revived.ghosts[ghost].y][revived.ghosts[ghost].x]).toBe('h')
      expect(revived.ghosts[ghost].frightenedTicks).toBe(0)
    }
  })

  test('a pellet turns a ghost back at its next tile centre', () => {
    const game = afterPellet({})
    const { direction } = game.view().ghosts[BLINKY]
    expect(stepUntil(game, () => game.view().ghosts[BLINKY].direction !== direction)).toBeLessThanOrEqual(14)
    expect(game.view().ghosts[BLINKY].direction).toBe(BACK[direction])
  })

  test('a frightened ghost draws up, left, down and right 16, 30, 29 and 25 times in 100', () => {
    const dice = Dice.real(1)
    const counts = [0, 0, 0, 0]
    for (let draw = 0; draw < 100_000; draw++) counts[wander(dice, 0b1111)]++
    expect(counts.map((count) => Math.round(count / 1000))).toEqual([16, 30, 29, 25])
  })

  test('a ghost just left of him or below is eaten from the next tile too', () => {
    const gaps = ticks.flatMap(({ after: { pacman, ghosts }, events }) =>
      events.flatMap(({ type, ghost }) =>
        type === 'ghost-eaten' ? `${ghosts[ghost].x - pacman.x},${ghosts[ghost].y - pacman.y}` : [],
      ),
    )
    expect(new Set(gaps)).toEqual(new Set(['0,0', '-1,0', '0,1']))
  })

  test('Blinky comes straight out again', () => {
    const modes = ticks.map(({ after }) => after.ghosts[BLINKY].mode)
    expect([modes.includes('dead'), modes.includes('waiting')]).toEqual([true, false])
  })

  test('it ends early once every ghost has revived', () => {
    const game = shield(afterPellet({}))
    for (const ghost of game.ghosts) {
      ghost.beEaten(game)
      ghost.becomeEyes(game)
    }
    expect(stepUntil(game, () => game.round.frightHalfTicks === 0)).toBeLessThan(300)
    expect(game.view().ghosts.map(({ mode }) => mode)).not.toContain('dead')
  })

  test('from level 19 a pellet turns nobody blue', () => {
    const late = [...ticksOf(createGame({ level: 19, lives: 5 }), botInputs(1), 6000)]
    expect(late.some(({ has }) => has('pellet'))).toBe(true)
    expect(late.some(({ after }) => after.ghosts.some(({ frightenedTicks }) => frightenedTicks > 0))).toBe(false)
  })
})

test('Blinky speeds up at 20 and 10 dots left on level 1, but not among textbook ghosts', () => {
  const paces = (set, least, most) => {
    const views = SAMPLES[set]
      .map(({ after }) => after)
      .filter((view) => view.level === 1 && view.lives >= 3 && view.dotsLeft >= least && view.dotsLeft <= most)
    const hunting = views
      .map(({ ghosts }) => ghosts[BLINKY])
      .filter(({ target, mode, y }) => target && mode !== 'dead' && y !== 17)
    return [...new Set(hunting.map(({ ticksPerTile }) => Math.round(640 / ticksPerTile)))]
  }
  expect([paces(1980, 21, 244), paces(1980, 11, 20), paces(1980, 1, 10), paces('textbook', 1, 244)]).toEqual([
    [75],
    [80],
    [85],
    [75],
  ])
})

test.each([
  ['1980', []],
  ['textbook', ['12,26', '15,26']],
])('hunting %s ghosts turn up from these of the four no-up tiles: %j', (set, expected) => {
  // A turn that was planned in a fright is still taken just after it.
  const isCalm = (_, index) => SAMPLES[set][index - 20]?.after.ghosts.every((ghost) => ghost.frightenedTicks === 0)
  const turns = SAMPLES[set].filter(isCalm).flatMap(({ before, after }) =>
    after.ghosts.filter((ghost, id) => {
      const isHunting = ghost.mode === 'chase' || ghost.mode === 'scatter'
      const wasSideways = ['left', 'right'].includes(before.ghosts[id].direction)
      return (
        isHunting && wasSideways && ghost.direction === 'up' && [12, 15].includes(ghost.x) && [14, 26].includes(ghost.y)
      )
    }),
  )
  expect(new Set(turns.map((ghost) => tileOf(ghost).join()))).toEqual(new Set(expected))
})

test('a waiting ghost bobs four pixels each way, at a pixel every other frame', () => {
  const game = gameInPlay({})
  const heights = Array.from(
    ticksOf(game, () => 'right', game.tick + 32),
    ({ after }) => after.ghosts[CLYDE],
  )
    .filter((_, frame) => frame % 2 === 1)
    .map(({ y, offsetY }) => (y + offsetY - 17) * 8)
  expect(heights).toEqual([-1, -2, -3, -4, -3, -2, -1, 0, 1, 2, 3, 4, 3, 2, 1, 0])
})

test('scatter and chase stand still during a fright', () => {
  const first = SAMPLES[1980].filter(
    ({ after }, index) => after.tick === index + 1 && after.level === 1 && after.lives === 3,
  )
  const counted = first.filter(({ before, after }) => before.phase === 'playing' && after.phase === 'playing')
  const pellet = counted.findIndex(({ has }) => has('pellet'))
  const swaps = counted.flatMap(({ before, after }, frame) =>
    before.ghosts[PINKY].mode + after.ghosts[PINKY].mode === 'chasescatter' ? frame : [],
  )
  expect(pellet).toBeLessThan(1620)
  expect(swaps[0]).toBeGreaterThanOrEqual(1620 + 355)
})
