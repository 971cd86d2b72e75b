import { isBotFailure } from '../../bots/bot.ts'
import type { Result } from '../../core/game.ts'
import { type Comparison, compare } from './comparison.ts'
import { fixtureOf, type Plan } from './plan.ts'
import type { Played } from './shift.ts'
import { compareTallies, type Tally, tallyOf } from './statistics.ts'

export interface MoveTime {
  readonly meanMs: number
  readonly mostMs: number
}

export interface Standing {
  /** The bot's place in the plan. */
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
  readonly results: readonly Result[]
  /** Against the bot that comes after it. */
  readonly againstNext?: Comparison
}

/** The games that were stopped for one reason. */
export interface Trouble {
  readonly text: string
  readonly games: readonly Played[]
}

function moveTimeOf(played: readonly Played[]): MoveTime | undefined {
  const sumOf = (key: 'timedMoves' | 'totalMs'): number => played.reduce((sum, game) => sum + game[key], 0)
  const mostMs = played.reduce((most, game) => Math.max(most, game.mostMs), 0)
  return sumOf('timedMoves') === 0 ? undefined : { meanMs: sumOf('totalMs') / sumOf('timedMoves'), mostMs }
}

/** Best first. */
export function standingsOf(plan: Plan, playedByBot: readonly (readonly Played[])[]): Standing[] {
  // A score can be below 0, and a bot that could not play must not beat it.
  const isBroken = (bot: number): number => Number(plan.bots[bot].kind === 'broken')
  const inOrder = (a: Pick<Standing, 'bot' | 'tally'>, b: typeof a): number =>
    isBroken(a.bot) - isBroken(b.bot) || compareTallies(a.tally, b.tally)
  const entries = playedByBot
    .map((played, bot) => {
      const results = played.map(({ result }) => result)
      const tallies = plan.venues.map((_, venue) =>
        tallyOf(results.filter((_, game) => fixtureOf(plan, game).venue === venue)),
      )
      const { name } = plan.bots[bot]
      return { bot, name, tally: tallyOf(results), tallies, moveTime: moveTimeOf(played), played, results }
    })
    .sort(inOrder)
  return entries.map((entry, place) => ({
    ...entry,
    rank: 1 + entries.findIndex((other) => inOrder(other, entry) === 0),
    againstNext: place + 1 < entries.length ? compare(entry.results, entries[place + 1].results) : undefined,
  }))
}

/** Failures first, then other games not won, each by score. */
export function worstFirst(played: readonly Played[]): Played[] {
  const merit = (result: Result): number => (isBotFailure(result) ? 0 : result.outcome === 'won' ? 2 : 1)
  return played.toSorted(({ result: a }, { result: b }) => merit(a) - merit(b) || a.score - b.score)
}

/** The commonest first. */
export function troublesOf(played: readonly Played[]): Trouble[] {
  const groups = new Map<string, Played[]>()
  for (const game of played) {
    const { outcome, reason } = game.result
    if (reason === undefined) continue
    const text = `${outcome}: ${reason}`
    if (!groups.get(text)?.push(game)) groups.set(text, [game])
  }
  return Array.from(groups, ([text, games]) => ({ text, games })).sort((a, b) => b.games.length - a.games.length)
}
