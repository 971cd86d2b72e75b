import fc from 'fast-check'
import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { playTurn } from '../../bots/bot.ts'
import { Driver } from '../../bots/driver.ts'
import { NOT_YET } from '../../bots/pilot.ts'
import { MOVES } from '../../core/direction.ts'
import { resultOf } from '../../core/result.ts'
import { resolveSetup, startGame } from '../../games/setup.ts'
import { BotChannel } from './channel.ts'
import { remotePilot } from './remote-pilot.ts'

/** A bot's end of a game that waits at its first turn. */
function atFirstTurn(options = { game: 'ascii' }, settings = {}, seat = 0) {
  const setup = resolveSetup(options)
  const game = startGame(setup)
  const sent = []
  const channel = new BotChannel({ send: (text) => sent.push(JSON.parse(text)) })
  const pilot = remotePilot(channel, setup, settings)
  while (pilot.next(game, seat) !== NOT_YET) game.step(null)
  const ask = (request) => {
    channel.receive(JSON.stringify(request))
    return sent.at(-1)
  }
  return { game, pilot, channel, ask }
}

test("a program's copies play as a module's do, and never change", () => {
  const { game, ask } = atFirstTurn()
  const { copy } = ask({ ask: 'simulate', seed: 5 })
  const moves = ['right', 'right', 'right', 'stay', 'stay']
  const expected = game.clone(5)
  const events = moves.flatMap((move) => playTurn(expected, move))
  const later = ask({ ask: 'play', copy, moves })
  expect(later).toMatchObject({ type: 'reply', score: 3, tick: 5, pacmanX: 4, events })
  expect(ask({ ask: 'view', copy: later.copy }).view).toEqual(expected.view())
  expect(ask({ ask: 'step', copy })).toMatchObject({ tick: 1, score: 0 })
  expect(ask({ ask: 'view', copy }).view).toEqual(game.view())
})

test.each([
  [{ ask: 'play', moves: ['up'] }, 'there is no copy'],
  [{ ask: 'step' }, 'there is no copy'],
  [{ ask: 'play', copy: 1, moves: 'up' }, 'must be a list'],
  [{ ask: 'play', copy: 1, moves: Array(1001).fill('up') }, 'at most 1000'],
  [{ ask: 'step', copy: 1, move: 'extra-life' }, 'is not a move'],
  [{ ask: 'simulate', seed: 'real' }, 'a whole number'],
  [{ ask: 'observe', size: [1, 1] }, 'size must be'],
  [{ ask: 'successor', copy: 1, agent: 0, move: 'up' }, 'such as berkeley'],
  [{ ask: 'dice' }, 'no request called'],
])('request %# is refused, and the game goes on', (request, reason) => {
  const { game, pilot, ask } = atFirstTurn()
  ask({ ask: 'simulate' })
  expect(ask(request)).toEqual({ type: 'reply', error: expect.stringContaining(reason) })
  ask({ turn: 0, move: 'up', ask: 'an extra field' })
  expect(pilot.next(game, 0)).toBe('up')
})

test('copies end with their turn, or when they are dropped, and are limited', () => {
  const rows = Array.from({ length: 512 }, (_, y) => (y === 0 ? '@.' : '##').padEnd(512, '#'))
  const { game, pilot, ask } = atFirstTurn({ game: 'ascii', levels: [levelOf(...rows)] })
  for (let copy = 1; copy <= 1024; copy++) ask({ ask: 'simulate' })
  expect(ask({ ask: 'simulate' }).error).toContain('the limit of 1024 copies')
  expect(ask({ ask: 'simulate', drop: [1] }).copy).toBe(1025)
  ask({ turn: 0, move: 'stay' })
  game.step(pilot.next(game, 0))
  pilot.next(game, 0)
  expect(ask({ ask: 'step', copy: 2 }).error).toContain('lasts for one turn')
})

test("looking ahead is part of a move's time", async () => {
  const { game, pilot, ask } = atFirstTurn(undefined, { moveTimeout: 30 })
  const asking = setInterval(() => ask({ ask: 'view' }), 1)
  const ending = await new Driver(pilot).playOut(game)
  clearInterval(asking)
  expect(resultOf(game, 1, ending).outcome).toBe('timeout')
})

test("a ghost bot's copies tell the ghosts' choices, and take their moves", () => {
  const { game, ask } = atFirstTurn({ game: 'arcade', steering: { by: 'bot' } }, {}, 1)
  const { copy, choices } = ask({ ask: 'simulate' })
  expect(choices).toEqual([game.choiceOf(0)])
  const headings = choices[0].exits.map((exit) => {
    let later = ask({ ask: 'step', copy, move: [null, exit] })
    const blinky = () => ask({ ask: 'view', copy: later.copy }).view.ghosts[0]
    for (let tick = 0; tick < 20; tick++) later = ask({ ask: 'step', copy: later.copy })
    return blinky().direction
  })
  expect(headings).toEqual(choices[0].exits)
})

test('any requests get replies in our own words, and leave the real game as it was', () => {
  const mostly = (usual) => fc.oneof({ weight: 5, arbitrary: usual }, fc.jsonValue({ maxDepth: 2 }))
  const [number, move] = [mostly(fc.integer({ min: -1, max: 5 })), mostly(fc.constantFrom(...MOVES))]
  const asks = ['simulate', 'play', 'step', 'view', 'observe', 'legalMoves', 'successor', 'ghostOdds', 'later']
  const request = fc.record(
    {
      ask: fc.constantFrom(...asks),
      copy: mostly(fc.constantFrom(1, 2)),
      agent: number,
      seed: number,
      move: fc.oneof(move, fc.array(move)),
      moves: mostly(fc.array(move)),
      size: mostly(fc.array(fc.integer({ min: -1, max: 99 }), { maxLength: 3 })),
      drop: number,
    },
    { requiredKeys: ['ask'] },
  )
  const steering = { by: 'bot' }
  const games = fc.constantFrom(
    { game: 'course' },
    { game: 'berkeley' },
    { game: 'berkeley', steering },
    { game: 'arcade', steering },
  )
  const property = fc.property(games, fc.array(request), (options, requests) => {
    const { game, ask } = atFirstTurn(options)
    const before = game.view()
    for (const request of [{ ask: 'simulate' }, ...requests]) {
      const { type, error = '' } = ask(request)
      expect(type).toBe('reply')
      expect(error).not.toMatch(/Cannot |is not a function|is not iterable|Invalid |^.{200}/)
    }
    expect(game.view()).toEqual(before)
  })
  fc.assert(property)
})
