import { describe, expect, test } from 'vitest'
import { gameInPlay, levelOf } from '../../test/games.ts'
import { playTurn } from '../bots/bot.ts'
import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { isOver } from '../core/game.ts'
import { createGame } from './setup.ts'

const RING = levelOf('#######', '#@ o  #', '# ### #', '#  .  #', '#### ##', '#1   .#', '#######')
const EMPTY_RING = levelOf('#######', '#@    #', '# ### #', '#     #', '#.#####', '#######')

/** The events and points of some turns, on given dice. */
function futureOf(position, seed) {
  const [game, dice] = [position.clone(seed), Dice.simulated(seed)]
  const events = Array.from({ length: 25 }, () => playTurn(game, MOVES[dice.below(5)]))
  return JSON.stringify([events, game.score - position.score, game.view().tiles, game.pacmanTile])
}

describe.each([
  { game: 'arcade' },
  { game: 'arcade', steering: { by: 'people', players: 2 } },
  { game: 'arcade', levels: [RING] },
  { game: 'ascii', levels: [RING] },
  { game: 'screen', levels: [RING] },
  { game: 'maze' },
  { game: 'course', levels: [RING], scenario: 3 },
  { game: 'berkeley', levels: [RING], ghosts: 'directional' },
  { game: 'capture', level: 'small', first: 'red' },
])('$game, %#', (options) => {
  test('positions with one key have one future, and are met by many ways', () => {
    const start = createGame(options)
    const futures = new Map()
    const dice = Dice.simulated(1)
    let meetings = 0
    for (let walk = 0; walk < 25; walk++) {
      const game = start.clone(walk % 3)
      for (let turn = 0; turn < (walk < 5 ? 150 : 12) && !isOver(game); turn++) {
        playTurn(game, MOVES[dice.below(5)])
        const [key, future] = [game.key(), futureOf(game, 7)]
        if (futures.has(key)) meetings++
        else futures.set(key, future)
        expect(future).toBe(futures.get(key))
      }
    }
    expect(meetings).toBeGreaterThan(20)
    expect(futures.size).toBeGreaterThan(10)
  })

  test('a key tells nothing of the dice, and asking for it changes nothing', () => {
    const game = createGame(options)
    for (const move of MOVES) playTurn(game, move)
    const untouched = game.clone()
    expect(game.clone(1).key()).toBe(game.clone(2).key())
    expect(game.key()).toBe(untouched.clone().key())
    expect([game.view(), futureOf(game, 3)]).toEqual([untouched.view(), futureOf(untouched, 3)])
  })
})

test.each(['berkeley', 'course'])('a breadth-first search of %s meets each tile once', (id) => {
  const start = createGame({ game: id, levels: [EMPTY_RING] })
  const seen = new Map([[start.key(), start]])
  for (const game of seen.values()) {
    for (const move of MOVES) {
      const next = game.clone()
      playTurn(next, move)
      if (!isOver(next) && !seen.has(next.key())) seen.set(next.key(), next)
    }
  }
  expect(seen.size).toBe(12)
})

test('in capture, the order of two moves does not matter', () => {
  const game = createGame({ game: 'capture', level: 'small' })
  const move = (from, agent) => from.successor(agent, game.legalMoves(agent)[0])
  expect(move(move(move(game, 0), 1), 3).key()).toBe(move(move(move(game, 1), 0), 3).key())
  expect(move(move(game, 0), 3).key()).not.toBe(move(move(game, 1), 3).key())
})

test('mazes that differ only in where a dot lies have different keys', () => {
  for (const game of ['berkeley', 'arcade']) {
    const [one, other] = ['#@. #', '#@ .#'].map((row) => createGame({ game, levels: [levelOf('#####', row, '#####')] }))
    expect(one.key()).not.toBe(other.key())
  }
})

test("a ghost's request is a part of the position, but not of a simulated copy's", () => {
  const game = gameInPlay({ game: 'arcade', steering: { by: 'bot' } })
  const [up, down] = ['up', 'down'].map((move) => {
    const asked = game.clone()
    asked.step([null, null, move])
    return asked
  })
  expect(up.key()).not.toBe(down.key())
  expect(up.clone(1).key()).toBe(down.clone(1).key())
})
