import type { StopRules } from '../../bots/referee.ts'
import { LIMITS } from '../../core/limits.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotOptions } from '../bots/open.ts'
import type { BotSpec, BuiltBot } from '../bots/spec.ts'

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

/** All that decides an arena's results. */
export interface Plan<Bot extends BotSpec = BuiltBot> {
  readonly venues: readonly Venue[]
  readonly seeds: number
  readonly bots: readonly Bot[]
  readonly settings: BotOptions
  /** For each bot, a folder of replays for each venue. */
  readonly replayFolders?: readonly (readonly string[])[]
}

export function isSuite({ venues }: Pick<Plan, 'venues'>): boolean {
  return venues.length > 1
}

export function gamesEach({ venues, seeds }: Pick<Plan, 'venues' | 'seeds'>): number {
  return seeds * venues.length
}

/** A bot's games are numbered seed by seed, so that all of a suite's levels advance together. */
export function fixtureOf({ venues }: Pick<Plan, 'venues'>, game: number): { venue: number; seedIndex: number } {
  return { venue: game % venues.length, seedIndex: Math.floor(game / venues.length) }
}

/** The setup of a later game in a series. Seeds go round to 0 after the last. */
export function nthSetup(first: Setup, index: number): Setup {
  return { ...first, seed: (first.seed + index) >>> 0 }
}

export function stopRulesOf(setup: Setup, { maxTicks, stopAfter }: Partial<StopRules>): StopRules {
  if (maxTicks !== undefined) return { maxTicks, stopAfter }
  return { maxTicks: LIMITS.ticks, idleTicks: Math.round(IDLE_MS / definitionOf(setup.game).tickMs), stopAfter }
}
