import type { Result } from '../../core/result.ts'
import { isSuite } from '../../host/arena/plan.ts'
import { type Appearance, type GameRecord, opponentOf } from '../../host/arena/records.ts'
import type { Standing } from '../../host/arena/summary.ts'
import { isMatch, type Summary } from '../../host/arena/summary.ts'

const CSV_COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

/** In a suite it has its level's name too. */
function resultIn({ result, fixture: { levelName } }: GameRecord): Result & { levelName?: string } {
  return { ...result, levelName }
}

function comparisonOf({ ranked, againstNext }: Standing): object | undefined {
  if (!againstNext) return undefined
  const { toWatch, next, ...figures } = againstNext
  const gameOf = (index: number): object => {
    const { seed, levelName } = ranked[index].game.fixture
    return { seed, levelName, against: opponentOf(ranked[index])?.entrant.bot.name }
  }
  return { bot: next.bot.name, ...figures, toWatch: toWatch.map((games) => games.map(gameOf)) }
}

const buildLogOf = ({ bot }: Standing): readonly string[] | undefined => (bot.kind === 'broken' ? bot.log : undefined)

function overallOf(standing: Standing): object {
  return { ...standing.tally, failures: standing.failures, againstNext: comparisonOf(standing) }
}

/** An object for each lineup. */
export function jsonOf({ plan, meetings }: Summary, version: string): object[] {
  const [{ name: venueName, setup, stopRules }] = plan.venues
  const { game, seed, secret, level, options } = setup
  const { stopAfter, maxTicks, idleTicks } = stopRules
  const levels = isSuite(plan) ? plan.venues.map(({ name }) => name) : setup.levels?.map(({ name }) => name)
  return meetings.flat().map(([{ standing, tally, tallies, moveTime, played }, ghosts]) => ({
    bot: standing.bot.name,
    ghostBot: ghosts?.standing.bot.name,
    rank: standing.rank,
    game,
    levels,
    config: levels ? undefined : venueName,
    options: { ...options, seed, level, ...plan.settings, stopAfter, ...(idleTicks === undefined && { maxTicks }) },
    secret,
    version,
    ...(tally.games < plan.seeds * plan.venues.length && { interrupted: true }),
    ...tally,
    moveTime,
    ...(ghosts
      ? {
          ghostRank: ghosts.standing.rank,
          ghostFailures: ghosts.failures,
          ghostMoveTime: ghosts.moveTime,
          ghostBuildLog: buildLogOf(ghosts.standing),
          overall: overallOf(standing),
          ghostOverall: overallOf(ghosts.standing),
        }
      : { againstNext: comparisonOf(standing) }),
    suite: isSuite(plan) ? tallies.map((each, venue) => ({ levelName: levels?.[venue], ...each })) : undefined,
    buildLog: buildLogOf(standing),
    results: played.map((own) => resultIn(own.game)),
  }))
}

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula, even after a space, or a semicolon where that parts the columns.
  const text = value.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A row a game. */
export function csvLines(summary: Summary): string[] {
  const columns = [...CSV_COLUMNS, ...(isSuite(summary.plan) ? (['levelName'] as const) : [])]
  const { secret } = summary.plan.venues[0].setup
  const rowOf = ({ game }: Appearance): string => {
    const result = resultIn(game)
    const { outcome, reason } = result.ghostFailure ?? {}
    const [own, opponent] = game.appearances.map(({ entrant }) => entrant.bot.name)
    const ofMatch = isMatch(summary) ? [opponent, outcome, reason] : []
    return [own, ...columns.map((key) => result[key]), ...ofMatch, ...(secret ? [secret] : [])].map(csvField).join()
  }
  const matchHeads = isMatch(summary) ? ['ghostBot', 'ghostFailure', 'ghostReason'] : []
  const heads = ['bot', ...columns, ...matchHeads, ...(secret ? ['secret'] : [])]
  return [heads.join(), ...summary.rankings[0].flatMap(({ played }) => played.map(rowOf))]
}
