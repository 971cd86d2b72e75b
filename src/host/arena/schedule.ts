import { gamesEach, type Plan } from './plan.ts'
import type { Shift } from './shift.ts'

/** A module's process idles while its bot waits, so only a few can be kept ready. */
const MOST_READY_BOTS = 4
const LEAST_LEAD = 5
const MOST_LEAD = 60

/** Whether a worker keeps every bot's process. If not, it has one at a time. */
export function keepsBotsReady({ bots, settings }: Plan): boolean {
  return bots.length <= MOST_READY_BOTS || settings.keepState === true
}

/** How many games a bot may be ahead of the last. One that must be started anew stays for several. */
function leadOf(plan: Plan, least: number): number {
  return keepsBotsReady(plan) ? 1 : Math.min(Math.max(least, LEAST_LEAD), MOST_LEAD)
}

/** Takes the games of one worker, so that all bots advance through the seeds together. */
export function* gamesOf(shift: Shift): Generator<{ readonly bot: number; readonly game: number }> {
  const { plan, worker, workers, taken } = shift
  const games = gamesEach(plan)
  // A bot that learns must play all its games in one process, and in order.
  const bots = [...plan.bots.keys()].filter((bot) => !plan.settings.keepState || bot % workers === worker)
  const takenOf = (bot: number): number => Atomics.load(taken, bot)
  let bot: number | undefined
  for (;;) {
    const last = bots.reduce((behind, other) => (takenOf(other) < takenOf(behind) ? other : behind))
    const least = takenOf(last)
    if (bots.every((other) => takenOf(other) >= games)) return
    if (bot === undefined || takenOf(bot) >= Math.min(least + leadOf(plan, least), games)) bot = last
    const game = Atomics.add(taken, bot, 1)
    if (game < games) yield { bot, game }
  }
}
