import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runs } from '../../test/fuzz.ts'
import { botInputs, randomInputs, stepUntil, ticksOf } from '../../test/games.ts'
import { playTurn } from '../bots/bot.ts'
import { isOver } from '../core/game.ts'
import { countTiles } from '../core/level.ts'
import { SOLO_GAMES } from './catalogue.ts'
import { createGame } from './setup.ts'

const seeds = fc.nat(0xffffffff)
const FEW = { numRuns: runs(8) }

describe.each(SOLO_GAMES.map((definition) => [definition.id, definition]))('%s', (id, definition) => {
  const choices = definition.options.map(({ key, choices }) => [
    key,
    fc.constantFrom(...choices.map(({ value }) => value)),
  ])
  const optionSets = fc.record({ game: fc.constant(id), seed: seeds, ...Object.fromEntries(choices) })
  const ticks = Math.round(60_000 / definition.tickMs)

  test('nobody is ever inside a wall, and dots are conserved', () => {
    const property = fc.property(optionSets, fc.boolean(), (options, isSkilled) => {
      const inputs = isSkilled ? botInputs(options.seed) : randomInputs(options.seed)
      for (const { before, after, events } of ticksOf(createGame(options), inputs, ticks)) {
        const under = ({ x, y }) => after.tiles[y][x] ?? ' '
        if (!' .o'.includes(under(after.pacman)) || after.ghosts.some((ghost) => '#_'.includes(under(ghost))))
          return false
        const eaten = events.filter(({ type }) => type === 'dot' || type === 'pellet').length
        if (after.level !== before.level || (eaten === 0 && after.tick % 50 !== 0)) continue
        const food = ({ tiles }) => countTiles(tiles, '.') + countTiles(tiles, 'o')
        expect(food(before) - food(after)).toBe(eaten)
        expect(after.dotsLeft).toBe(['course', 'berkeley'].includes(id) ? countTiles(after.tiles, '.') : food(after))
      }
      return true
    })
    fc.assert(property, FEW)
  })

  test('a game that is replaced by its clone on every tick plays the same to its end, or far into it', () => {
    for (const seed of [1, 2, 3]) {
      const game = createGame({ game: id, seed })
      const inputs = botInputs(seed)
      let clone = game.clone()
      while (!isOver(game) && game.tick < 4 * ticks) {
        const input = inputs(game)
        clone = clone.clone()
        const [expected, found] = [game, clone].map((it) => JSON.stringify([it.step(input), it.isTurn, it.view()]))
        if (found !== expected) expect(JSON.parse(found)).toEqual(JSON.parse(expected))
      }
      expect(game.score).toBeGreaterThan(0)
    }
  })

  test('a view is plain JSON, and never changes once returned', () => {
    const game = createGame({ game: id })
    const view = game.view()
    const text = JSON.stringify(view)
    stepUntil(game, () => game.dotsLeft < view.dotsLeft - 10, botInputs(1))
    game.view()
    expect(view).toEqual(JSON.parse(text))
  })

  test('a re-seeded clone starts in the same position, and does not follow the real dice', () => {
    const game = createGame({ game: id, seed: 3 })
    const simulated = game.clone(3)
    expect(simulated.view()).toEqual(game.view())
    const trace = (of) =>
      Array.from(ticksOf(of, botInputs(1), ticks), ({ after }) => JSON.stringify(after.ghosts)).join()
    expect(trace(simulated) === trace(game)).toBe(false)
  })

  test('turns alone carry a game to its end, after which it stays as it is', () => {
    const game = createGame({ game: id })
    const inputs = randomInputs(1, 1)
    while (!isOver(game)) playTurn(game, inputs())
    const last = game.view()
    expect(game.step('left')).toEqual([])
    expect(game.view()).toEqual(last)
    expect(game.isTurn).toBe(false)
  })

  test('nonsense is not a move', () => {
    expect(() => createGame({ game: id }).step('north')).toThrow('north is not a move')
  })
})

test.each([
  [{ game: 'pong' }, 'there is no game called "pong"'],
  [{ game: 'arcade', difficulty: 'easy' }, 'does not take the option "difficulty"'],
  [{ game: 'arcade', level: 256 }, 'level must be a whole number from 1 to 255'],
  [{ game: 'course', scenario: 5 }, 'scenario must be one of 0, 1, 2, 3, 4'],
  [{ game: 'ascii', seed: -1 }, 'seed must be'],
  [{ game: 'ascii', levels: ['#@.#'] }, 'levels must be a list of levels'],
  [{ game: 'maze', config: { lives: 0 } }, "the config's lives cannot be 0"],
  [{ game: 'maze', config: { points_per_ghost: '5' } }, "the config's points_per_ghost cannot be"],
  [{ game: 'maze', config: { levels: 3 } }, "the config's levels cannot be 3"],
  [{ game: 'ascii', levels: [] }, 'the list of levels is empty'],
  [{ game: 'maze', config: { levels: [{ width: 4, height: 9 }] } }, 'from 5 to 200'],
])('createGame refuses %j', (options, message) => {
  expect(() => createGame(options)).toThrow(message)
})
