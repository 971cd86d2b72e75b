import { type Board, NOWHERE } from '../../core/board.ts'
import { DOT, NO_FOOD } from '../../core/dots.ts'
import type { Game } from '../../core/game.ts'
import { Flood } from '../flood.ts'
import { type Simulator, SMALL_BOARD_TILES } from './simulator.ts'

const NEARBY_TILES = 20

/** Distances on one level. */
export class Compass {
  /** The food that the latest `stepsToFood` aimed at, if it was not close by. Pass it to the next call. */
  farFood = NOWHERE

  private readonly board: Board
  private readonly simulator: Simulator
  /** Whether pellets must be eaten to clear the level. */
  private readonly needsPellets: boolean
  private readonly flood: Flood
  private foundSteps = 0

  constructor(board: Board, simulator: Simulator, needsPellets: boolean) {
    this.board = board
    this.simulator = simulator
    this.needsPellets = needsPellets
    this.flood = new Flood(board.size)
  }

  /** By corridor on a small board. On a large one that would take too long, and walls are ignored. */
  between(from: number, to: number): number {
    const { board } = this
    if (board.size <= SMALL_BOARD_TILES) return board.sharedDistancesFrom(from)[to]
    return Math.abs(board.xOf(from) - board.xOf(to)) + Math.abs(board.yOf(from) - board.yOf(to))
  }

  /** Steps to the nearest food close by. Failing that he keeps to `farFood`, which spares a long search each time. */
  stepsToFood(game: Game, farFood: number): number {
    this.farFood = farFood
    if (this.findFood(game, NEARBY_TILES) !== NOWHERE) return this.foundSteps
    if (farFood !== NOWHERE && this.isFood(game, farFood))
      return this.board.sharedDistancesFrom(farFood)[game.pacmanTile]
    this.farFood = this.findFood(game, this.board.size)
    if (this.board.size > SMALL_BOARD_TILES) this.simulator.chargeSearch(this.board.size)
    return this.foundSteps
  }

  private isFood(game: Game, tile: number): boolean {
    const food = game.foodAt(tile)
    return this.needsPellets ? food !== NO_FOOD : food === DOT
  }

  private findFood(game: Game, mostTiles: number): number {
    const { board, flood } = this
    let found = NOWHERE
    let head = 0
    flood.startAt(game.pacmanTile)
    this.foundSteps = 0
    while (found === NOWHERE && head < flood.length && flood.length <= mostTiles) {
      this.foundSteps++
      for (const ringEnd = flood.length; head < ringEnd && found === NOWHERE; head++) {
        for (let direction = 0; direction < 4; direction++) {
          const next = board.step(flood.tiles[head], direction)
          if (flood.has(next)) continue
          flood.add(next, this.foundSteps)
          if (this.isFood(game, next)) found = next
        }
      }
    }
    this.simulator.chargeSearch(2 * flood.length)
    return found
  }
}
