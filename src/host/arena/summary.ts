// An arena's figures, worked out once for its text, JSON, CSV and report.

import type { BuiltBot } from '../bots/spec.ts'
import { groupBy } from '../groups.ts'
import { type Comparison, compare } from './comparison.ts'
import { asItCounts, forfeitsOf } from './failures.ts'
import { type ArenaPlan, type Entrant, type Fixture, groupsOf } from './plan.ts'
import { type Appearance, hasFailed, type MoveTime, moveTimeOf, opponentOf, recordsOf } from './records.ts'
import { type Tally, tallyOf } from './statistics.ts'
import type { FinishedGame } from './worker-messages.ts'

/** What some of one entrant's games come to. */
export interface Figures {
  readonly played: readonly Appearance[]
  readonly tally: Tally
  /** One for each venue. */
  readonly tallies: readonly Tally[]
  readonly moveTime?: MoveTime
  readonly failures: number
}

/** Its tallies are of the games that it is ranked on. */
export interface Standing extends Figures, Entrant {
  /** From 1. Equal bots share one. */
  readonly rank: number
  /** Its games, with the results that count. */
  readonly ranked: readonly Appearance[]
  /** Against the bot that comes after it, whose games are here in the order that matches this one's. */
  readonly againstNext?: Comparison & { readonly next: Entrant & Pick<Standing, 'ranked'> }
}

/** The games of one bot or one pair as they were played, for each of its entrants. */
export type Meeting = readonly (Figures & { readonly standing: Standing })[]

export interface Summary {
  readonly plan: ArenaPlan
  /** The games that each lineup has played. */
  readonly fixtures: readonly Fixture[]
  /** For each team that has entrants, their standings, best first. */
  readonly rankings: readonly (readonly Standing[])[]
  /** A row for each of the first team's standings, and one meeting, or one for each of `columnsOf`. A team meets itself in no game. */
  readonly meetings: readonly (readonly Meeting[])[]
}

function figuresOf({ venues }: ArenaPlan, played: readonly Appearance[], counted = played): Figures {
  const tallyIn = (some: readonly Appearance[]): Tally =>
    tallyOf(
      some.map(({ result }) => result),
      new Set(some.map(({ game }) => game.fixture)).size,
    )
  const tallies = venues.map((venue) => tallyIn(counted.filter(({ game }) => game.fixture.venue === venue)))
  return {
    played,
    tally: tallyIn(counted),
    tallies,
    moveTime: moveTimeOf(played),
    failures: played.filter(hasFailed).length,
  }
}

/** For each of one team's games, the other's on that side and fixture against that opponent, or against the first team. */
function counterpartsOf(own: readonly Appearance[], others: readonly Appearance[]): Appearance[] {
  const against = byOpponent(others)
  const used = new Map<Appearance[], number>()
  // Against each opponent, a team's games are in the order of the sides and then of the fixtures.
  return own.map((played) => {
    const games = against.get(opponentOf(played)?.entrant.bot) ?? (against.get(played.entrant.bot) as Appearance[])
    const place = used.get(games) ?? 0
    used.set(games, place + 1)
    return games[place]
  })
}

function byOpponent(played: readonly Appearance[]): Map<BuiltBot | undefined, Appearance[]> {
  return groupBy(played, (own) => opponentOf(own)?.entrant.bot)
}

/** Whether it never got going. */
export const isIdle = ({ failures, played, moveTime }: Figures): boolean => failures === played.length && !moveTime

function rankingOf(plan: ArenaPlan, entrants: readonly Entrant[], playedBy: Map<BuiltBot, Appearance[]>): Standing[] {
  const [{ team }] = entrants
  const entries = entrants.map((entrant) => {
    const played = playedBy.get(entrant.bot) ?? []
    const ranked = played.map(asItCounts)
    return { ...entrant, ...figuresOf(plan, played, ranked), ranked, forfeits: forfeitsOf(played) }
  })
  type Entry = (typeof entries)[0]
  // A score of 0 can be the least, and a bot that never got going must not share a rank with one that played.
  const bestFirst = (a: Entry, b: Entry): number =>
    Number(a.bot.kind === 'broken') - Number(b.bot.kind === 'broken') ||
    Number(isIdle(a)) - Number(isIdle(b)) ||
    b.tally.share - a.tally.share ||
    a.forfeits - b.forfeits ||
    team.sign * (b.tally.meanScore - a.tally.meanScore)
  const comparisonOf = (entry: Entry, next: Entry): Standing['againstNext'] => {
    const isByForfeits = entry.tally.share === next.tally.share && entry.forfeits < next.forfeits
    const ranked = plan.sides ? counterpartsOf(entry.ranked, next.ranked) : next.ranked
    const [own, other] = [entry.ranked, ranked].map((played) => played.map(({ result }) => result))
    const trials = ranked.map(({ game }) => game.fixture)
    const compared = compare(own, other, team, trials)
    return { ...compared, ...(isByForfeits && { verdict: 'fails less' }), next: { ...next, ranked } }
  }
  return entries.sort(bestFirst).map((entry, place) => ({
    ...entry,
    rank: 1 + entries.findIndex((other) => bestFirst(other, entry) === 0),
    againstNext: entries[place + 1] && comparisonOf(entry, entries[place + 1]),
  }))
}

export function summaryOf(plan: ArenaPlan, finished: readonly (readonly FinishedGame[])[]): Summary {
  const records = recordsOf(plan, finished)
  // Side by side, as `counterpartsOf` needs.
  const appearances = [0, 1].flatMap((place) => records.flat().flatMap((game) => game.appearances.at(place) ?? []))
  const playedBy = groupBy(appearances, ({ entrant }) => entrant.bot)
  const rankings = groupsOf(plan).map((entrants) => rankingOf(plan, entrants, playedBy))
  const against = new Map(Array.from(playedBy, ([bot, played]) => [bot, byOpponent(played)]))
  const partOf = (standing: Standing, opponent?: Standing): Meeting[0] => ({
    standing,
    ...figuresOf(plan, against.get(standing.bot)?.get(opponent?.bot) ?? []),
  })
  const columns = columnsOf({ plan, rankings })
  const meetings = rankings[0].map(
    (row) => columns?.map((column) => [partOf(row, column), partOf(column, row)]) ?? [[partOf(row)]],
  )
  return { plan, fixtures: records[0].map(({ fixture }) => fixture), rankings, meetings }
}

/** The opponents of the first group, if they are bots. */
export function columnsOf({ plan, rankings }: Pick<Summary, 'plan' | 'rankings'>): readonly Standing[] | undefined {
  return rankings.at(1) ?? (plan.sides && rankings[0])
}

export function isMatch({ rankings }: Summary): boolean {
  return rankings.length > 1
}

/** Where every lineup has the same win rate, as when nobody wins a whole arcade game, only the scores tell them apart. */
export function differsInWins({ meetings }: Summary): boolean {
  return new Set(meetings.flat().flatMap(([{ tally }]) => (tally.games > 0 ? tally.share : []))).size > 1
}
