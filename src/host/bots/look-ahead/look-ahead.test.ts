import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { levelOf } from '../../../../test/games.ts'
import { playTurn } from '../../../bots/bot.ts'
import { Driver } from '../../../bots/driver.ts'
import { NOT_YET } from '../../../bots/pilot.ts'
import { MOVES } from '../../../core/direction.ts'
import { resultOf } from '../../../core/result.ts'
import { resolveSetup, startGame } from '../../../games/setup.ts'
import { BotChannel } from '../channel.ts'
import { remotePilot } from '../remote-pilot.ts'
import { LookAhead } from './look-ahead.ts'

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
  [{ ask: 'successor', copy: 1, agent: 0, move: 'up' }, 'only in berkeley and capture'],
  [{ ask: 'withAgentAt', copy: 1, agent: 0, x: 1, y: 1 }, 'placed only in capture'],
  [{ ask: 'dice' }, 'no request called'],
  [{ ask: 'clone' }, 'there is no copy'],
  [{ ask: 'key' }, 'there is no copy'],
  [{ ask: 'view', path: [['turn', 'up']] }, 'there is no copy'],
  [{ ask: 'simulate', packed: { version: 2, shape: 'new' } }, 'by version 1, not 2'],
  [{ ask: 'simulate', packed: true }, 'by version 1, not nothing'],
  [{ ask: 'simulate', packed: { version: 1, depth: 1e9 } }, 'depth must be from 0 to 64'],
  [{ ask: 'simulate', packed: { version: 1, move: 'up' } }, 'depth must be from 1'],
  [{ ask: 'simulate', packed: { version: 1, with: ['dice'] } }, 'not with "dice"'],
  [{ ask: 'simulate', packed: { version: 1, depth: 1, by: 'ghost' } }, 'not by "ghost"'],
  [{ ask: 'simulate', packed: { version: 1, depth: 1, by: 0 } }, 'only in berkeley and capture'],
  [{ ask: 'clone', copy: 1, path: Array(65).fill(['turn', 'up']) }, 'at most 64 steps'],
  [{ ask: 'clone', copy: 1, path: [['turn']] }, 'is [by, move]'],
])('request %# is refused, and the game goes on', (request, reason) => {
  const { game, pilot, ask } = atFirstTurn()
  ask({ ask: 'simulate' })
  expect(ask(request)).toEqual({ type: 'reply', error: expect.stringContaining(reason) })
  ask({ turn: 0, move: 'up', ask: 'an extra field' })
  expect(pilot.next(game, 0)).toBe('up')
})

test('a request that is cut off ends the game with that reason', () => {
  const { game, pilot, channel } = atFirstTurn()
  channel.receive('{"ask":"simulate","packed":{"vers')
  expect(() => pilot.next(game, 0)).toThrow('sent a request that is cut off')
})

test('a tree is limited in size, and only its root counts as a copy', () => {
  const { ask } = atFirstTurn({ game: 'arcade' })
  const packed = { version: 1, depth: 64, with: ['view', 'key'] }
  const { positions, isWhole, copy, id } = ask({ ask: 'simulate', packed, id: 9 })
  expect(positions).toBeLessThanOrEqual(1000)
  expect([isWhole, copy, id, ask({ ask: 'simulate' }).copy]).toEqual([false, 1, 9, 2])
})

test.each([
  [{ game: 'course' }, 'turn'],
  [{ game: 'berkeley' }, 0],
  [{ game: 'capture', first: 'red' }, 0],
])('a tree of %j is the same whatever the real dice, and wherever an unseen agent is', (options, by) => {
  // No tree is cut short for time.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
  onTestFinished(() => clock.mockRestore())
  const [one, other] = [1, 2].map((seed) => {
    const setup = resolveSetup({ ...options, seed })
    const start = startGame(setup)
    // What is heard at first is the player's to know, and lasts until a move is made.
    const game =
      by === 0 && start.withAgentAt ? start.withAgentAt(1, { x: start.view().agents[1].x, y: seed + 2 }) : start
    const ask = new LookAhead(setup).open(game.seenBy(0))
    const reply = (request) => ask(JSON.stringify(request))
    reply({ ask: 'simulate' })
    const packed = { version: 1, depth: 1, by, move: 'stay', with: ['view', 'key'] }
    const { cells, values } = reply({ ask: 'clone', copy: 1, path: [[by, 'stay']], packed })
    return { key: reply({ ask: 'key', copy: 1 }).key, cells, values }
  })
  expect(one.cells).toBeTypeOf('string')
  expect(one).toEqual(other)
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
  const asks = [
    'simulate',
    'play',
    'step',
    'view',
    'observe',
    'legalMoves',
    'successor',
    'ghostOdds',
    'clone',
    'key',
    'later',
  ]
  const by = mostly(fc.constantFrom('turn', 'tick', -1, 0, 1, 9))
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
      path: mostly(fc.array(mostly(fc.tuple(by, move)), { maxLength: 2 })),
      packed: mostly(
        fc.record(
          {
            version: mostly(fc.constant(1)),
            depth: number,
            by,
            move,
            with: mostly(fc.subarray(['view', 'key', 'odds'])),
          },
          { requiredKeys: ['version'] },
        ),
      ),
    },
    { requiredKeys: ['ask'] },
  )
  const steering = { by: 'bot' }
  const games = fc.constantFrom(
    { game: 'course' },
    { game: 'berkeley' },
    { game: 'capture', level: 'small', first: 'red' },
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
