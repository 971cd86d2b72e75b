import { expect, test } from 'vitest'
import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { mostWorkersOf, slotsOf } from './schedule.ts'

const entrantsOf = (team, count, kind = 'program') => Array.from({ length: count }, () => ({ team, bot: { kind } }))

/** Every game in the order that it is taken, with the workers taking turns. */
function scheduled(entrants, seeds: number, workers: number, keepState = false) {
  const plan = { entrants, venues: Array(1), seeds, settings: { keepState } }
  const taken = new Int32Array(1)
  const queues = Array.from({ length: workers }, (_, worker) => slotsOf({ plan, worker, workers, taken }))
  const games = []
  for (let before = -1; games.length > before; ) {
    before = games.length
    for (const [worker, queue] of queues.entries()) {
      const { value } = queue.next()
      if (value) games.push({ worker, ...value })
    }
  }
  return games
}

test.each([
  [2, 3],
  [30, 4],
])('of %i bots on %i workers, each plays every seed once, and none gets ahead', (bots, workers) => {
  const counts = Array<number>(bots).fill(0)
  for (const { lineup, fixture } of scheduled(entrantsOf(PACMAN_TEAM, bots), 50, workers)) {
    expect(fixture).toBe(counts[lineup]++)
    expect(counts[lineup] - Math.min(...counts)).toBeLessThanOrEqual(1)
  }
  expect(counts).toEqual(Array(bots).fill(50))
})

test('a bot that keeps its state stays with one worker', () => {
  const games = scheduled(entrantsOf(PACMAN_TEAM, 5), 20, 2, true)
  expect(games).toHaveLength(100)
  expect(new Set(games.map(({ worker, lineup }) => `${lineup} on ${worker}`)).size).toBe(5)
})

test.each([
  ['program', 'program', 1, [0, 1, 2, 3, 4, 5]],
  ['program', 'built-in', 2, [0, 1, 2]],
  ['built-in', 'program', 3, [0, 3]],
])('in a match of %s against %s, a bot that keeps its state has one worker', (kind, ghostKind, workers, lineups) => {
  const entrants = [...entrantsOf(PACMAN_TEAM, 2, kind), ...entrantsOf(GHOST_TEAM, 3, ghostKind)]
  expect(mostWorkersOf({ entrants, settings: { keepState: true } })).toBe(workers)
  const first = scheduled(entrants, 1, workers, true).filter(({ worker }) => worker === 0)
  expect(first.map(({ lineup }) => lineup)).toEqual(lineups)
})
