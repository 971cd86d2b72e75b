import { expect, test } from 'vitest'
import { levelOf } from '../../test/games.ts'
import { playTurn } from '../bots/bot.ts'
import { dangerBot } from '../bots/danger/bot.ts'
import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { isOver } from '../core/game.ts'
import { GAMES } from '../games/catalogue.ts'
import { resolveSetup, startGame } from '../games/setup.ts'
import { createBatch } from './batch.ts'
import { Observer } from './observer.ts'
import { SparseBatch } from './sparse-batch.ts'

const STATE = { observation: 'state' }
const RING = [levelOf('#######', '#@.o  #', '# ### #', '#  .  #', '# ### #', '#    1#', '#######')]
const HOUSE = [levelOf('#########', '#@.o   .#', '# ##=## #', '# #1 2# #', '# ##### #', '#   .   #', '#########')]
const textOf = ({ buffer }) => Buffer.from(buffer).toString('latin1')

/**
 * Wanders, and counts the times that a state comes again by another history. Each time, both games play on with the
 * same moves and dice, and it counts those in which they part.
 */
function meetings(options, observation, walks, steps) {
  const setup = resolveSetup(options)
  const observer = new Observer([setup], { observation })
  const dice = Dice.real(1)
  const known = new Map()
  const counts = { met: 0, parted: 0 }
  const futureOf = (from, moves) => {
    const game = from.clone(1)
    return moves
      .map((move) => [JSON.stringify(playTurn(game, move)), game.score - from.score, textOf(observer.observe(game, 0))])
      .join()
  }
  for (let walk = 0; walk < walks; walk++) {
    const game = startGame({ ...setup, seed: walk })
    while (!game.isTurn) game.step(null)
    for (let step = 0, history = ''; step < steps && !isOver(game); step++) {
      const key = textOf(observer.observe(game, 0))
      const other = known.get(key)
      if (!other) known.set(key, { game: game.clone(), history })
      else if (other.history !== history && counts.met < 100 && step > steps / 8) {
        const moves = Array.from({ length: 8 }, () => MOVES[dice.below(4)])
        counts.met++
        counts.parted += Number(futureOf(game, moves) !== futureOf(other.game, moves))
      }
      const move = dice.below(5)
      history += move
      playTurn(game, MOVES[move])
    }
  }
  return counts
}

test.each([
  [{ game: 'arcade', level: 21 }, 60, 25],
  [{ game: 'arcade', levels: HOUSE }, 60, 30],
  [{ game: 'ascii', levels: RING }, 200, 30],
  [{ game: 'screen', levels: RING }, 250, 6],
  [{ game: 'maze' }, 60, 8],
  [{ game: 'course', levels: RING, scenario: 3 }, 80, 90],
  [{ game: 'berkeley', levels: RING }, 200, 60],
])('equal states have the same future, given the same dice: %# $game', (options, walks, steps) => {
  const { met, parted } = meetings(options, 'state', walks, steps)
  expect(met).toBeGreaterThan(20)
  expect(parted).toBe(0)
})

test('equal planes do not', () => {
  expect(meetings({ game: 'arcade', level: 21 }, 'planes', 20, 25).parted).toBeGreaterThan(0)
})

test.each([
  ...GAMES.map(({ id }) => ({ game: id })),
  { game: 'arcade', mazes: 'generated', level: 3 },
  { game: 'berkeley', level: ['tiny', 'medium'] },
])('step after step, a state is named, lies from 0 to 1, and is what a bot would be given: %j', (options) => {
  const batch = new SparseBatch({ ...options, ...STATE, sticky: 0, ...(options.game === 'capture' && { team: 'all' }) })
  const { observer, strokes, columns } = batch
  const [dice, bot] = [Dice.real(1), dangerBot()({ seed: 1 })]
  expect(new Set(observer.format.names).size).toBe(observer.format.shape[0])
  batch.reset([1])
  for (let step = 0; step < 500; step++) {
    const state = strokes.paint()
    const seat = columns.agents[0]
    if (!state.every((value) => value >= 0 && value <= 1)) expect.fail(`step ${step} is out of bounds`)
    if (textOf(state) !== textOf(observer.observe(batch.episodes[0].game.seenBy(seat), seat)))
      expect.fail(`step ${step}`)
    const isAstray = options.game === 'capture' || batch.hasEnded || step % 100 > 90
    batch.step([isAstray ? dice.below(5) : MOVES.indexOf(bot.move({ view: batch.view(0) }))])
  }
})

test('on one maze only its food has entries, and with a size the state fits any maze', () => {
  const lengthOf = (options) => createBatch({ game: 'berkeley', ...STATE, ...options }).shape[0]
  expect(lengthOf({ levels: RING })).toBe(3 + 8 + 5)
  expect(lengthOf({ levels: RING, size: [13, 25] })).toBe(lengthOf({ level: ['tiny', 'medium'] }))
})

test('a state tells the move that would stick, and mazes that differ only in their starts', () => {
  const levels = [levelOf('#@. 1 #'), levelOf('#@.  1#')]
  const batch = new SparseBatch({ game: 'ascii', levels, suite: true, count: 2, sticky: 0.5, ...STATE })
  const valuesOf = (name) => {
    const [state, { names }] = [batch.strokes.paint(), batch.observer.format]
    return [0, 1].map((game) => state[game * names.length + names.indexOf(name)])
  }
  batch.reset([1, 1], [0, 1])
  expect(valuesOf('variant')).toEqual([0, 0.5])
  batch.step([0, 2])
  expect(valuesOf('last move')).toEqual([0, 0.5])
})
