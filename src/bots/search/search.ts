import { Dice } from '../../core/dice.ts'
import { type Direction, headingOf, MOVES, type Move, NONE } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Bot, SyncBotFactory, Thoughts, Turn } from '../bot.ts'
import { Ambush } from './ambush.ts'
import { chase } from './chase.ts'
import type { Decision } from './decision.ts'
import { toThePower } from './power.ts'
import { Route } from './route.ts'
import { Sampler } from './sampler.ts'
import { type Surroundings, survey } from './surroundings.ts'

/** After so many tiles' time without a dot he fears death half as much. */
const RESTLESS_TILES = 150
/** The time, in tiles, that he likes to have on a level's clock. */
const TILES_PER_DOT = 4
const TILES_IN_HAND = 300
const BOLDEST = 50
const SEED_LIMIT = 0x3fffffff
/** Tiles' time for which a route stays cautious, after a greedy one found no way to live. */
const CAUTIOUS_TILES = 30

/** Plays one level, and picks the planner for each turn. */
class Strategist {
  readonly where: Surroundings
  private readonly nextSeed: () => number
  private readonly sampler: Sampler
  private route: Route | null = null
  private ambush: Ambush | null = null
  private isChasing = false
  /** Before this tick a route would only run into chance again. */
  private chanceTick = 0
  private cautiousUntil = 0
  private heading: Direction = NONE
  private dotsLeft = 0
  private lastDotTick = 0

  constructor(where: Surroundings, nextSeed: () => number) {
    this.where = where
    this.nextSeed = nextSeed
    this.sampler = new Sampler(where, nextSeed)
  }

  decide(game: Game, timeLeft: number | null): Decision {
    this.where.simulator.beginTurn()
    if (game.dotsLeft !== this.dotsLeft) this.lastDotTick = game.tick
    this.dotsLeft = game.dotsLeft
    const sure = this.chase(game) ?? this.followRoute(game)
    if (sure) this.sampler.forgetPlan()
    const decision = sure ?? this.sampler.decide(game, this.heading, this.boldness(game, timeLeft))
    if (decision.move !== NONE) this.heading = decision.move
    return decision
  }

  /** How many times less than usual he fears death: no standoff may last for ever, or until the clock runs out. */
  private boldness(game: Game, timeLeft: number | null): number {
    const { ticksPerTile } = this.where
    const idleness = (game.tick - this.lastDotTick) / ticksPerTile / RESTLESS_TILES
    const ticksNeeded = (game.dotsLeft * TILES_PER_DOT + TILES_IN_HAND) * ticksPerTile
    const haste = timeLeft === null ? 1 : Math.max(1, ticksNeeded / timeLeft)
    return Math.min((1 + idleness * idleness) * toThePower(haste, 3), BOLDEST)
  }

  private chase(game: Game): Decision | null {
    const decision = this.isChasing ? chase(game, this.where, this.nextSeed) : null
    this.isChasing = decision !== null
    return decision
  }

  private followRoute(game: Game): Decision | null {
    if (game.tick < this.chanceTick) return null
    const isCautious = game.tick < this.cautiousUntil
    const route = this.route?.isCautious === isCautious && this.route.foresaw(game) ? this.route : this.newRoute(game)
    const decision = route.decide()
    this.route = decision && !route.isFinished ? route : null
    this.chanceTick = route.chanceTick
    this.isChasing = route.isFinished
    if (decision || route.chanceTick > 0 || isCautious) return decision
    this.cautiousUntil = game.tick + CAUTIOUS_TILES * this.where.ticksPerTile
    return this.followRoute(game)
  }

  private newRoute(game: Game): Route {
    if (!this.ambush?.isIntact(game)) this.ambush = Ambush.lay(game, this.where, this.nextSeed)
    return new Route(game, this.heading, this.where, this.ambush, game.tick < this.cautiousUntil)
  }
}

class SearchBot implements Bot {
  private readonly dice: Dice
  private strategist: Strategist | null = null
  private decision: Decision | null = null
  private lastTick = 0

  constructor(seed: number) {
    this.dice = Dice.simulated(seed)
  }

  move(turn: Turn): Move {
    const game = turn.simulate(this.nextSeed())
    // Time runs backwards when a player rewinds.
    if (this.strategist?.where.level !== game.level || game.tick < this.lastTick) {
      this.strategist = new Strategist(survey(game, turn.view, this.nextSeed), this.nextSeed)
    }
    this.lastTick = game.tick
    const timeLeft = this.strategist.where.hasClock ? turn.view.timeLeft : null
    this.decision = game.dotsLeft === 0 ? null : this.strategist.decide(game, timeLeft)
    return MOVES[this.decision?.move ?? NONE]
  }

  thoughts(): Thoughts | null {
    if (this.decision === null) return null
    const { mode, move, candidates } = this.decision
    const directions = candidates()
      .filter((option) => option.move !== NONE)
      .map(({ move, terms }) => ({
        move: headingOf(move),
        score: Object.values(terms).reduce((sum, term) => sum + term, 0),
        terms,
      }))
    return { mode, directions, move: MOVES[move] }
  }

  private readonly nextSeed = (): number => this.dice.below(SEED_LIMIT)
}

/** Looks ahead on copies of the game. Its budget is counted in simulated ticks, so a seed always gives the same game. */
export const searchBot: SyncBotFactory = ({ seed }) => new SearchBot(seed)
