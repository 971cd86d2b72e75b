import { NOWHERE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Line } from './beam.ts'
import { toThePower } from './power.ts'
import { CLEARED, DEAD } from './simulator.ts'
import type { Surroundings } from './surroundings.ts'

// Worth, in dots.
const DEATH = 400
const LAST_DEATH = 1000
const LEVEL_CLEARED = 10
const STEP_TO_FIRST_DOT = 0.15
/** The share of that which each step towards it earns at once. */
const EAGERNESS = 0.7
const STEP_TO_NEXT_DOT = 0.03
/** So that eating the last dot for far around still pays. */
const MOST_STEPS_COUNTED = 25
const POINTS_PER_DOT = 10
const MOST_FOR_A_PRIZE = 20
/** Against the clock, prizes count for this share of their worth. Otherwise on the last life they count for nothing. */
const PRUDENCE = 0.15

// The share of a death that each counts as.
const CLOSE_CALL = 0.005
/** A trap stands for deaths beyond the horizon, so it counts for less as that grows past TRAP_HORIZON ghosts' steps. */
const TRAP = 0.15
const TRAP_HORIZON = 9
const LEAST_TRAP = 0.02
/** A search looks for traps in only some of its samples. The check of a plan looks in all. */
const SAMPLES_PER_TRAP_CHECK = 4

// What a thing counts for when it is a tile's time further off. Danger fades fast, since there is time to change plan.
const GAIN_FADE = 0.96
const DANGER_LOST_OVER_HORIZON = 2.9

/** A line played on several samples of the dice. Its terms are means over them all. */
export interface Forecast extends Line<Forecast> {
  /** The samples in which he is still playing, and the share of the whole that each one is. */
  readonly games: readonly Game[]
  readonly share: number
  readonly food: number
  readonly prizes: number
  readonly danger: number
  /** What the way to the next dot will cost. */
  readonly outlook: number
  readonly hasEaten: boolean
  readonly farFood: number
}

export function firstForecast(games: readonly Game[], heading: Direction, farFood: number): Forecast {
  return {
    parent: null,
    move: NONE,
    tile: games[0].pacmanTile,
    heading,
    time: 0,
    value: 0,
    games,
    share: 1 / games.length,
    food: 0,
    prizes: 0,
    danger: 0,
    outlook: 0,
    hasEaten: false,
    farFood,
  }
}

export function termsOf({ food, prizes, danger, outlook }: Forecast): Record<string, number> {
  return { food, prizes, danger: -danger, outlook }
}

/** Plays lines from one position, and values them. */
export class Forecaster {
  private readonly where: Surroundings
  private readonly deathCost: number
  private readonly dangerFade: number
  private readonly trapWeight: number
  private readonly prizeWeight: number

  constructor(game: Game, where: Surroundings, boldness: number) {
    this.where = where
    this.deathCost = (game.lives === 1 ? LAST_DEATH : DEATH) / boldness
    this.dangerFade = 1 - DANGER_LOST_OVER_HORIZON / where.foresight.layers
    this.trapWeight = Math.max(TRAP * toThePower(TRAP_HORIZON / where.foresight.ghostSteps, 5), LEAST_TRAP)
    this.prizeWeight = where.hasClock ? PRUDENCE : game.lives === 1 ? 0 : 1
  }

  follow(first: Forecast, moves: readonly Direction[]): Forecast {
    return moves.reduce((line, move) => this.grow(line, move, line !== first, 1), first)
  }

  grow(parent: Forecast, move: Direction, isLast: boolean, samplesPerTrapCheck = SAMPLES_PER_TRAP_CHECK): Forecast {
    const { simulator, compass, hunters, ticksPerTile } = this.where
    const games: Game[] = []
    let ticks = ticksPerTile
    let food = 0
    let prizes = 0
    let deaths = 0
    for (let index = 0; index < parent.games.length; index++) {
      const game = isLast ? parent.games[index] : simulator.copy(parent.games[index])
      const { dotsLeft } = game
      const state = simulator.play(game, move, hunters)
      food += dotsLeft - game.dotsLeft
      prizes += Math.min((simulator.ghostPoints + simulator.fruitPoints) / POINTS_PER_DOT, MOST_FOR_A_PRIZE)
      if (state === DEAD) deaths++
      else if (state === CLEARED) food += LEVEL_CLEARED
      else if (games.push(game) === 1) ticks = Math.max(1, simulator.ticks)
    }
    for (let index = 0; index < games.length; index++) if (this.isCloseCall(games[index])) deaths += CLOSE_CALL
    deaths += this.trapRisk(games, Math.ceil(games.length / samplesPerTrapCheck))

    const { share } = parent
    const tiles = parent.time / ticksPerTile
    const gainWeight = toThePower(GAIN_FADE, tiles)
    const hasEaten = parent.hasEaten || food > 0
    // Time before the first dot costs in full. Otherwise putting it off for another turn would cost next to nothing.
    const delay = parent.hasEaten ? 0 : (STEP_TO_FIRST_DOT * ticks) / ticksPerTile
    food = parent.food + food * share * gainWeight - delay
    prizes = parent.prizes + prizes * share * gainWeight * this.prizeWeight
    const danger = parent.danger + deaths * share * toThePower(this.dangerFade, tiles) * this.deathCost
    // A death leaves the way as long as it was, or dying would be a way to shorten it.
    let outlook = parent.games.length === 0 || deaths > 0 ? parent.outlook : 0
    if (games.length > 0) {
      const steps = compass.stepsToFood(games[0], parent.farFood)
      outlook = hasEaten
        ? -STEP_TO_NEXT_DOT * Math.min(steps, MOST_STEPS_COUNTED) * gainWeight
        : -STEP_TO_FIRST_DOT * steps
      // Of two lines that end equally near, the one that set out sooner is better.
      food += (outlook - parent.outlook) * (hasEaten || parent.parent === null ? 0 : gainWeight * EAGERNESS)
    }
    return {
      parent,
      move,
      tile: games.length > 0 ? games[0].pacmanTile : parent.tile,
      heading: move === NONE ? parent.heading : move,
      time: parent.time + ticks,
      value: food + prizes - danger + outlook,
      games,
      share,
      food,
      prizes,
      danger,
      outlook,
      hasEaten,
      farFood: compass.farFood,
    }
  }

  /** The deaths that traps stand for, judged from a part of the samples. */
  private trapRisk(games: readonly Game[], judged: number): number {
    let risk = 0
    for (let index = 0; index < judged; index++) risk += this.trapWeight * this.where.escapes.risk(games[index])
    return judged === 0 ? 0 : (risk * games.length) / judged
  }

  /** A ghost on the next tile stands for the deaths that are too rare to show in a few samples. */
  private isCloseCall(game: Game): boolean {
    const { compass, ticksPerTile } = this.where
    const { pacmanTile } = game
    for (let ghost = 0; ghost < game.ghostCount; ghost++) {
      const tile = game.ghostTile(ghost)
      if (tile === NOWHERE || compass.between(pacmanTile, tile) > 1) continue
      if (game.edibleTicks(ghost) <= 2 * ticksPerTile) return true
    }
    return false
  }
}
