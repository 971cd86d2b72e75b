import { NOWHERE } from '../../core/board.ts'
import { NO_FOOD } from '../../core/dots.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import { missesInChase } from './chase.ts'
import { SMALL_BOARD_TILES, TURN_BUDGET } from './simulator.ts'
import type { Surroundings } from './surroundings.ts'

/** The steps at which a ghost counts while it is in the house or on its way there. */
const FAR = 40
const LONGEST_REACH = 9
const TRIALS = 100
/** The misses allowed for so many trials may come early. */
const GRACE_TRIALS = 5
/** Tiles' time for which only a sure catch of every ghost will do, and after which any pellet will. */
const STRICT_TILES = 1500
const PATIENCE_TILES = 2500
/** Dots to keep, since a level ends with its last one, ghosts or not. */
const SPARE_DOTS = 12

// Cost, in dots.
const STEP_APART = 0.1
const DOT_SHORT = 5
const STRAGGLER_WEIGHT = 2

/** Saves each pellet until all the ghosts are gathered so close that a chase is sure to catch them. */
export class Ambush {
  private readonly where: Surroundings
  private readonly nextSeed: () => number
  private readonly pellets: readonly number[]
  private readonly startTick: number
  /** The steps from a pellet beyond which a ghost is not worth a trial. */
  private readonly reach: number

  private constructor(game: Game, pellets: readonly number[], where: Surroundings, nextSeed: () => number) {
    this.where = where
    this.nextSeed = nextSeed
    this.pellets = pellets
    this.startTick = game.tick
    this.reach = Math.min(game.pelletTicks / where.ticksPerTile + 2, LONGEST_REACH)
  }

  /** Null where there is nothing to gain, or no time to wait. */
  static lay(game: Game, where: Surroundings, nextSeed: () => number): Ambush | null {
    if (game.pelletTicks === 0 || game.ghostCount === 0 || !where.needsPellets) return null
    if (where.hasClock || where.board.size > SMALL_BOARD_TILES) return null
    const pellets = where.pellets.filter((tile) => game.foodAt(tile) !== NO_FOOD)
    return pellets.length === 0 ? null : new Ambush(game, pellets, where, nextSeed)
  }

  isIntact(game: Game): boolean {
    return this.pellets.every((tile) => game.foodAt(tile) !== NO_FOOD)
  }

  isSavingPellet(tile: number): boolean {
    return this.pellets.includes(tile)
  }

  isOutOfPatience(game: Game): boolean {
    return this.tilesWaited(game) >= PATIENCE_TILES
  }

  /** Higher as the ghosts close up on each other, and they and Pac-Man on a pellet. */
  promise(game: Game): number {
    const { board } = this.where
    const { ghostCount, pacmanTile } = game
    let spread = 0
    for (let ghost = 1; ghost < ghostCount; ghost++) {
      const tile = game.ghostTile(ghost)
      const distances = tile === NOWHERE ? null : board.sharedDistancesFrom(tile)
      for (let other = 0; other < ghost; other++) spread += stepsTo(distances, game.ghostTile(other))
    }
    let least = Number.POSITIVE_INFINITY
    for (let index = 0; index < this.pellets.length; index++) {
      const distances = board.sharedDistancesFrom(this.pellets[index])
      let sum = 0
      let most = 0
      for (let ghost = 0; ghost < ghostCount; ghost++) {
        const steps = stepsTo(distances, game.ghostTile(ghost))
        sum += steps
        most = Math.max(most, steps)
      }
      least = Math.min(least, sum + STRAGGLER_WEIGHT * most + distances[pacmanTile])
    }
    this.where.simulator.chargeSearch(this.pellets.length * ghostCount)
    const shortage = Math.max(0, SPARE_DOTS + this.pellets.length - game.dotsLeft)
    return -STEP_APART * (least + spread) - DOT_SHORT * shortage
  }

  /** Whether a game in which a pellet has just been eaten is as good as he may hope for by now. */
  isWorthSpringing(game: Game, isUncertain: boolean): boolean {
    if (this.isOutOfPatience(game)) return true
    if (isUncertain || game.fruitTile !== NOWHERE) return false
    const { board, simulator } = this.where
    const impatience = Math.max(0, this.tilesWaited(game) - STRICT_TILES) / (PATIENCE_TILES - STRICT_TILES)
    const missesPerTrial = impatience * impatience * (game.ghostCount - 1)
    const distances = board.sharedDistancesFrom(game.pacmanTile)
    let strays = 0
    for (let ghost = 0; ghost < game.ghostCount; ghost++) {
      if (stepsTo(distances, game.ghostTile(ghost)) > this.reach) strays++
    }
    if (strays > missesPerTrial) return false
    return listExits(board.exits[game.pacmanTile]).some((first) => {
      if (simulator.isSpent) return false
      let misses = 0
      for (let trial = 1; trial <= TRIALS && simulator.spent < 2 * TURN_BUDGET; trial++) {
        misses += missesInChase(game, first, this.nextSeed(), this.where)
        if (misses > missesPerTrial * Math.min(trial + GRACE_TRIALS, TRIALS)) return false
      }
      return true
    })
  }

  private tilesWaited(game: Game): number {
    return (game.tick - this.startTick) / this.where.ticksPerTile
  }
}

function stepsTo(distances: Int32Array | null, tile: number): number {
  return distances === null || tile === NOWHERE ? FAR : Math.min(distances[tile], FAR)
}
