import { packBot } from '../../bots/pack/pack.ts'
import { localPilot } from '../../bots/pilot.ts'
import { type Direction, NONE, opposite } from '../../core/direction.ts'
import { listExits, withoutExit } from '../../core/exits.ts'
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
/** The easiest to follow first: clear of every ghost and never doubling back, and then with less of that. */
const STYLES = [{ isWary: true, isOnward: true }, { isOnward: true }, {}]
/** What each step down those is worth, in key presses. */
const RANK_COST = 3
/** A way out is better if it can go on for this long after its proof. */
const AFTERWARDS_MS = 1500

interface Rival {
  readonly way: Way
  readonly rank: number
  readonly isCornered: boolean
}

/** A tick at which he could have done something else. */
export interface Moment {
  readonly game: Game
  /** Where he really was at his next two turns, if he lived to them. */
  readonly nextTiles: number[]
}

/** How he took back the step that he made, if he did so at once. */
export function waveringOf({ game, nextTiles: [first, second] }: Moment): 'stopped' | 'turned back' | undefined {
  if (first === game.pacmanTile) return undefined
  return second === first ? 'stopped' : second === game.pacmanTile ? 'turned back' : undefined
}

export interface WayOut {
  readonly moment: Moment
  /** The keys that it takes. One that leaves him standing is NONE. */
  readonly presses: readonly Direction[]
  readonly inputs: readonly Inputs[]
  /** Whether it lives just long enough, and has no way on from there. */
  readonly isCornered: boolean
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
      const rivals: Rival[] = []
      for (const first of this.firstStepsFrom(moment, leaves)) {
        const any = yield* this.firstOf(first, this.rules, Math.min(this.effort.moment, this.effort.death))
        this.hasGivenUp ||= any === undefined
        if (any) rivals.push(...(yield* this.rivalsOf(first, any)))
      }
      if (rivals.length > 0) return yield* this.bestOf(rivals, moment)
    }
    return this.hasGivenUp ? 'not-found' : isWholeLife ? 'none' : 'none-lately'
  }

  /** His turns in this life, and the last tick that leaves time to react. */
  private *moments(): Work<{ readonly moments: Moment[]; readonly isWholeLife: boolean }> {
    const { playthrough, death } = this
    const latest = death - ticksIn(REACTION_MS, playthrough.definition)
    const earliest = death - ticksIn(LOOK_BACK_MS, playthrough.definition)
    let moments: Moment[] = []
    let isWholeLife = earliest <= 0
    for (const game of playthrough.momentsFrom(Math.max(0, earliest))) {
      if (game.tick >= death) break
      if (game.isTurn) {
        for (const { nextTiles } of moments.slice(-3)) if (nextTiles.length < 2) nextTiles.push(game.pacmanTile)
      } else if (game.phase !== 'playing' && game.phase !== 'frozen') {
        moments = []
        isWholeLife = true
      }
      if (game.tick === latest ? game.isTurn || game.phase === 'playing' : game.tick < latest && game.isTurn)
        moments.push({ game: game.clone(), nextTiles: [] })
      yield
    }
    return { moments, isWholeLife }
  }

  /** Those that go where their key says, and leave the way that he took or else keep to it. */
  private firstStepsFrom(moment: Moment, leaves: boolean): Way[] {
    const { game, nextTiles } = moment
    return pressesAt(game, this.rules.definition).flatMap((press) => {
      const tile = game.board.step(game.pacmanTile, press)
      const way = advance(wayFrom(game), press, this.rules)
      if (way?.game.pacmanTile !== tile) return []
      if ((tile !== nextTiles[0]) === leaves) return way
      // Where he wavered, going on without doing so is another way too.
      return leaves && waveringOf(moment) ? this.stepsOnFrom(way) : []
    })
  }

  private stepsOnFrom(way: Way): Way[] {
    const { board, pacmanTile, pacmanHeading } = way.game
    const onward = listExits(withoutExit(board.exits[pacmanTile], opposite(pacmanHeading)))
    return onward.flatMap((press) => advance(way, press === way.presses[0] ? undefined : press, this.rules) ?? [])
  }

  /** Null if there is none, and undefined if so many stretches were not enough to tell. */
  private *firstOf(start: Way, rules: SearchRules, most: number): Work<Way | null | undefined> {
    const end = this.effort.death - most
    for (const way of escapesFrom(start, rules)) {
      if (way) return way
      if (this.effort.death-- <= end) return undefined
      yield
    }
    return null
  }

  /** Whether he is not cornered at its end. */
  private *goesOn(way: Way): Work<boolean> {
    const until = this.rules.until + ticksIn(AFTERWARDS_MS, this.rules.definition)
    return (yield* this.firstOf(way, { ...this.rules, until }, this.effort.moment / 10)) !== null
  }

  /** The simplest few in the best style that has any. They are a nicety, and get less time. */
  private *rivalsOf(first: Way, any: Way): Work<Rival[]> {
    for (const [rank, style] of STYLES.entries()) {
      const rivals: Rival[] = []
      const end = this.effort.death - this.effort.moment / 10
      for (const way of escapesFrom(first, { ...this.rules, ...style, isSimplestFirst: true })) {
        if (way && (yield* this.goesOn(way))) rivals.push({ way, rank, isCornered: false })
        if (rivals.length === RIVALS || this.effort.death-- <= end) break
        yield
      }
      if (rivals.length > 0) return rivals
    }
    const isCornered = !(yield* this.goesOn(any))
    return [{ way: any, rank: STYLES.length + Number(isCornered), isCornered }]
  }

  /** One that owes least to the dice, and then is easiest to follow. */
  private *bestOf(rivals: readonly Rival[], moment: Moment): Work<WayOut> {
    const { game } = moment
    const until = closeCallOf(this.death, this.playthrough)
    let best = { ...rivals[0], cost: Number.POSITIVE_INFINITY }
    for (const rival of rivals) {
      const { way, rank } = rival
      const risk = this.rules.ghosts ? 0 : yield* riskOf(game, inputsOf(way, game.tick), until, RIVAL_DICE)
      const waits = way.presses[0] === NONE ? 1 : 0
      const cost = way.presses.length + RANK_COST * (rank + waits) + (risk ?? 0) * RIVAL_DICE
      if (cost < best.cost) best = { ...rival, cost }
    }
    const [first, ...others] = best.way.presses
    const presses = [game.board.isOpen(game.pacmanTile, first) ? first : NONE, ...others]
    return { moment, presses, inputs: inputsOf(best.way, game.tick), isCornered: best.isCornered }
  }
}
