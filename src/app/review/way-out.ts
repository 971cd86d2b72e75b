import { packBot } from '../../bots/pack/pack.ts'
import { localPilot } from '../../bots/pilot.ts'
import { type Direction, NONE, opposite } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import type { Playthrough } from '../play/playthrough.ts'
import { advance, escapesFrom, inputsOf, pressesAt, type SearchRules, ticksIn, type Way, wayFrom } from './escapes.ts'
import { riskOf } from './odds.ts'
import type { Work } from './work.ts'

/** An escape begins at least this long before the death, since a later one teaches nothing. */
const REACTION_MS = 500
/** He must live for this long after it. */
export const PROOF_MS = 3000
export const LOOK_BACK_MS = 10_000
/** Odds count a death this much later too, so that a ghost that only dawdled is not luck. */
const CLOSE_CALL_MS = 600

/** How many stretches between turns may be played. The pack's thinking makes each some fifty times as slow. */
const EFFORT = { alone: { moment: 30_000, death: 200_000 }, steered: { moment: 600, death: 4000 } }
/** How many escapes by each first move are compared, and on how many sets of dice. */
const RIVALS = 6
const RIVAL_DICE = 24
/** In key presses. */
const TURN_BACK_COST = 3

/** A tick at which he could have done something else. */
export interface Moment {
  readonly game: Game
  /** Where he really was at his next turn. */
  nextTile: number
}

export interface WayOut {
  readonly moment: Moment
  /** The keys that it takes. One that leaves him standing is NONE. */
  readonly presses: readonly Direction[]
  readonly inputs: readonly Inputs[]
}

/** Why there is none: he was caught at once, every way was tried, or there were too many to try. */
export type NoWayOut = 'too-soon' | 'none' | 'none-lately' | 'not-found'

/** What a person or a user's bot would have done cannot be known, so the pack stands in for whoever steered. */
export function standInsOf({ mode, setup }: Playthrough): SearchRules['ghosts'] {
  const seats = [...mode.pilots.keys()].slice(1)
  return seats.length > 0 ? { seats, pilot: localPilot(packBot, setup, 'ghosts') } : undefined
}

export const closeCallOf = (death: number, { definition }: Playthrough): number =>
  death + ticksIn(CLOSE_CALL_MS, definition)

/** Searches back from a death for the latest moment with a way out, and picks the best way from there. */
export class WayOutSearch {
  private readonly playthrough: Playthrough
  private readonly death: number
  private readonly rules: SearchRules
  private readonly effort: { moment: number; death: number }
  private hasGivenUp = false

  constructor(playthrough: Playthrough, death: number) {
    const { definition } = playthrough
    this.playthrough = playthrough
    this.death = death
    this.rules = { definition, until: death + ticksIn(PROOF_MS, definition), ghosts: standInsOf(playthrough) }
    this.effort = { ...EFFORT[this.rules.ghosts ? 'steered' : 'alone'] }
  }

  *find(): Work<WayOut | NoWayOut> {
    const { moments, isWholeLife } = yield* this.moments()
    if (moments.length === 0) return 'too-soon'
    const tries = moments.toReversed().map((moment) => ({ moment, leaves: true }))
    // If only a later dodge gets away, the escape starts along the way that he took.
    for (const { moment, leaves } of [...tries, { ...tries[0], leaves: false }]) {
      const ways: Way[] = []
      for (const first of this.firstStepsFrom(moment, leaves)) {
        const [any] = yield* this.collect(first, this.rules, 1)
        if (any) ways.push(...(yield* this.simplestFrom(first)), any)
      }
      if (ways.length > 0) return yield* this.bestOf(ways, moment)
    }
    return this.hasGivenUp ? 'not-found' : isWholeLife ? 'none' : 'none-lately'
  }

  /** His turns in this life, and the last tick that leaves time to react. */
  private *moments(): Work<{ readonly moments: Moment[]; readonly isWholeLife: boolean }> {
    const { playthrough, death } = this
    const latest = death - ticksIn(REACTION_MS, playthrough.definition)
    const earliest = death - ticksIn(LOOK_BACK_MS, playthrough.definition)
    let moments: Moment[] = []
    let waiting: Moment[] = []
    let isWholeLife = earliest <= 0
    for (const game of playthrough.momentsFrom(Math.max(0, earliest))) {
      if (game.tick >= death) break
      if (game.isTurn) {
        for (const moment of waiting) moment.nextTile = game.pacmanTile
        waiting = []
      } else if (game.phase !== 'playing' && game.phase !== 'frozen') {
        moments = []
        isWholeLife = true
      }
      if (game.tick === latest ? game.isTurn || game.phase === 'playing' : game.tick < latest && game.isTurn) {
        moments.push({ game: game.clone(), nextTile: game.pacmanTile })
        waiting.push(moments[moments.length - 1])
      }
      yield
    }
    return { moments, isWholeLife }
  }

  /** Those that go where their key says, and leave the way that he took or else keep to it. */
  private firstStepsFrom({ game, nextTile }: Moment, leaves: boolean): Way[] {
    return pressesAt(game, this.rules.definition).flatMap((press) => {
      const tile = game.board.step(game.pacmanTile, press)
      const way = (tile !== nextTile) === leaves && advance(wayFrom(game), press, this.rules)
      return way && way.game.pacmanTile === tile ? { ...way, presses: [press] } : []
    })
  }

  /** A way that never doubles back is the easiest to see and to follow. */
  private *simplestFrom(first: Way): Work<Way[]> {
    const rules = { ...this.rules, isSimplestFirst: true }
    const onward = yield* this.collect(first, { ...rules, isOnward: true }, RIVALS)
    return onward.length > 0 ? onward : yield* this.collect(first, rules, RIVALS)
  }

  private *collect(first: Way, rules: SearchRules, most: number): Work<Way[]> {
    const ways: Way[] = []
    // The simplest is a nicety, and gets less time.
    let left = rules.isSimplestFirst ? this.effort.moment / 5 : Math.min(this.effort.moment, this.effort.death)
    for (const way of escapesFrom(first, rules)) {
      if (way && ways.push(way) === most) break
      this.effort.death--
      this.hasGivenUp ||= left <= 0
      if (left-- <= 0) break
      yield
    }
    return ways
  }

  /** One that owes least to the dice, and then takes the fewest keys. */
  private *bestOf(ways: readonly Way[], moment: Moment): Work<WayOut> {
    const { game } = moment
    const until = closeCallOf(this.death, this.playthrough)
    let best = { way: ways[0], cost: Number.POSITIVE_INFINITY }
    for (const way of ways) {
      const risk = this.rules.ghosts ? 0 : yield* riskOf(game, inputsOf(way, game.tick), until, RIVAL_DICE)
      const turnsBack = way.presses.filter(
        (press, index) => index > 0 && press === opposite(way.presses[index - 1]),
      ).length
      const cost = way.presses.length + TURN_BACK_COST * turnsBack + (risk ?? 0) * RIVAL_DICE
      if (cost < best.cost) best = { way, cost }
    }
    const [first, ...others] = best.way.presses
    const presses = [game.board.isOpen(game.pacmanTile, first) ? first : NONE, ...others]
    return { moment, presses, inputs: inputsOf(best.way, game.tick) }
  }
}
