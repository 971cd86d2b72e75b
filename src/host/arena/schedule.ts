import { SIDES } from '../bots/spec.ts'
import { botsOn, countPairs, gamesEach, type Plan, pairOf } from './plan.ts'
import type { Shift } from './shift.ts'

/** A module's process idles while its bot waits, so only a few can be kept ready. */
const MOST_READY_BOTS = 4
const LEAST_LEAD = 5
const MOST_LEAD = 60

/** Whether a worker keeps every bot's process. If not, it has one at a time on each side. */
export function keepsBotsReady({ bots, ghostBots, settings }: Plan): boolean {
  return bots.length + ghostBots.length <= MOST_READY_BOTS || settings.keepState === true
}

/** How many games a pair may be ahead of the last. One that must be started anew stays for several. */
function leadOf(plan: Plan, least: number): number {
  return keepsBotsReady(plan) ? 1 : Math.min(Math.max(least, LEAST_LEAD), MOST_LEAD)
}

/** A bot that learns must play all its games in one process, and in order. So pairs that share one are in one queue. */
function queueOf(plan: Plan, pair: number): number {
  const learning = SIDES.filter((side) => botsOn(plan, side).some(({ kind }) => kind !== 'built-in'))
  if (learning.length === 0) return pair
  return learning.length === 1 ? pairOf(plan, pair)[learning[0]] : 0
}

/** How many workers can have something to do. */
export function mostWorkersOf(plan: Plan): number {
  const pairs = countPairs(plan)
  return plan.settings.keepState ? queueOf(plan, pairs - 1) + 1 : pairs * gamesEach(plan)
}

/** Takes the games of one worker, so that all pairs advance through the seeds together. */
export function* gamesOf(shift: Shift): Generator<{ readonly pair: number; readonly game: number }> {
  const { plan, worker, workers, taken } = shift
  const games = gamesEach(plan)
  const pairs = [...taken.keys()].filter((pair) => !plan.settings.keepState || queueOf(plan, pair) % workers === worker)
  const takenOf = (pair: number): number => Atomics.load(taken, pair)
  let pair: number | undefined
  for (;;) {
    const last = pairs.reduce((behind, other) => (takenOf(other) < takenOf(behind) ? other : behind))
    const least = takenOf(last)
    if (pairs.every((other) => takenOf(other) >= games)) return
    if (pair === undefined || takenOf(pair) >= Math.min(least + leadOf(plan, least), games)) pair = last
    const game = Atomics.add(taken, pair, 1)
    if (game < games) yield { pair, game }
  }
}
