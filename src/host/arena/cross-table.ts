import { SIDES, type Side } from '../bots/spec.ts'
import { hasFailed } from './blame.ts'
import { type Plan, pairNumberOf } from './plan.ts'
import type { Played } from './shift.ts'
import { type Standing, type Standings, talliesOf } from './standings.ts'

/** One pair's games as they were played. The tallies are Pac-Man's. */
export interface Pairing extends Pick<Standing, 'tally' | 'tallies' | 'played'> {
  /** The sides that failed in some of them. */
  readonly failed: readonly Side[]
}

/** A row for each Pac-Man bot and a column for each ghost bot, in the order of their standings. */
export function crossTableOf(plan: Plan, standings: Standings): Pairing[][] {
  return standings.pacman.map((row) =>
    standings.ghosts.map((column) => {
      const pair = pairNumberOf(plan, { pacman: row.bot, ghosts: column.bot })
      const played: Played[] = row.played.filter((game) => game.pair === pair)
      const failed = SIDES.filter((side) => played.some(({ result }) => hasFailed(side, result)))
      return { ...talliesOf(plan, played), played, failed }
    }),
  )
}

/** Where every pair has the same win rate, as when nobody wins a whole arcade game, only the scores tell them apart. */
export function differsInWins(table: readonly (readonly Pairing[])[]): boolean {
  return new Set(table.flat().map(({ tally }) => tally.wins)).size > 1
}
