import type { Result } from '../../core/game.ts'
import { hasFailed } from '../../host/arena/blame.ts'
import { crossTableOf } from '../../host/arena/cross-table.ts'
import { botsOn, fixtureOf, gamesEach, isMatch, isSuite, otherSide, type Plan, pairOf } from '../../host/arena/plan.ts'
import type { Played } from '../../host/arena/shift.ts'
import { moveTimeOf, type Standing, type Standings } from '../../host/arena/standings.ts'

const CSV_COLUMNS = ['seed', 'outcome', 'score', 'level', 'ticks', 'deaths', 'reason'] as const

/** In a suite it has its level's name too. */
function resultOf(plan: Plan, { result, game }: Played): Result & { levelName?: string } {
  return isSuite(plan) ? { ...result, levelName: plan.venues[fixtureOf(plan, game).venue].name } : result
}

function comparisonOf(plan: Plan, standings: readonly Standing[], place: number): object | undefined {
  const { side, ranked, againstNext } = standings[place]
  if (!againstNext) return undefined
  const { toWatch, ...figures } = againstNext
  const opponents = otherSide(side)
  const gameOf = (index: number): object => {
    const { seed, levelName } = resultOf(plan, ranked[index])
    return { seed, levelName, against: botsOn(plan, opponents).at(pairOf(plan, ranked[index].pair)[opponents])?.name }
  }
  return { bot: standings[place + 1].name, ...figures, toWatch: toWatch.map((games) => games.map(gameOf)) }
}

function buildLogOf(plan: Plan, { side, bot }: Standing): readonly string[] | undefined {
  const spec = botsOn(plan, side)[bot]
  return spec.kind === 'broken' ? spec.log : undefined
}

/** An object for each bot, or in a match for each pair. */
export function jsonOf(plan: Plan, standings: Standings, version: string): object[] {
  const [{ name: venueName, setup, stopRules }] = plan.venues
  const { game, seed, level, options } = setup
  const { stopAfter, maxTicks, idleTicks } = stopRules
  const levels = isSuite(plan) ? plan.venues.map(({ name }) => name) : setup.levels?.map(({ name }) => name)
  const objectOf = (
    standing: Standing,
    games: Pick<Standing, 'tally' | 'tallies' | 'played'>,
    more: object,
  ): object => {
    const { tally, tallies, played } = games
    return {
      rank: standing.rank,
      game,
      levels,
      config: levels ? undefined : venueName,
      options: { ...options, seed, level, ...plan.settings, stopAfter, ...(idleTicks === undefined && { maxTicks }) },
      version,
      ...(tally.games < gamesEach(plan) && { interrupted: true }),
      ...tally,
      moveTime: moveTimeOf('pacman', played),
      ...more,
      suite: isSuite(plan) ? tallies.map((each, venue) => ({ levelName: levels?.[venue], ...each })) : undefined,
      buildLog: buildLogOf(plan, standing),
      results: played.map((each) => resultOf(plan, each)),
    }
  }
  const { pacman, ghosts } = standings
  if (!isMatch(plan)) {
    return pacman.map((standing, place) => ({
      bot: standing.name,
      ...objectOf(standing, standing, { againstNext: comparisonOf(plan, pacman, place) }),
    }))
  }
  const overallOf = (side: readonly Standing[], place: number): object => ({
    ...side[place].tally,
    failures: side[place].failures,
    againstNext: comparisonOf(plan, side, place),
  })
  return crossTableOf(plan, standings).flatMap((pairings, row) =>
    pairings.map((pairing, column) => ({
      bot: pacman[row].name,
      ghostBot: ghosts[column].name,
      ...objectOf(pacman[row], pairing, {
        ghostRank: ghosts[column].rank,
        ghostFailures: pairing.played.filter(({ result }) => hasFailed('ghosts', result)).length,
        ghostMoveTime: moveTimeOf('ghosts', pairing.played),
        ghostBuildLog: buildLogOf(plan, ghosts[column]),
        overall: overallOf(pacman, row),
        ghostOverall: overallOf(ghosts, column),
      }),
    })),
  )
}

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula, even after a space, or a semicolon where that parts the columns.
  const text = value.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A row a game. */
export function csvLines(plan: Plan, { pacman, ghosts }: Standings): string[] {
  const columns = [...CSV_COLUMNS, ...(isSuite(plan) ? (['levelName'] as const) : [])]
  const ghostNames = new Map(ghosts.map(({ bot, name }) => [bot, name]))
  const ghostFieldsOf = ({ pair, result: { ghostFailure } }: Played): (string | undefined)[] =>
    isMatch(plan) ? [ghostNames.get(pairOf(plan, pair).ghosts), ghostFailure?.outcome, ghostFailure?.reason] : []
  const rows = pacman.flatMap(({ name, played }) =>
    played.map((game) => {
      const result = resultOf(plan, game)
      return [name, ...columns.map((key) => result[key]), ...ghostFieldsOf(game)].map(csvField).join()
    }),
  )
  return [['bot', ...columns, ...(isMatch(plan) ? ['ghostBot', 'ghostFailure', 'ghostReason'] : [])].join(), ...rows]
}
