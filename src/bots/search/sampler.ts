import { NOWHERE } from '../../core/board.ts'
import type { Direction } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import { Beam, movesAfter, movesOf } from './beam.ts'
import type { Decision } from './decision.ts'
import { type Forecast, Forecaster, firstForecast, termsOf } from './forecast.ts'
import { SMALL_BOARD_TILES, TURN_BUDGET } from './simulator.ts'
import type { Surroundings } from './surroundings.ts'

/** A plan is kept while this share of the horizon is left of it. */
const SHORTEST_PLAN = 0.6
const WIDTH = 3
const MOST_SAMPLES = 8
const LEAST_SAMPLES = 3
/** On the last life, where a rare death matters most, if the budget allows. */
const THOROUGH_WIDTH = 4
const THOROUGH_SAMPLES = 16
/** A plan is checked on so many times the samples that it was found with, since the search favours lucky plans. */
const CHECK_FACTOR = 3
const RECHECK_FACTOR = 2
/** The danger, in dots, up to which a plan is kept without a new search. */
const SLIGHT_DANGER = 2
/** About how many moves a search plays on each sample, in each layer. */
const MOVES_PER_LAYER = 24

/** Plans where dice are rolled, by playing each line on several copies of the game that roll differently. */
export class Sampler {
  private readonly where: Surroundings
  private readonly nextSeed: () => number
  private readonly layers: number
  private readonly affordableSamples: number
  private samples = LEAST_SAMPLES
  private plan: readonly Direction[] = []
  /** Where the plan's first move is to be made. */
  private planTile = NOWHERE
  private farFood = NOWHERE

  constructor(where: Surroundings, nextSeed: () => number) {
    this.where = where
    this.nextSeed = nextSeed
    this.layers = where.foresight.layers
    const sampleCost = where.simulator.costOf(where.ticksPerTile) * MOVES_PER_LAYER * this.layers
    this.affordableSamples = Math.max(LEAST_SAMPLES, Math.floor(TURN_BUDGET / sampleCost))
  }

  forgetPlan(): void {
    this.plan = []
  }

  decide(game: Game, heading: Direction, boldness: number): Decision {
    const { compass, board } = this.where
    compass.stepsToFood(game, board.size <= SMALL_BOARD_TILES ? NOWHERE : this.farFood)
    this.farFood = compass.farFood
    this.samples = Math.min(this.affordableSamples, game.lives === 1 ? THOROUGH_SAMPLES : MOST_SAMPLES)
    const forecaster = new Forecaster(game, this.where, boldness)
    const kept = this.recheckPlan(game, heading, forecaster)
    const ends = kept ? [kept] : this.search(game, heading, forecaster)
    const best = ends.reduce((a, b) => (b.value > a.value ? b : a))
    const [move, ...rest] = movesOf(best)
    this.plan = rest
    this.planTile = board.step(game.pacmanTile, move)
    return {
      move,
      mode: kept ? 'follow' : 'sample',
      candidates: () => ends.map((end) => ({ move: movesOf(end)[0], terms: termsOf(end) })),
    }
  }

  /** The plan played on new samples, if it is still long enough and safe. That costs far less than a search. */
  private recheckPlan(game: Game, heading: Direction, forecaster: Forecaster): Forecast | null {
    const shortest = SHORTEST_PLAN * this.layers
    if (this.plan.length < shortest || game.pacmanTile !== this.planTile) return null
    const end = forecaster.follow(this.draw(game, heading, RECHECK_FACTOR * this.samples), this.plan)
    return end.danger <= SLIGHT_DANGER && end.time >= shortest * this.where.ticksPerTile ? end : null
  }

  /** The best line after each first move. Each has a beam of its own, and all go equally deep. */
  private search(game: Game, heading: Direction, forecaster: Forecaster): Forecast[] {
    const { where } = this
    const root = this.draw(game, heading, this.samples)
    const beams = movesAfter(root, where).map(
      (move) => new Beam(forecaster.grow(root, move, false), where, (...step) => forecaster.grow(...step)),
    )
    const width = this.samples === THOROUGH_SAMPLES ? THOROUGH_WIDTH : WIDTH
    for (let depth = 0; depth < this.layers && where.simulator.spent < TURN_BUDGET * 0.75; depth++) {
      for (const beam of beams) if (beam.depth === depth) beam.advance(width, 1)
    }
    const ends = beams.map((beam) => beam.best as Forecast)
    if (where.simulator.isSpent) return ends
    const check = this.draw(game, heading, CHECK_FACTOR * this.samples)
    return ends.map((end) => forecaster.follow(check, movesOf(end)))
  }

  private draw(game: Game, heading: Direction, count: number): Forecast {
    const games = Array.from({ length: count }, () => this.where.simulator.copy(game, this.nextSeed()))
    return firstForecast(games, heading, this.farFood)
  }
}
