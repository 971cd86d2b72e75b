import type { Result } from '../../core/result.ts'
import type { ArenaPlan } from '../../host/arena/plan.ts'
import { isSuite } from '../../host/arena/plan.ts'
import { type Appearance, opponentOf } from '../../host/arena/records.ts'
import type { Tally } from '../../host/arena/statistics.ts'
import type { Figures, Meeting, Standing, Summary } from '../../host/arena/summary.ts'

interface GameRow extends Result {
  readonly levelName?: string
  readonly opponent?: string
  readonly team?: string
}

/** In a suite it has its level's name too. In a round robin it is the entrant's own result, whichever side that played. */
export function resultIn(own: Appearance): GameRow {
  const {
    result,
    fixture: { levelName },
  } = own.game
  if (own.side.role !== 'team') return { ...result, levelName }
  const { outcome, score, reason } = own.result
  return {
    ...result,
    outcome,
    score,
    reason,
    levelName,
    opponent: opponentOf(own)?.entrant.bot.name,
    team: own.side.name,
  }
}

/** Only a game that can be drawn has more to say than its win rate. */
function figuresIn({ sides }: ArenaPlan, { draws, share, shareInterval, ...tally }: Tally): object {
  return sides ? { ...tally, draws, pointShare: share, pointShareInterval: shareInterval } : tally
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

function overallOf(plan: ArenaPlan, standing: Standing): object {
  return { ...figuresIn(plan, standing.tally), failures: standing.failures, againstNext: comparisonOf(standing) }
}

function matchFieldsOf(plan: ArenaPlan, [own, ghosts]: Meeting): object {
  return {
    ghostRank: ghosts.standing.rank,
    ghostFailures: ghosts.failures,
    ghostMoveTime: ghosts.moveTime,
    ghostBuildLog: buildLogOf(ghosts.standing),
    overall: overallOf(plan, own.standing),
    ghostOverall: overallOf(plan, ghosts.standing),
  }
}

/** An object for each bot, or in a match for each pair. */
export function jsonOf({ plan, fixtures, meetings }: Summary, version: string): object[] {
  const [{ name: venueName, setup, stopRules }] = plan.venues
  const { game, seed, secret, level, options } = setup
  const { stopAfter, maxTicks, idleTicks } = stopRules
  const levels = isSuite(plan) ? plan.venues.map(({ name }) => name) : setup.levels?.map(({ name }) => name)
  const objectOf = (standing: Standing, figures: Figures, more: object, ghostBot?: string): object => ({
    bot: standing.bot.name,
    ghostBot,
    rank: standing.rank,
    game,
    levels,
    config: levels ? undefined : venueName,
    options: { ...options, seed, level, ...plan.settings, stopAfter, ...(idleTicks === undefined && { maxTicks }) },
    secret: standing.laterDice?.secret ?? secret,
    ...standing.submission?.origin,
    version,
    ...(fixtures.length < plan.seeds * plan.venues.length && { interrupted: true }),
    ...figuresIn(plan, figures.tally),
    moveTime: figures.moveTime,
    ...more,
    suite: isSuite(plan)
      ? figures.tallies.map((each, venue) => ({ levelName: levels?.[venue], ...figuresIn(plan, each) }))
      : undefined,
    buildLog: buildLogOf(standing),
    results: figures.played.map((own) => {
      const isOwn = own.game.secret === (standing.laterDice?.secret ?? secret)
      return isOwn ? resultIn(own) : { ...resultIn(own), secret: own.game.secret }
    }),
  })
  const teamOf = (row: readonly Meeting[]): object => {
    const [[{ standing }]] = row
    const against = row.flatMap(([{ tally }, other]) =>
      tally.games > 0 ? { bot: other.standing.bot.name, ...figuresIn(plan, tally) } : [],
    )
    return objectOf(standing, standing, { failures: standing.failures, againstNext: comparisonOf(standing), against })
  }
  if (plan.sides) return meetings.map(teamOf)
  return meetings.flat().map((meeting) => {
    const [own] = meeting
    const more = meeting.length > 1 ? matchFieldsOf(plan, meeting) : { againstNext: comparisonOf(own.standing) }
    return objectOf(own.standing, own, more, meeting.at(1)?.standing.bot.name)
  })
}
