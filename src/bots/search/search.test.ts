import { describe, expect, test } from 'vitest'
import { LEFT, NONE } from '../../core/direction.ts'
import { isOver } from '../../core/game.ts'
import { buildLevel } from '../../core/level.ts'
import { createGame } from '../../games/setup.ts'
import { playTurn, turnOf } from '../bot.ts'
import { searchBot } from './search.ts'
import { TURN_BUDGET } from './simulator.ts'
import { survey } from './surroundings.ts'

const levelOf = (rows) => [buildLevel('test', rows).level]
const isCleared = (game) => game.dotsLeft === 0

/** Plays until the game is over or `isDone`, and returns the moves and the events. */
function play(game, isDone = isCleared, bot = searchBot({ seed: 1 })) {
  const moves = []
  const events = []
  while (!game.isTurn) game.step()
  while (!isOver(game) && !isDone(game, moves.length) && moves.length < 5000) {
    moves.push(bot.move(turnOf(game)))
    events.push(...playTurn(game, moves.at(-1)))
  }
  return { moves, count: (type) => events.filter((event) => event.type === type).length }
}

const forTurns = (turns) => (_, played) => played === turns
const untilAfter = (level) => (game) => game.level > level

test.each(['ascii', 'screen', 'course', 'maze', 'berkeley'])('clears the first level of %s without a death', (id) => {
  const game = createGame({ game: id })
  expect(play(game, untilAfter(1)).count('level-cleared')).toBe(1)
  expect(game.deaths).toBe(0)
})

describe('in the arcade', () => {
  test('takes every dot and both keys of a level with no fright', () => {
    const game = createGame({ level: 21 })
    play(game, untilAfter(21))
    expect([game.score, game.deaths]).toEqual([2600 + 2 * 5000, 0])
  })

  test('eats all four ghosts on its first pellet, with one second to do it in', () => {
    const game = createGame({ level: 9 })
    const bot = searchBot({ seed: 1 })
    const isFright = () => game.view().ghosts.some((ghost) => ghost.frightenedTicks > 0)
    play(game, isFright, bot)
    expect(play(game, () => !isFright(), bot).count('ghost-eaten')).toBe(4)
  })

  test('takes over from a player who has lost a life', () => {
    const game = createGame({ level: 21, ghosts: 'textbook' })
    while (game.deaths === 0 || game.phase !== 'playing') game.step('left')
    for (let tick = 0; tick < 45; tick++) game.step('right')
    expect(play(game, untilAfter(21)).count('level-cleared')).toBe(1)
    expect(game.deaths).toBe(1)
  })

  test('plans again when another move is made than its own, and after a rewind', () => {
    const bot = searchBot({ seed: 1 })
    const game = createGame({ level: 21 })
    play(game, forTurns(20), bot)
    const earlier = game.clone()
    for (const move of ['up', 'right', 'down', 'left']) playTurn(game, move)
    for (const resumed of [game, earlier]) {
      expect(play(resumed, untilAfter(21), bot).count('level-cleared')).toBe(1)
      expect(resumed.deaths).toBe(0)
    }
  })
})

test('a seed always gives the same game', () => {
  const movesWith = (seed) => play(createGame({ game: 'ascii' }), forTurns(80), searchBot({ seed })).moves
  expect(movesWith(5)).toEqual(movesWith(5))
  expect(movesWith(5)).not.toEqual(movesWith(6))
})

test('its move does not depend on the real dice', () => {
  const game = createGame({ game: 'ascii' })
  play(game, forTurns(30))
  const thoughtsOn = (copy) => {
    const bot = searchBot({ seed: 1 })
    bot.move(turnOf(copy))
    return bot.thoughts()
  }
  expect(thoughtsOn(game.clone(8))).toEqual(thoughtsOn(game))
})

test('leaves the dots of a dead end until the ghost cannot shut him in', () => {
  const levels = levelOf([
    '###############',
    '#.....@   1   #',
    '###### ###### #',
    '###### ###### #',
    '######        #',
    '###############',
  ])
  const game = createGame({ game: 'screen', difficulty: 'expert', levels })
  play(game)
  expect([game.phase, game.deaths]).toEqual(['won', 0])
})

test('on its copies a steered ghost mostly takes the shortest way to him, and one that is left to itself any', () => {
  const levels = levelOf(['#########', '#       #', '#.@   1 #', '#       #', '#########'])
  const timesItComes = (steering) => {
    const game = createGame({ game: 'berkeley', levels, steering })
    const { simulator, hunters } = survey(game, game.view(), () => 1)
    const copies = Array.from({ length: 200 }, (_, seed) => game.clone(seed))
    for (const copy of copies) simulator.play(copy, NONE, hunters)
    return copies.filter((copy) => copy.ghostHeading(0) === LEFT).length
  }
  expect(timesItComes({ by: 'bot' })).toBeGreaterThan(150)
  expect(timesItComes(undefined)).toBeLessThan(75)
})

test('walks straight to a far dot, past pellets that it does not need', () => {
  const levels = levelOf(['#'.repeat(66), `#o  @${' '.repeat(59)}.#`, '#'.repeat(66)])
  const game = createGame({ game: 'course', levels })
  expect(play(game).moves).toEqual(Array(60).fill('right'))
})

test('still moves when nothing can save him', () => {
  const game = createGame({ game: 'screen', difficulty: 'expert', levels: levelOf(['#######', '#@  1.#', '#######']) })
  play(game, () => false)
  expect(isOver(game)).toBe(true)
})

test.each(['frozen_ghost_cheat', 'invincibility_cheat', 'speedy_player_cheat'])('wins with %s', (cheat) => {
  const game = createGame({ game: 'maze', config: { [cheat]: true } })
  play(game)
  expect(game.phase).toBe('won')
})

test('keeps to its budget on a huge level full of ghosts', () => {
  const side = 256
  const tileAt = (x, y) =>
    x === 1 && y === 1 ? '@' : x % 16 === 8 && y % 16 === 8 ? '1' : (x % 2) + (y % 2) ? '.' : '#'
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tileAt(x, y)).join(''))
  const game = createGame({ game: 'ascii', levels: levelOf(rows) })
  let steps = 0
  const counting = (copy) => {
    const { step, clone } = Object.getPrototypeOf(copy)
    copy.step = (input) => (steps++, step.call(copy, input))
    copy.clone = (seed) => counting(clone.call(copy, seed))
    return copy
  }
  const bot = searchBot({ seed: 1 })
  for (let turn = 0; turn < 10; turn++) {
    steps = 0
    playTurn(game, bot.move({ view: game.view(), simulate: (seed) => counting(game.clone(seed)) }))
    expect(steps).toBeGreaterThan(0)
    expect((steps * game.ghostCount) / 4).toBeLessThan(TURN_BUDGET)
  }
  expect(game.score).toBeGreaterThan(5)
})

test.each([
  [{ game: 'arcade', level: 21 }, 'route'],
  [{ game: 'ascii' }, 'sample'],
])('in %j its thoughts explain its moves: no direction scores better', (options, mode) => {
  const bot = searchBot({ seed: 1 })
  expect(bot.thoughts()).toBeNull()
  const seen = []
  const { moves } = play(createGame(options), (_, played) => played > 0 && seen.push(bot.thoughts()) === 60, bot)
  expect(seen.map(({ move }) => move)).toEqual(moves.slice(0, seen.length))
  const choices = seen.filter((it) => it.mode === mode && it.move !== 'stay' && it.directions.length > 1)
  expect(choices.length).toBeGreaterThan(1)
  for (const { move, directions } of choices) {
    const chosen = directions.find((direction) => direction.move === move)
    expect(chosen.score).toBeCloseTo(Math.max(...directions.map(({ score }) => score)))
  }
})
