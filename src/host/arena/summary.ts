// An arena's figures, worked out once for its text, JSON, CSV and report.

import type { TeamResult } from '../../core/result.ts'
import { type Comparison, compare } from './comparison.ts'
import { asItCounts, forfeitsOf } from './failures.ts'
import { type ArenaPlan, type Entrant, entrantsByTeam, type Fixture, lineupsOf } from './plan.ts'
import type { GameRecord } from './records.ts'
import { type Appearance, hasFailed, type MoveTime, moveTimeOf, recordsOf } from './records.ts'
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
  /** All of a team's bots have the same opponents and seeds here, in the same order, with the results that count. */
  readonly ranked: readonly Appearance[]
  /** Against the bot that comes after it. */
  readonly againstNext?: Comparison & { readonly next: Entrant & Pick<Standing, 'ranked'> }
}

/** One lineup's games as they were played, for each of its entrants. */
export type Meeting = readonly (Figures & { readonly standing: Standing })[]

export interface Summary {
  readonly plan: ArenaPlan
  /** The games that each lineup has played. */
  readonly fixtures: readonly Fixture[]
  /** For each team that has entrants, their standings, best first. */
  readonly rankings: readonly (readonly Standing[])[]
  /** A row for each of the first team's standings, and a column for each of the other's, or else one. */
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

function rankingOf(plan: ArenaPlan, entrants: readonly Entrant[], playedBy: readonly Appearance[][]): Standing[] {
  const [{ team }] = entrants
  const entries = entrants.map((entrant, index) => {
    const ranked = playedBy[index].map(asItCounts)
    return { ...entrant, ...figuresOf(plan, playedBy[index], ranked), ranked, forfeits: forfeitsOf(playedBy[index]) }
  })
  type Entry = (typeof entries)[0]
  // A score of 0 can be the least, and a bot that never got going must not share a rank with one that played.
  const isIdle = ({ failures, played, moveTime }: Figures): boolean => failures === played.length && !moveTime
  const bestFirst = (a: Entry, b: Entry): number =>
    Number(a.bot.kind === 'broken') - Number(b.bot.kind === 'broken') ||
    Number(isIdle(a)) - Number(isIdle(b)) ||
    b.tally.wins - a.tally.wins ||
    a.forfeits - b.forfeits ||
    team.sign * (b.tally.meanScore - a.tally.meanScore)
  const trials = playedBy[0].map(({ game }) => game.fixture)
  const resultsOf = ({ ranked }: Entry): TeamResult[] => ranked.map(({ result }) => result)
  const comparisonOf = (entry: Entry, next: Entry): Standing['againstNext'] => {
    const isByForfeits = entry.tally.wins === next.tally.wins && entry.forfeits < next.forfeits
    const compared = compare(resultsOf(entry), resultsOf(next), team, trials)
    return { ...compared, ...(isByForfeits && { verdict: 'fails less' }), next }
  }
  return entries.sort(bestFirst).map((entry, place) => ({
    ...entry,
    rank: 1 + entries.findIndex((other) => bestFirst(other, entry) === 0),
    againstNext: entries[place + 1] && comparisonOf(entry, entries[place + 1]),
  }))
}

export function summaryOf(plan: ArenaPlan, finished: readonly (readonly FinishedGame[])[]): Summary {
  const records = recordsOf(plan, finished)
  const gamesOf = new Map(plan.entrants.map(({ bot }) => [bot, Array<GameRecord[]>()]))
  for (const [index, lineup] of lineupsOf(plan).entries()) {
    for (const { bot } of lineup) gamesOf.get(bot)?.push(records[index])
  }
  const appearancesIn = (games: readonly GameRecord[], place: number): Appearance[] =>
    games.map(({ appearances }) => appearances[place])
  const rankings = entrantsByTeam(plan).map((entrants, place) =>
    rankingOf(
      plan,
      entrants,
      entrants.map(({ bot }) => appearancesIn(gamesOf.get(bot)?.flat() ?? [], place)),
    ),
  )
  const meetingOf = (...standings: Standing[]): Meeting => {
    const [own, other = own] = standings.map(({ bot }) => gamesOf.get(bot) ?? [])
    const games = own.find((some) => other.includes(some)) ?? []
    return standings.map((standing, place) => ({ standing, ...figuresOf(plan, appearancesIn(games, place)) }))
  }
  const meetings = rankings[0].map((row) => rankings.at(1)?.map((column) => meetingOf(row, column)) ?? [meetingOf(row)])
  return { plan, fixtures: records[0].map(({ fixture }) => fixture), rankings, meetings }
}

export function isMatch({ rankings }: Summary): boolean {
  return rankings.length > 1
}

/** Where every lineup has the same win rate, as when nobody wins a whole arcade game, only the scores tell them apart. */
export function differsInWins({ meetings }: Summary): boolean {
  return new Set(meetings.flat().map(([{ tally }]) => tally.wins)).size > 1
}
