// An arena's figures, worked out once for its text, JSON, CSV and report.

import type { TeamResult } from '../../core/result.ts'
import type { Team } from '../../core/seats.ts'
import { type Comparison, compare } from './comparison.ts'
import { type ArenaPlan, type Entrant, entrantsByTeam, type Fixture, lineupsOf } from './plan.ts'
import type { GameRecord } from './records.ts'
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

/** The games of all of one team's bots against the same opponent on the same fixture. */
type Round = readonly Appearance[]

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

/** Those in which the opponent never failed, or else those in which it failed against all alike. */
function fairAmong(rounds: readonly Round[]): Round[] {
  const whole = rounds.filter((round) => !round.map(opponentOf).some(hasFailed))
  return whole.length > 0
    ? whole
    : rounds.filter((round) => round.every((own) => hasFailed(opponentOf(own)) || hasFailed(own)))
}

/** Where the rules play on for a bot that failed, they may do better than it would have. So it gets the round's worst score. */
function charged(round: Round, { sign, playsByItself }: Team): Round {
  const score = sign * Math.min(...round.map(({ result }) => sign * result.score))
  return round.map((own) => (playsByItself && hasFailed(own) ? { ...own, result: { ...own.result, score } } : own))
}

function rankingOf(plan: ArenaPlan, entrants: readonly Entrant[], playedBy: readonly Appearance[][]): Standing[] {
  const [{ team }] = entrants
  const all = playedBy[0].map((_, place): Round => playedBy.map((played) => played[place]))
  const fair = fairAmong(all)
  const canRank = fair.length > 0 || all.length === 0
  const rounds = (canRank ? fair : all).map((round) => charged(round, team))
  const entries = entrants.map((entrant, index) => {
    const ranked = rounds.map((round) => round[index])
    return { ...entrant, ...figuresOf(plan, playedBy[index], ranked), ranked }
  })
  type Order = (a: (typeof entries)[0], b: typeof a) => number
  const brokenLast: Order = (a, b) => Number(a.bot.kind === 'broken') - Number(b.bot.kind === 'broken')
  // Play can end in any score below 0, and a bot that never got going must not beat that.
  const isIdle = ({ failures, played, moveTime }: Figures): boolean => failures === played.length && !moveTime
  const bestFirst: Order = (a, b) =>
    brokenLast(a, b) ||
    Number(isIdle(a)) - Number(isIdle(b)) ||
    b.tally.winRate - a.tally.winRate ||
    team.sign * (b.tally.meanScore - a.tally.meanScore) ||
    (team.playsByItself ? a.failures - b.failures : 0)
  const trials = rounds.map(([{ game }]) => game.fixture)
  const resultsOf = ({ ranked }: Pick<Standing, 'ranked'>): TeamResult[] => ranked.map(({ result }) => result)
  return entries.sort(bestFirst).map((entry, place) => {
    const next = canRank ? entries.at(place + 1) : undefined
    return {
      ...entry,
      rank: 1 + entries.findIndex((other) => (canRank ? bestFirst : brokenLast)(other, entry) === 0),
      againstNext: next && { ...compare(resultsOf(entry), resultsOf(next), team, trials), next },
    }
  })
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
