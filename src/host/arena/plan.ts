import type { StopRules } from '../../bots/referee.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Team } from '../../core/seats.ts'
import { wholeNumberOf } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { countLevels } from '../../games/setup.ts'
import type { BotOptions } from '../bots/open.ts'
import type { BotSpec, BuiltBot } from '../bots/spec.ts'
import { modeAgainst } from '../bots/spec.ts'
import type { Submission } from '../submissions/submission.ts'

export const MOST_GAMES = 1_000_000
const IDLE_MS = 10 * 60 * 1000

/** What is played on each seed. A suite has one for each of its levels, and any other arena just one. */
export interface Venue {
  /** Its levels or its config, in words. Undefined if the game's own name says it all. */
  readonly name?: string
  /** Those that it was read from. */
  readonly files: readonly string[]
  /** The `--level` that picks its level from those, where the setup no longer says. */
  readonly pick?: string
  /** The first game's. Each later one takes the next seed. */
  readonly setup: Setup
  readonly stopRules: StopRules
}

/** A bot that is entered for a team. */
export interface Entrant<Bot extends BotSpec = BuiltBot> {
  /** In a round robin it plays both, and is ranked as if it had always been the first. */
  readonly team: Team
  readonly bot: Bot
  /** In a round robin: if any entrant is an opponent, the others play only those. */
  readonly isOpponent?: true
  /** Present if it is from a download. */
  readonly submission?: Pick<Submission, 'origin' | 'isTidied'>
  /** Present if a report is not to name it. */
  readonly alias?: string
  /** Present if it came after the run's dice were published. A game has the latest of its entrants' dice. */
  readonly laterDice?: { readonly round: number; readonly secret: string }
}

/** All that decides an arena's results. */
export interface ArenaPlan<Bot extends BotSpec = BuiltBot> {
  readonly venues: readonly Venue[]
  readonly seeds: number
  /** Team by team. The rules play a team that has none. */
  readonly entrants: readonly Entrant<Bot>[]
  /** Present in a round robin, where every pair plays from both of these. */
  readonly sides?: readonly Team[]
  readonly settings: BotOptions
  readonly replayFolder?: string
}

/** An entrant for each team that has any. */
export type Lineup<Bot extends BotSpec = BuiltBot> = readonly Entrant<Bot>[]

/** One of the games that every lineup plays. */
export interface Fixture {
  readonly venue: Venue
  readonly seedIndex: number
  readonly seed: number
  /** Present in a suite. */
  readonly levelName?: string
}

export function isSuite({ venues }: Pick<ArenaPlan, 'venues'>): boolean {
  return venues.length > 1
}

/** Those that are ranked together. */
export function groupsOf<Bot extends BotSpec>({ entrants }: Pick<ArenaPlan<Bot>, 'entrants'>): Entrant<Bot>[][] {
  const groups = [0, 1].map((group) => entrants.filter((one) => Number(!areRivals(one, entrants[0])) === group))
  return groups.filter(({ length }) => length > 0)
}

export function areRivals(one: Entrant<BotSpec>, other: Entrant<BotSpec>): boolean {
  return one.team === other.team && one.isOpponent === other.isOpponent
}

/** Each entrant meets each of the other group's, or in a round robin with one group, each other one. */
export function lineupsOf<Bot extends BotSpec>(plan: ArenaPlan<Bot>): Lineup<Bot>[] {
  const [own, others] = groupsOf(plan) as [Entrant<Bot>[], Entrant<Bot>[]?]
  if (!others && !plan.sides) return own.map((entrant) => [entrant])
  const pairs = own.flatMap((entrant, index) => (others ?? own.slice(index + 1)).map((other) => [entrant, other]))
  return plan.sides ? pairs.flatMap((pair) => [pair, pair.toReversed()]) : pairs
}

/** The team that each of a lineup plays. */
export function sidesOf({ sides }: ArenaPlan<BotSpec>, lineup: Lineup<BotSpec>): readonly Team[] {
  return sides ?? lineup.map(({ team }) => team)
}

/** Seed by seed, so that all of a suite's levels advance together. */
export function fixturesOf(plan: Pick<ArenaPlan, 'venues' | 'seeds'>): Fixture[] {
  return Array.from({ length: plan.seeds }).flatMap((_, seedIndex) =>
    plan.venues.map((venue) => {
      const { seed } = nthSetup(venue.setup, seedIndex)
      return { venue, seedIndex, seed, levelName: isSuite(plan) ? venue.name : undefined }
    }),
  )
}

/** The setup of a later game in a series. Seeds go round to 0 after the last. */
export function nthSetup(first: Setup, index: number): Setup {
  return { ...first, seed: (first.seed + index) >>> 0 }
}

export function secretOfGame(lineup: Lineup<BotSpec>, { setup }: Venue): string | undefined {
  const later = lineup.flatMap(({ laterDice }) => laterDice ?? []).sort((a, b) => b.round - a.round)
  return later.at(0)?.secret ?? setup.secret
}

export function setupOfGame(lineup: Lineup<BotSpec>, { venue, seed }: Fixture): Setup {
  const opponent = lineup.at(1)
  const mode = opponent?.team.playsByItself ? modeAgainst(definitionOf(venue.setup.game), opponent.bot) : undefined
  const secret = secretOfGame(lineup, venue)
  return { ...venue.setup, seed, ...(secret && { secret }), ...(mode && { steering: mode.steering }) }
}

export function stopRulesOf(setup: Setup, { maxTicks, stopAfter }: Partial<StopRules>): StopRules {
  if (maxTicks !== undefined) return { maxTicks, stopAfter }
  return { maxTicks: LIMITS.ticks, idleTicks: Math.round(IDLE_MS / definitionOf(setup.game).tickMs), stopAfter }
}

/** The same from what a user wrote, which a refusal calls by these names. */
export function checkedStopRulesOf(
  setup: Setup,
  given: { readonly maxTicks?: string; readonly stopAfter?: string },
  names: { readonly maxTicks: string; readonly stopAfter: string },
): StopRules {
  const countOf = (key: keyof typeof names, most: number): number | undefined =>
    given[key] === undefined ? undefined : wholeNumberOf(names[key], given[key], 1, most)
  const stopAfter = countOf('stopAfter', countLevels(setup) - setup.level + 1)
  return stopRulesOf(setup, { stopAfter, maxTicks: countOf('maxTicks', LIMITS.ticks) })
}
