import type { Plan } from '../host/arena/plan.ts'
import type { Standing } from '../host/arena/standings.ts'

const CSV_COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

export function jsonOf(plan: Plan, { name, rank, tally, results }: Standing, version: string): object {
  const { game, seed, level, options } = plan.setup
  const { stopAfter, maxTicks, idleTicks } = plan.stopRules
  return {
    bot: name,
    rank,
    game,
    options: { ...options, seed, level, ...plan.settings, stopAfter, ...(idleTicks === undefined && { maxTicks }) },
    version,
    ...(tally.games < plan.games && { interrupted: true }),
    ...tally,
    results,
  }
}

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula.
  const text = /^[=+\-@]/.test(value) ? `'${value}` : value
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A row a game. */
export function csvLines(standings: readonly Standing[]): string[] {
  const rows = standings.flatMap(({ name, results }) =>
    results.map((result) => [name, ...CSV_COLUMNS.map((column) => result[column])].map(csvField).join()),
  )
  return [['bot', ...CSV_COLUMNS].join(), ...rows]
}
