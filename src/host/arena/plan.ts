import type { StopRules } from '../../bots/referee.ts'
import { LIMITS } from '../../core/limits.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotOptions } from '../bots/open.ts'
import { type BotSpec, type BuiltBot, type Side, steeringOf } from '../bots/spec.ts'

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
  /** Empty if the ghosts choose for themselves. */
  readonly ghostBots: readonly Bot[]
  readonly settings: BotOptions
  /** For each pair, a folder of replays for each venue. */
  readonly replayFolders?: readonly (readonly string[])[]
}

export function isSuite({ venues }: Pick<Plan, 'venues'>): boolean {
  return venues.length > 1
}

export function isMatch({ ghostBots }: Plan<BotSpec>): boolean {
  return ghostBots.length > 0
}

export function sidesOf(plan: Plan<BotSpec>): readonly Side[] {
  return isMatch(plan) ? ['pacman', 'ghosts'] : ['pacman']
}

export function otherSide(side: Side): Side {
  return side === 'pacman' ? 'ghosts' : 'pacman'
}

export function botsOn<Bot extends BotSpec>(plan: Plan<Bot>, side: Side): readonly Bot[] {
  return side === 'pacman' ? plan.bots : plan.ghostBots
}

export function hasSeveralOpponents(plan: Plan, side: Side): boolean {
  return botsOn(plan, otherSide(side)).length > 1
}

/** A pair is a Pac-Man bot and a ghost bot. Outside a match, it is a bot and the game's own ghosts. */
export function countPairs({ bots, ghostBots }: Plan<BotSpec>): number {
  return bots.length * (ghostBots.length || 1)
}

/** The place of each of a pair's bots among those of its side. */
export function pairOf({ ghostBots }: Plan<BotSpec>, pair: number): Readonly<Record<Side, number>> {
  const opponents = ghostBots.length || 1
  return { pacman: Math.floor(pair / opponents), ghosts: pair % opponents }
}

export function pairNumberOf({ ghostBots }: Plan<BotSpec>, places: Readonly<Record<Side, number>>): number {
  return places.pacman * (ghostBots.length || 1) + places.ghosts
}

/** How many games a pair plays. */
export function gamesEach({ venues, seeds }: Pick<Plan, 'venues' | 'seeds'>): number {
  return seeds * venues.length
}

/** A pair's games are numbered seed by seed, so that all of a suite's levels advance together. */
export function fixtureOf({ venues }: Pick<Plan, 'venues'>, game: number): { venue: number; seedIndex: number } {
  return { venue: game % venues.length, seedIndex: Math.floor(game / venues.length) }
}

/** The setup of a later game in a series. Seeds go round to 0 after the last. */
export function nthSetup(first: Setup, index: number): Setup {
  return { ...first, seed: (first.seed + index) >>> 0 }
}

export function setupOfGame(plan: Plan, pair: number, game: number): Setup {
  const { venue, seedIndex } = fixtureOf(plan, game)
  const setup = nthSetup(plan.venues[venue].setup, seedIndex)
  return isMatch(plan) ? { ...setup, steering: steeringOf(plan.ghostBots[pairOf(plan, pair).ghosts]) } : setup
}

export function stopRulesOf(setup: Setup, { maxTicks, stopAfter }: Partial<StopRules>): StopRules {
  if (maxTicks !== undefined) return { maxTicks, stopAfter }
  return { maxTicks: LIMITS.ticks, idleTicks: Math.round(IDLE_MS / definitionOf(setup.game).tickMs), stopAfter }
}
