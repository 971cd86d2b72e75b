import { isBotFailure } from '../../bots/bot.ts'
import type { Result } from '../../core/game.ts'
import type { Side } from '../bots/spec.ts'
import { chargedResultsOf, fairHeatsOf, type Heat, hasFailed, resultFor } from './blame.ts'
import { type Comparison, compare, meritOf } from './comparison.ts'
import { botsOn, fixtureOf, type Plan, pairOf } from './plan.ts'
import type { Played } from './shift.ts'
import { type Tally, tallyOf } from './statistics.ts'

export interface MoveTime {
  readonly meanMs: number
  readonly mostMs: number
}

export interface Standing {
  readonly side: Side
  /** The bot's place among its side's in the plan. */
  readonly bot: number
  readonly name: string
  /** From 1. Equal bots share one. */
  readonly rank: number
  readonly tally: Tally
  /** One for each venue. */
  readonly tallies: readonly Tally[]
  /** Undefined if no move of it was timed. */
  readonly moveTime?: MoveTime
  readonly played: readonly Played[]
  /** In how many of those it failed. */
  readonly failures: number
  /** Those that it is ranked on. Every bot of a side has the same opponents and seeds here, in the same order. */
  readonly ranked: readonly Played[]
  /** Theirs, as they count for it. */
  readonly results: readonly Result[]
  /** Against the bot that comes after it. */
  readonly againstNext?: Comparison
}

/** The games that were stopped for one reason. */
export interface Trouble {
  readonly text: string
  readonly games: readonly Played[]
}

/** Each side's, best first. Outside a match the ghosts have none. */
export type Standings = Readonly<Record<Side, readonly Standing[]>>

export function moveTimeOf(side: Side, played: readonly Played[]): MoveTime | undefined {
  const times = played.flatMap((game) => game.times[side] ?? [])
  const sumOf = (key: 'timedMoves' | 'totalMs'): number => times.reduce((sum, game) => sum + game[key], 0)
  const mostMs = times.reduce((most, game) => Math.max(most, game.mostMs), 0)
  return sumOf('timedMoves') === 0 ? undefined : { meanMs: sumOf('totalMs') / sumOf('timedMoves'), mostMs }
}

/** The tally of some games, and one for each venue. */
export function talliesOf(
  plan: Plan,
  played: readonly Played[],
  results = played.map(({ result }) => result),
): Pick<Standing, 'tally' | 'tallies'> {
  const tallyWhere = (counts: (played: Played) => boolean): Tally =>
    tallyOf(
      results.filter((_, place) => counts(played[place])),
      new Set(played.filter(counts).map(({ game }) => game)).size,
    )
  const tallies = plan.venues.map((_, venue) => tallyWhere(({ game }) => fixtureOf(plan, game).venue === venue))
  return { tally: tallyWhere(() => true), tallies }
}

function rank(plan: Plan, side: Side, playedByPair: readonly (readonly Played[])[]): Standing[] {
  const bots = botsOn(plan, side)
  if (bots.length === 0) return []
  const playedByBot = bots.map((_, bot) => playedByPair.filter((_, pair) => pairOf(plan, pair)[side] === bot).flat())
  const all = playedByBot[0].map((_, place): Heat => playedByBot.map((played) => played[place]))
  const fair = fairHeatsOf(side, all)
  const canRank = fair.length > 0 || all.length === 0
  const heats = canRank ? fair : all
  const charged = heats.map((heat) => chargedResultsOf(side, heat))
  const entries = playedByBot.map((played, bot) => {
    const ranked = heats.map((heat) => heat[bot])
    const results = charged.map((heat) => heat[bot])
    const failures = played.filter(({ result }) => hasFailed(side, result)).length
    const figures = { ...talliesOf(plan, ranked, results), moveTime: moveTimeOf(side, played), failures }
    return { side, bot, name: bots[bot].name, ...figures, played, ranked, results }
  })
  type Order = (a: (typeof entries)[0], b: typeof a) => number
  const brokenLast: Order = (a, b) => Number(bots[a.bot].kind === 'broken') - Number(bots[b.bot].kind === 'broken')
  // Play can end in any score below 0, and a bot that never got going must not beat that.
  const isIdle = ({ failures, played, moveTime }: (typeof entries)[0]): boolean =>
    failures === played.length && !moveTime
  const bestFirst: Order = (a, b) =>
    brokenLast(a, b) ||
    Number(isIdle(a)) - Number(isIdle(b)) ||
    b.tally.winRate - a.tally.winRate ||
    meritOf(side, b.tally.meanScore - a.tally.meanScore) ||
    (side === 'ghosts' ? a.failures - b.failures : 0)
  const trials = heats.map(([{ game }]) => game)
  return entries.sort(bestFirst).map((entry, place) => {
    const next = canRank ? entries.at(place + 1) : undefined
    return {
      ...entry,
      rank: 1 + entries.findIndex((other) => (canRank ? bestFirst : brokenLast)(other, entry) === 0),
      againstNext: next && compare(entry.results, next.results, side, trials),
    }
  })
}

export function standingsOf(plan: Plan, playedByPair: readonly (readonly Played[])[]): Standings {
  return { pacman: rank(plan, 'pacman', playedByPair), ghosts: rank(plan, 'ghosts', playedByPair) }
}

/** Failures first, then other games not won, each by score. */
export function worstFirst(side: Side, played: readonly Played[]): Played[] {
  const grade = (result: Result): number => (isBotFailure(result) ? 0 : result.outcome === 'won' ? 2 : 1)
  return played
    .map((game) => ({ game, grade: grade(resultFor(side, game.result)), merit: meritOf(side, game.result.score) }))
    .sort((a, b) => a.grade - b.grade || a.merit - b.merit)
    .map(({ game }) => game)
}

/** The commonest first. */
export function troublesOf(side: Side, played: readonly Played[]): Trouble[] {
  const groups = new Map<string, Played[]>()
  for (const game of played) {
    const { outcome, reason } = resultFor(side, game.result)
    if (reason === undefined) continue
    const text = `${outcome}: ${reason}`
    if (!groups.get(text)?.push(game)) groups.set(text, [game])
  }
  return Array.from(groups, ([text, games]) => ({ text, games })).sort((a, b) => b.games.length - a.games.length)
}
