import { expect, test } from 'vitest'
import { gamesOf, mostWorkersOf } from './schedule.ts'
import type { Shift } from './shift.ts'

/** Every game in the order that it is taken, with the workers taking turns. */
function scheduled(bots: number, seeds: number, workers: number, keepState = false) {
  const plan = {
    bots: Array(bots).fill({ kind: 'module' }),
    ghostBots: [],
    venues: Array(1),
    seeds,
    settings: { keepState },
  }
  const taken = new Int32Array(bots)
  const queues = Array.from({ length: workers }, (_, worker) => gamesOf({ plan, worker, workers, taken } as Shift))
  const games: { worker: number; pair: number; game: number }[] = []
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
  [2, 3, 1],
  [30, 4, 60],
])('of %i bots on %i workers, each plays every seed once, and none gets over %i ahead', (bots, workers, lead) => {
  const counts = Array<number>(bots).fill(0)
  for (const { pair: bot, game } of scheduled(bots, 300, workers)) {
    expect(game).toBe(counts[bot]++)
    expect(counts[bot] - Math.min(...counts)).toBeLessThanOrEqual(lead)
  }
  expect(counts).toEqual(Array(bots).fill(300))
})

test('a bot that keeps its state stays with one worker', () => {
  const games = scheduled(5, 20, 2, true)
  expect(games).toHaveLength(100)
  expect(new Set(games.map(({ worker, pair: bot }) => `${bot} on ${worker}`)).size).toBe(5)
})

test.each([
  ['module', 'module', 1],
  ['module', 'built-in', 2],
  ['built-in', 'module', 3],
])('in a match of %s against %s, a bot that keeps its state has one worker', (kind, ghostKind, workers) => {
  const [bots, ghostBots] = [Array(2).fill({ kind }), Array(3).fill({ kind: ghostKind })]
  const plan = { bots, ghostBots, venues: Array(1), seeds: 1, settings: { keepState: true } } as never
  expect(mostWorkersOf(plan)).toBe(workers)
  const taken = new Int32Array(6)
  const pairsOf = (worker) => Array.from(gamesOf({ plan, worker, workers, taken } as Shift), ({ pair }) => pair)
  expect(pairsOf(0)).toEqual(
    [
      [0, 1, 2, 3, 4, 5],
      [0, 1, 2],
      [0, 3],
    ][workers - 1],
  )
})
