import { isSuite } from '../../host/arena/plan.ts'
import { type Appearance, opponentOf } from '../../host/arena/records.ts'
import { isMatch, type Summary } from '../../host/arena/summary.ts'
import type { CsvRow } from './csv.ts'
import { resultIn } from './data.ts'

const COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

/** The heads, and a row for each of Pac-Man's games, or in a round robin, for each team's. */
export function resultRowsOf(summary: Summary): CsvRow[] {
  const { plan, rankings } = summary
  const { secret } = plan.venues[0].setup
  const hasGhostBots = isMatch(summary) && !plan.sides
  const keys = [
    ...COLUMNS,
    ...(isSuite(plan) ? (['levelName'] as const) : []),
    ...(plan.sides ? (['opponent', 'team'] as const) : []),
  ]
  const rowOf = (own: Appearance): CsvRow => {
    const result = resultIn(own)
    const { outcome, reason } = result.ghostFailure ?? {}
    const ofGhosts = hasGhostBots ? [opponentOf(own)?.entrant.bot.name, outcome, reason] : []
    return [own.entrant.bot.name, ...keys.map((key) => result[key]), ...ofGhosts, ...(secret ? [own.game.secret] : [])]
  }
  const ghostHeads = hasGhostBots ? ['ghostBot', 'ghostFailure', 'ghostReason'] : []
  const heads = ['bot', ...keys, ...ghostHeads, ...(secret ? ['secret'] : [])]
  return [heads, ...rankings[0].flatMap(({ played }) => played.map(rowOf))]
}
