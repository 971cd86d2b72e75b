import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Game, isOver } from '../../core/game.ts'
import { buildLevel } from '../../core/level.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import type { GameOptions } from '../../games/game-options.ts'
import { createGame } from '../../games/setup.ts'
import { playTurn, turnOf } from '../bot.ts'
import { localPilot } from '../pilot.ts'
import { Referee } from '../referee.ts'
import { dangerBot } from './bot.ts'
import { DANGER_MEASURES, dangerHeat } from './map.ts'

const levelsOf = (rows: string[]) => [buildLevel('test', rows).level]

function outcomeOf(game: Game, bot = dangerBot()) {
  const pilot = localPilot(bot, { seed: 0 })
  const referee = new Referee({ maxTicks: 1e6, idleTicks: 3000, stopAfter: 1 }, game)
  for (;;) {
    const stop = referee.stopOf(game)
    if (stop) return stop.outcome
    game.step(pilot.next(game, 0) as null)
  }
}

function winsOf(options: GameOptions, games: number, bot = dangerBot()) {
  const outcomes = Array.from({ length: games }, (_, seed) => outcomeOf(createGame({ ...options, seed }), bot))
  return outcomes.filter((outcome) => outcome === 'won').length
}

function thoughtsIn(game: Game) {
  const bot = dangerBot()({ seed: 0 })
  expect(bot.thoughts()).toBeNull()
  const move = bot.move(turnOf(game))
  expect(bot.thoughts().move).toBe(move)
  return bot.thoughts()
}

test.each(['course', 'ascii', 'arcade', 'screen', 'maze'])('it clears the first level of %s', (game) => {
  expect(winsOf({ game }, 40)).toBeGreaterThanOrEqual(36)
})

test.each(DANGER_MEASURES)('it plays well by the %s measure', (measure) => {
  expect(winsOf({ game: 'ascii' }, 20, dangerBot(measure))).toBeGreaterThanOrEqual(17)
})

test('it passes up a dot in a dead end that a ghost would close, and says why', () => {
  const rows = ['###########', '#         #', '# ####### #', '#   1 @  .#', '######.####', '######.####', '###########']
  const { mode, move, directions } = thoughtsIn(createGame({ game: 'ascii', levels: levelsOf(rows) }))
  expect({ mode, move }).toEqual({ mode: 'panic', move: 'right' })
  const [left, down, right] = directions
  expect(down.terms.food).toBeGreaterThan(right.terms.food)
  expect(down.terms.traps).toBeLessThan(right.terms.traps)
  expect(left.terms.safety).toBeLessThan(0)
  expect(right.terms.safety).toBeGreaterThan(0)
  for (const { score, terms } of directions) expect(Object.values(terms).reduce((a, b) => a + b)).toBeCloseTo(score)
})

test('it hunts with fresh power, and backs away as the power runs out', () => {
  const game = createGame({ game: 'course', scenario: 1, levels: levelsOf(['#..     @o  1#']) })
  playTurn(game, 'right')
  expect(thoughtsIn(game)).toMatchObject({ mode: 'powered', move: 'right' })
  playTurn(game, 'right')
  playTurn(game, 'right')
  while (game.view().ghosts[0].frightenedTicks > 1) playTurn(game, 'stay')
  expect(thoughtsIn(game)).toMatchObject({ mode: 'powered', move: 'left' })
})

test('it stays when every way is fatal', () => {
  const game = createGame({ game: 'course', scenario: 2, levels: levelsOf(['#.1@2.#']) })
  expect(thoughtsIn(game).move).toBe('stay')
})

test('it finds a dot at the far end of the largest level', () => {
  const rows = Array.from({ length: 512 }, () => ' '.repeat(512))
  rows[0] = '@'.padEnd(512)
  rows[300] = '1'.padEnd(512)
  rows[511] = '.'.padStart(512)
  const game = createGame({ game: 'course', scenario: 2, wrap: false, levels: levelsOf(rows) })
  expect(outcomeOf(game)).toBe('won')
  expect(game.tick).toBeLessThan(1100)
})

test('on any small level, from any moment, it plays to an end', () => {
  const row = fc.string({ unit: fc.constantFrom(...'###...   o1'.split('')), minLength: 7, maxLength: 7 })
  const check = (id: string, rows: string[], idleTicks: number) => {
    const game = createGame({ game: id, levels: levelsOf([`@.${rows[0].slice(2)}`, ...rows.slice(1)]) })
    while (game.tick < idleTicks && !isOver(game)) game.step('up')
    expect(outcomeOf(game)).not.toBe('unfinished')
  }
  const rows = fc.array(row, { minLength: 1, maxLength: 7 })
  fc.assert(fc.property(fc.constantFrom('course', 'ascii', 'screen'), rows, fc.nat(30), check), {
    seed: 1,
    numRuns: 300,
  })
})

test('heat falls off by maze distance, and each measure treats two ghosts in its own way', () => {
  const view = createGame({ game: 'screen', levels: levelsOf(['#1     2# @.']) }).view()
  const [min, sum, product] = DANGER_MEASURES.map((measure) => dangerHeat(view, measure))
  for (const heat of [min, sum, product]) {
    expect(heat).toHaveLength(12)
    expect([heat[0], heat[1], heat[9]]).toEqual([0, 1, 0])
    expect(heat[3]).toBeLessThan(heat[2])
  }
  expect(sum[4]).toBeCloseTo(2 * min[4])
  expect(product[4]).toBeCloseTo(1 - (1 - Math.sqrt(min[4])) ** 2)
})

test('it plays the same moves while other games go on beside it', () => {
  const newPlayer = ({ id }) => {
    const game = createGame({ game: id })
    const bot = dangerBot()({ seed: 0 })
    return () => {
      const move = bot.move(turnOf(game))
      playTurn(game, move)
      return move
    }
  }
  const alone = SOLO_GAMES.map(newPlayer).map((play) => Array.from({ length: 300 }, play))
  const players = SOLO_GAMES.map(newPlayer)
  const rounds = Array.from({ length: 300 }, () => players.map((play) => play()))
  expect(players.map((_, index) => rounds.map((moves) => moves[index]))).toEqual(alone)
})
