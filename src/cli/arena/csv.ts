import { printable } from '../../core/text.ts'
import { isSuite } from '../../host/arena/plan.ts'
import { type Appearance, opponentOf } from '../../host/arena/records.ts'
import { isMatch, type Summary } from '../../host/arena/summary.ts'
import { resultIn } from './data.ts'

const COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula, even after a space, or a semicolon where that parts the columns.
  const text = value.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A file for a spreadsheet, which takes UTF-8 for the system's own encoding unless it begins with this mark. */
export const csvFile = (lines: readonly string[]): string => `\uFEFF${lines.map(printable).join('\n')}\n`

export function csvText(rows: readonly (readonly (string | number | undefined)[])[]): string {
  return csvFile(rows.map((row) => row.map(csvField).join()))
}

/** A row for each of Pac-Man's games, or in a round robin, for each team's. */
export function csvLines(summary: Summary): string[] {
  const { plan, rankings } = summary
  const { secret } = plan.venues[0].setup
  const hasGhostBots = isMatch(summary) && !plan.sides
  const keys = [
    ...COLUMNS,
    ...(isSuite(plan) ? (['levelName'] as const) : []),
    ...(plan.sides ? (['opponent', 'team'] as const) : []),
  ]
  const rowOf = (own: Appearance): string => {
    const result = resultIn(own)
    const { outcome, reason } = result.ghostFailure ?? {}
    const ofGhosts = hasGhostBots ? [opponentOf(own)?.entrant.bot.name, outcome, reason] : []
    return [own.entrant.bot.name, ...keys.map((key) => result[key]), ...ofGhosts, ...(secret ? [own.game.secret] : [])]
      .map(csvField)
      .join()
  }
  const ghostHeads = hasGhostBots ? ['ghostBot', 'ghostFailure', 'ghostReason'] : []
  const heads = ['bot', ...keys, ...ghostHeads, ...(secret ? ['secret'] : [])]
  return [heads.join(), ...rankings[0].flatMap(({ played }) => played.map(rowOf))]
}
