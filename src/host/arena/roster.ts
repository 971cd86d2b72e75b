import { BotFailure } from '../../bots/bot.ts'
import type { Pilot } from '../../bots/pilot.ts'
import type { Result } from '../../core/game.ts'
import type { Setup } from '../../games/definition.ts'
import { type BotHandle, failingPilot, openBot } from '../bots/open.ts'
import type { Side } from '../bots/spec.ts'
import { firstAnswerLimit, isStartTimeout, loadLimit } from '../bots/time-limits.ts'
import { botsOn, countPairs, fixtureOf } from './plan.ts'
import { keepsBotsReady } from './schedule.ts'
import type { MoveTimes, Shift } from './shift.ts'

/** A program that never flushes would otherwise cost the whole start timeout on every seed. */
const FALSE_STARTS_ALLOWED = 5

export interface Listener {
  readonly wantsThoughts: boolean
  onOutput(bot: number, line: string): void
  /** For what the arena itself has to say about a bot. */
  onNotice(bot: number, line: string): void
}

/** One side's bots in one worker. They play one at a time. */
export class Roster {
  readonly side: Side
  /** The one that was called last. */
  bot = 0
  /** Of its latest game. */
  times: MoveTimes = { timedMoves: 0, totalMs: 0, mostMs: 0 }
  private readonly shift: Shift
  private readonly listener: Listener
  private readonly handles = new Map<number, BotHandle>()

  constructor(shift: Shift, side: Side, listener: Listener) {
    this.shift = shift
    this.side = side
    this.listener = listener
  }

  /** Makes way for the bot that plays next. */
  async call(bot: number): Promise<void> {
    if (bot !== this.bot && !keepsBotsReady(this.shift.plan)) await this.handles.get(this.bot)?.close()
    this.bot = bot
  }

  pilot(setup: Setup, game: number): Pilot {
    const { plan, falseStarts } = this.shift
    const { venue } = fixtureOf(plan, game)
    this.times = { timedMoves: 0, totalMs: 0, mostMs: 0 }
    if (Atomics.load(falseStarts[this.side], this.counterOf(venue)) === this.allFalseStarts) {
      // The game ends as the bot's first ones ended, without the wait.
      const limitOf = botsOn(plan, this.side)[this.bot].kind === 'module' ? loadLimit : firstAnswerLimit
      return failingPilot(new BotFailure('timeout', limitOf(plan.settings).reason))
    }
    const handle = this.handles.get(this.bot) ?? this.open(this.bot)
    this.handles.set(this.bot, handle)
    return handle.pilot(setup, plan.venues[venue].stopRules)
  }

  /** Resolves once the game's output has been heard. */
  async finish(game: number, result: Result): Promise<void> {
    const stop = this.side === 'pacman' ? result : result.ghostFailure
    if (stop && isStartTimeout(stop)) this.noteFalseStart(game)
    await this.handles.get(this.bot)?.settle()
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.handles.values(), (handle) => handle.close()))
  }

  private get firstSeeds(): number {
    return Math.min(FALSE_STARTS_ALLOWED, this.shift.plan.seeds)
  }

  private get allFalseStarts(): number {
    return 2 ** this.firstSeeds - 1
  }

  private counterOf(venue: number): number {
    return this.bot * this.shift.plan.venues.length + venue
  }

  private noteFalseStart(game: number): void {
    const { firstSeeds, allFalseStarts } = this
    const { plan, falseStarts } = this.shift
    const { venue, seedIndex } = fixtureOf(plan, game)
    if (seedIndex >= firstSeeds) return
    const before = Atomics.or(falseStarts[this.side], this.counterOf(venue), 1 << seedIndex)
    const isLast = before !== allFalseStarts && (before | (1 << seedIndex)) === allFalseStarts
    const hasMore = plan.seeds > firstSeeds || countPairs(plan) > botsOn(plan, this.side).length
    const seeds = firstSeeds > 1 ? `any of the first ${firstSeeds} seeds` : 'the first seed'
    const line = `(it did not start on ${seeds}, so the rest count as timeouts unplayed)`
    if (isLast && hasMore) this.listener.onNotice(this.bot, line)
  }

  private open(bot: number): BotHandle {
    const { plan } = this.shift
    return openBot(botsOn(plan, this.side)[bot], {
      ...plan.settings,
      skipsThoughts: !this.listener.wantsThoughts,
      onOutput: (line) => this.listener.onOutput(bot, line),
      onMove: (ms) => {
        this.times.timedMoves++
        this.times.totalMs += ms
        this.times.mostMs = Math.max(this.times.mostMs, ms)
      },
    })
  }
}
