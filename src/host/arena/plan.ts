import type { MessagePort } from 'node:worker_threads'
import type { StopRules } from '../../bots/referee.ts'
import type { Result } from '../../core/game.ts'
import { LIMITS } from '../../core/limits.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotSpec, HostSettings } from '../bots/open.ts'

export const MOST_GAMES = 1_000_000
const IDLE_MS = 10 * 60 * 1000

/** All that decides an arena's results. The first game is the setup's own, and each later one takes the next seed. */
export interface Plan {
  readonly setup: Setup
  readonly games: number
  readonly bots: readonly BotSpec[]
  readonly settings: Pick<HostSettings, 'dangerMap' | 'moveTimeout'>
  readonly stopRules: StopRules
  /** A folder of replays for each bot. */
  readonly replayFolders?: readonly string[]
}

/** One worker's share of one bot's games: it takes the next game until none is left. */
export interface Shift {
  readonly plan: Plan
  readonly bot: number
  /** Shared counters: one for each bot, of its games taken. */
  readonly taken: Int32Array
  /** A shared flag, since a worker in the middle of a game reads no messages. */
  readonly stopped: Int32Array
  /** Carries news out. Any message in means stop. */
  readonly port: MessagePort
}

export type News =
  | { readonly type: 'result'; readonly index: number; readonly result: Result }
  | { readonly type: 'output'; readonly line: string }
  | { readonly type: 'refused'; readonly message: string }

/** The setup of a later game in a series. Seeds go round to 0 after the last. */
export function nthSetup(first: Setup, index: number): Setup {
  return { ...first, seed: (first.seed + index) >>> 0 }
}

export function stopRulesOf(setup: Setup, { maxTicks, stopAfter }: Partial<StopRules>): StopRules {
  if (maxTicks !== undefined) return { maxTicks, stopAfter }
  return { maxTicks: LIMITS.ticks, idleTicks: Math.round(IDLE_MS / definitionOf(setup.game).tickMs), stopAfter }
}
