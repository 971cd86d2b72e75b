import { expect, test } from 'vitest'
import { isOver } from '../../core/game.ts'
import { checkedThoughts } from '../../core/thoughts.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { createGame } from '../../games/setup.ts'
import { turnOf } from '../bot.ts'
import { randomBot } from '../random.ts'
import { raidBot } from './raid.ts'
import { Terrain } from './terrain.ts'
import { Tracker } from './tracker.ts'

const still = { move: () => 'stay' }
const scripted = (...moves) => ({ move: () => moves.shift() ?? 'stay' })
const turnIn = (game, agent = game.mover) => turnOf(game.seenBy(agent), { agent })
const gameOn = (rows, options = {}) =>
  createGame({ game: 'capture', levels: [parseLevel(rows.join('\n'), 'a.lay').level], first: 'red', ...options })

/** Has a bot for each agent, or for each team. Returns the events. */
function play(game, bots, { ticks = Number.POSITIVE_INFINITY, onTurn = () => {} } = {}) {
  const events = []
  for (const end = game.tick + ticks; game.tick < end && !isOver(game); ) {
    const turn = turnIn(game)
    const move = bots[turn.agent % bots.length].move(turn)
    onTurn(turn, move)
    expect(game.legalMoves(turn.agent)).toContain(move)
    events.push(...game.step([0, 1, 2, 3].map((agent) => (agent === turn.agent ? move : null))))
  }
  return events
}

const caughtIn = (events) => events.filter(({ type }) => type === 'caught').map(({ agent }) => agent)

test.each([
  ['both agents', [0, 2], 0],
  ['one agent', [2], 0],
  ['a game that is under way', [0, 2], 150],
])('the belief always holds the truth, and favours it, when it follows %s', (_, followed, from) => {
  let [turns, advantage, catches] = [0, 0, 0]
  for (const seed of [1, 2]) {
    const game = createGame({ game: 'capture', level: seed === 1 ? 'generated' : 'small', seed, moves: 600 })
    const tracker = new Tracker(new Terrain(game.view(), true))
    const [red, blue] = [raidBot({ seed }), raidBot({ seed })]
    const onTurn = (turn) => {
      if (!followed.includes(turn.agent) || game.tick < from) return
      tracker.observe(turn)
      for (const opponent of [1, 3]) {
        const chances = tracker.chancesOf(opponent)
        const chance = chances.get(tracker.tileOf(game.view().agents[opponent]))
        expect(chance).toBeGreaterThan(0)
        if (chances.size === 1) continue
        turns++
        advantage += chance * chances.size
      }
    }
    catches += caughtIn(play(game, [red, blue, red, randomBot({ seed })], { onTurn })).length
  }
  expect(catches).toBeGreaterThan(0)
  // An even spread over the possible tiles would give exactly 1.
  expect(advantage / turns).toBeGreaterThan(1.2)
})

test('a dot that vanishes gives away an intruder that is out of sight, and the thoughts show it', () => {
  const wall = '%'.repeat(22)
  const game = gameOn([wall, '%1       .  2  ......%', '%3......           4 %', wall])
  const raid = raidBot({ seed: 1 })
  const watching = { move: (turn) => raid.move(turn) && 'stay' }
  play(game, [watching, scripted('left', 'left', 'left'), watching, still], { ticks: 11 })
  expect(game.view(0).agents[1].x).toBeNull()
  const thoughts = raid.thoughts()
  expect(thoughts.marks[0]).toEqual({ label: 'agent 1', tiles: [[9, 1, 1]] })
  expect(checkedThoughts(thoughts)).toEqual(thoughts)
})

test('it routs a random team from either side, and a seed repeats its game', () => {
  const played = (side) => {
    const game = createGame({ game: 'capture', level: 'generated', seed: 7 })
    const teams = [raidBot({ seed: 1 }), randomBot({ seed: 1 })]
    return { events: play(game, side === 0 ? teams : teams.toReversed()), score: game.score }
  }
  const first = played(0)
  expect([first.score > 10, played(1).score < -10]).toEqual([true, true])
  expect(played(0)).toEqual(first)
})

const LONG = ['%'.repeat(24), '%1..........  ........2%', '%3%%%%%%%%%%%%%%%%%%%%4%', '%'.repeat(24)]

test('it is home with its dots when time runs out', () => {
  const game = gameOn(LONG, { moves: 4 * 19 })
  play(game, [raidBot({ seed: 1 }), still])
  expect(game.score).toBeGreaterThanOrEqual(2)
  expect(game.view().agents.map(({ carrying }) => carrying)).toEqual([0, 0, 0, 0])
})

test('beside a partner that stays at home it raids, and beside one that raids it catches the intruder', () => {
  const quiet = gameOn(LONG, { moves: 200 })
  play(quiet, [still, still, raidBot({ seed: 1 }), still])
  expect(quiet.score).toBeGreaterThan(0)

  const rows = ['%'.repeat(14), '%3    1     4%', '%.%%%%%%%%%%.%', '%.....  2....%', '%'.repeat(14)]
  const game = gameOn(rows)
  const events = play(game, [scripted('right'), scripted(...Array(5).fill('left')), raidBot({ seed: 1 }), still], {
    ticks: 24,
  })
  expect(caughtIn(events)).toContain(1)
})

test('it takes the dots in a dead end only if no ghost can close it', () => {
  const firstMove = (gap) => {
    const game = gameOn([
      '%%%%%%%%%%%%%%%%%%%%%%%%',
      `%%%%%%%%%%%1${' '.repeat(gap)}2${' '.repeat(9 - gap)}4%`,
      '%%%%%%%%%%% %.%%%%%%%%%%',
      '%%%%%%%%%%% %%%%%%%%%%%%',
      '%%%%%%%%%%%    .%%%%%%%%',
      '%%%%%%%%%%% %%%%%%%%%%%%',
      '%%%%%%%%%%%3%%%%%%%%%%%%',
      '%%%%%%%%%%%%%%%%%%%%%%%%',
    ])
    return raidBot({ seed: 1 }).move(turnIn(game, 0))
  }
  expect([firstMove(9), firstMove(3)]).toEqual(['right', 'down'])
})

test('it finds dots that are far away on a large level', () => {
  const rows = Array.from({ length: 60 }, (_, y) => (y % 59 === 0 ? '%'.repeat(100) : `%${' '.repeat(98)}%`))
  rows[1] = `%13${' '.repeat(94)}42%`
  rows[50] = `%.....${' '.repeat(60)}.....${' '.repeat(28)}%`
  const game = gameOn(rows, { moves: 700 })
  play(game, [raidBot({ seed: 1 }), still])
  expect(game.score).toBeGreaterThan(0)
})
