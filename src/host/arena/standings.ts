import type { Result } from '../../core/game.ts'
import type { Plan } from './plan.ts'
import { compareTallies, type Tally, tallyOf } from './statistics.ts'

export interface Standing {
  /** The bot's place in the plan. */
  readonly bot: number
  readonly name: string
  /** From 1. Equal bots share one. */
  readonly rank: number
  readonly tally: Tally
  readonly results: readonly Result[]
}

/** Best first. */
export function standingsOf(plan: Plan, resultsByBot: readonly (readonly Result[])[]): Standing[] {
  const entries = resultsByBot
    .map((results, bot) => ({ bot, name: plan.bots[bot].name, tally: tallyOf(results), results }))
    .sort((a, b) => compareTallies(a.tally, b.tally))
  return entries.map((entry) => ({
    ...entry,
    rank: 1 + entries.findIndex(({ tally }) => compareTallies(tally, entry.tally) === 0),
  }))
}
