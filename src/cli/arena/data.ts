import { fixtureOf, gamesEach, isSuite, type Plan } from '../../host/arena/plan.ts'
import type { Standing } from '../../host/arena/standings.ts'

const CSV_COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

/** In a suite each has its level's name too. */
function resultsOf(plan: Plan, { results }: Standing): readonly (Standing['results'][0] & { levelName?: string })[] {
  if (!isSuite(plan)) return results
  return results.map((result, game) => ({ ...result, levelName: plan.venues[fixtureOf(plan, game).venue].name }))
}

function comparisonOf(plan: Plan, standing: Standing, next: Standing | undefined): object | undefined {
  if (!standing.againstNext || !next) return undefined
  const { toWatch, ...figures } = standing.againstNext
  const results = resultsOf(plan, standing)
  const gameOf = (game: number): object => ({ seed: results[game].seed, levelName: results[game].levelName })
  return { bot: next.name, ...figures, toWatch: toWatch.map((games) => games.map(gameOf)) }
}

/** An object for each bot. */
export function jsonOf(plan: Plan, standings: readonly Standing[], version: string): object[] {
  const [{ name: venueName, setup, stopRules }] = plan.venues
  const { game, seed, level, options } = setup
  const { stopAfter, maxTicks, idleTicks } = stopRules
  const levels = isSuite(plan) ? plan.venues.map(({ name }) => name) : setup.levels?.map(({ name }) => name)
  return standings.map((standing, place) => {
    const { name, rank, tally, tallies, moveTime } = standing
    const bot = plan.bots[standing.bot]
    return {
      bot: name,
      rank,
      game,
      levels,
      config: levels ? undefined : venueName,
      options: { ...options, seed, level, ...plan.settings, stopAfter, ...(idleTicks === undefined && { maxTicks }) },
      version,
      ...(tally.games < gamesEach(plan) && { interrupted: true }),
      ...tally,
      moveTime,
      againstNext: comparisonOf(plan, standing, standings.at(place + 1)),
      suite: isSuite(plan) ? tallies.map((each, venue) => ({ levelName: levels?.[venue], ...each })) : undefined,
      buildLog: bot.kind === 'broken' ? bot.log : undefined,
      results: resultsOf(plan, standing),
    }
  })
}

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula, even after a space, or a semicolon where that parts the columns.
  const text = value.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A row a game. */
export function csvLines(plan: Plan, standings: readonly Standing[]): string[] {
  const columns = [...CSV_COLUMNS, ...(isSuite(plan) ? (['levelName'] as const) : [])]
  const rows = standings.flatMap((standing) =>
    resultsOf(plan, standing).map((result) =>
      [standing.name, ...columns.map((key) => result[key])].map(csvField).join(),
    ),
  )
  return [['bot', ...columns].join(), ...rows]
}
