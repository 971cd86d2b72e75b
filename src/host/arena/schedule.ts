import { gamesEach } from './plan.ts'
import type { Shift } from './shift.ts'

/** How many bots a worker keeps ready to play. A module's process idles meanwhile. */
export const MOST_OPEN_BOTS = 4
const LEAST_LEAD = 5
const MOST_LEAD = 60

/** How many games a bot may be ahead of the last. Among many bots, one that stays for several spares process starts. */
function leadOf({ plan }: Shift, least: number): number {
  if (plan.bots.length <= MOST_OPEN_BOTS || plan.settings.keepState) return 1
  return Math.min(Math.max(least, LEAST_LEAD), MOST_LEAD)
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
    if (bot === undefined || takenOf(bot) >= Math.min(least + leadOf(shift, least), games)) bot = last
    const game = Atomics.add(taken, bot, 1)
    if (game < games) yield { bot, game }
  }
}
