import { expect, test } from 'vitest'
import { levelOf } from '../../test/games.ts'
import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { Driver, seated } from '../bots/driver.ts'
import { localPilot } from '../bots/pilot.ts'
import { Referee } from '../bots/referee.ts'
import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { makeReplay } from '../formats/replay/replay.ts'
import { parseReplay } from '../formats/replay/replay-parser.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { definitionOf } from '../games/catalogue.ts'
import { startGame } from '../games/setup.ts'
import { createBatch } from './batch.ts'
import { PLANES } from './planes.ts'

/** Takes open moves until the episode ends. */
function playOut(batch, step, most = 3000) {
  const dice = Dice.real(1)
  const [steps, actions] = [[step], []]
  while (actions.length < most && !steps.at(-1).terminated[0] && !steps.at(-1).truncated[0]) {
    const open = [0, 1, 2, 3, 4].filter((move) => steps.at(-1).actionMasks[move])
    actions.push(open[dice.below(open.length)])
    steps.push(batch.step([actions.at(-1)]))
  }
  return { steps, actions }
}

function cellsOf(batch, { observations }, plane) {
  const [, rows, columns] = batch.shape
  const start = PLANES.indexOf(plane) * rows * columns
  return [...observations.subarray(start, start + rows * columns)].flatMap((value, cell) =>
    value ? [[cell % columns, Math.floor(cell / columns), value]] : [],
  )
}

const SHORT = { game: 'capture', level: 'small', moves: 200 }

test.each([
  [{ game: 'arcade', lives: 1, ghostBot: 'pack' }, { ghosts: 'pack' }, [0]],
  [{ game: 'berkeley', ghostBot: 'pack' }, { ghosts: 'pack' }, [0]],
  [{ game: 'berkeley', level: 'small', team: 'ghosts' }, { pacman: 'danger' }, [1, 2]],
  [{ game: 'arcade', lives: 1, team: 'ghosts', against: 'random' }, { pacman: 'random' }, [1, 2]],
  [{ game: 'berkeley', level: 'small', team: 'all' }, {}, [0, 1, 2]],
  [{ ...SHORT, team: 'blue' }, { red: 'raid' }, [1, 3]],
  [{ ...SHORT, team: 'all' }, {}, [0, 1, 2, 3]],
])('an episode of %j is the game that a driver would play', async (options, bots, seats) => {
  const batch = createBatch({ ...options, sticky: 0 })
  const { steps, actions } = playOut(batch, batch.reset(7))
  expect(steps.map(({ agents }) => agents[0])).toEqual(expect.arrayContaining(seats))
  const replay = parseReplay(makeReplay(batch.replay()))
  expect([replay.setup.seed, verifyReplay(replay).ok]).toEqual([7, true])

  const own = { next: (game, seat) => (game.questionFor(seat) ? MOVES[actions.shift()] : null) }
  const pilotOf = ({ name }) => (bots[name] ? localPilot(BUILT_IN_BOTS[bots[name]].create(), replay.setup, name) : own)
  const game = startGame(replay.setup)
  const all = definitionOf(options.game).teams.flatMap((team) => seated(team, pilotOf(team)))
  await new Driver(all, new Referee({ maxTicks: 1e6 }, game)).playOut(game)
  const last = steps.at(-1)
  expect([actions.length, game.score, game.tick]).toEqual([0, last.scores[0], batch.view().tick])
  if (options.team === 'all') return
  const sign = seats[0] === 0 ? 1 : -1
  expect(steps.reduce((sum, { rewards }) => sum + rewards[0], 0)).toBeCloseTo(sign * (game.score - steps[0].scores[0]))
  expect(last.won[0]).toBe(Number(game.phase === (sign > 0 ? 'won' : 'lost')))
})

test.each([SHORT, { game: 'berkeley', ghostBot: 'pack' }])("a state of %j keeps its rival's future", (options) => {
  const batch = createBatch(options)
  playOut(batch, batch.reset(1), 6)
  const state = batch.cloneState()
  const future = playOut(batch, batch.restoreStates([state]), 20)
  expect(JSON.stringify(playOut(batch, batch.restoreStates([state]), 20))).toBe(JSON.stringify(future))
  expect(playOut(batch, batch.restoreStates([state], 5), 20).steps.length).toBeGreaterThan(1)
  expect(() => createBatch({ ...options, ghostBot: undefined, team: 'all' }).restoreStates([state])).toThrow(
    'not a state',
  )
})

test('a ghost is shown itself and its junction, and its exits are its mask', () => {
  const batch = createBatch({ game: 'arcade', team: 'ghosts', against: 'random' })
  const step = batch.reset(1)
  const { x, y } = batch.view().ghosts[step.agents[0] - 1]
  const marks = cellsOf(batch, step, 'status').filter(([, row]) => row > 0)
  expect(marks).toContainEqual([x + 2, y, 255])
  expect(marks.map(([, , value]) => value).toSorted((a, b) => a - b)).toEqual([127, 255])
  expect([...step.actionMasks].filter(Boolean).length).toBeGreaterThan(2)
})

test("a team's agent is shown its half and its partner, and no opponent that is out of sight", () => {
  const batch = createBatch({ ...SHORT, team: 'blue', size: [10, 20] })
  const step = batch.reset(1)
  expect([step.agents[0], batch.view().agents[0].x]).toEqual([1, null])
  expect(cellsOf(batch, step, 'pacman')).toEqual([
    [18, 1, 255],
    [18, 2, 127],
  ])
  expect(cellsOf(batch, step, 'ghost')).toEqual([])
  const home = cellsOf(batch, step, 'wall').filter(([, , value]) => value === 31)
  expect(Math.min(...home.map(([x]) => x))).toBe(10)
})

test('by default a team plays both colours', () => {
  const { agents } = createBatch({ ...SHORT, against: 'random', count: 12 }).reset(1)
  expect(new Set(agents.map((agent) => agent % 2))).toEqual(new Set([0, 1]))
})

test('ghosts that are never asked do not hold a batch up', () => {
  const levels = [levelOf('######', '#@ #1#', '#o####')]
  expect(createBatch({ game: 'berkeley', levels, team: 'ghosts' }).reset(1).truncated[0]).toBe(1)
})

test.each([
  [{ ghostBot: 'mine.py' }, 'a built-in bot: pack'],
  [{ game: 'course', ghostBot: 'pack' }, 'ghosts that can be steered'],
  [{ against: 'pack' }, 'given as ghostBot'],
  [{ game: 'capture', against: 'danger' }, 'raid, random'],
  [{ game: 'capture', team: 'all', against: 'raid' }, 'there is none'],
  [{ team: 'red' }, 'one of pacman, ghosts, all'],
  [{ observation: 'ram' }, 'one of planes, pixels, state'],
])('%j is refused', (options, reason) => {
  expect(() => createBatch(options)).toThrow(reason)
})
