import type { Playable } from '../core/game.ts'
import { isOver } from '../core/game.ts'
import type { Outcome, Stop } from '../core/result.ts'

/** When a game with nobody watching is stopped. */
export interface StopRules {
  /** Unfinished at this tick. */
  readonly maxTicks: number
  /** Unfinished after this many ticks with no dot eaten. */
  readonly idleTicks?: number
  /** Won once this many levels are cleared. */
  readonly stopAfter?: number
}

/** Sees that one game ends. It must be asked before every tick. */
export class Referee {
  private readonly rules: StopRules
  private readonly lastLevel: number
  private dotsLeft: number
  private lastDotTick: number

  constructor(rules: StopRules, game: Playable) {
    this.rules = rules
    this.lastLevel = rules.stopAfter === undefined ? -1 : game.level + rules.stopAfter - 1
    this.dotsLeft = game.dotsLeft
    this.lastDotTick = game.tick
  }

  /** Why the game ends here, if it does. */
  stopOf(game: Playable): Stop | undefined {
    const { phase, tick, dotsLeft } = game
    if (isOver(game)) return { outcome: phase as Outcome }
    if (phase === 'cleared' && game.level === this.lastLevel) return { outcome: 'won' }
    if (dotsLeft !== this.dotsLeft) {
      this.dotsLeft = dotsLeft
      this.lastDotTick = tick
    }
    const { maxTicks, idleTicks } = this.rules
    if (tick >= maxTicks) return { outcome: 'unfinished', reason: `still playing at tick ${maxTicks}` }
    if (tick - this.lastDotTick !== idleTicks) return undefined
    return { outcome: 'unfinished', reason: `no dot eaten for ${idleTicks} ticks` }
  }
}
