import { NOWHERE, UNREACHABLE } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import { NO_FOOD } from '../../core/dots.ts'
import { onwardExits, randomExit } from '../../core/exits.ts'
import type { TileState } from '../tile-game.ts'
import { oncePerLevel, plainMazeOf } from '../tile-maze.ts'

export interface Fruit {
  tile: number
  heading: Direction
  value: number
  isVisible: boolean
  /** Moves made since it appeared. */
  moves: number
}

export interface ScreenState extends TileState {
  /** The rules' `t`: ticks played on this level. */
  levelTick: number
  fruit: Fruit
}

/** All that the rules leave to chance. One kind rolls dice and the other reads a recording. */
export interface Chance {
  /** How often its dice have been rolled, if it has any. */
  readonly rolls?: number
  clone(seed?: number): Chance
  /** The tile on which a level's fruit starts. */
  placeFruit(game: ScreenState): number
  /** Asked on odd ticks only. */
  ghostMove(game: ScreenState, ghost: number): Direction
  /** Shows or hides the fruit for this tick, and returns its move. */
  fruitMove(game: ScreenState): Direction
  /** The tile that the fruit jumps to at the end of this tick, or NOWHERE. */
  fruitJump(game: ScreenState, hasMetPacman: boolean): number
  /** Whether the ghosts' next move is a step towards Pac-Man. */
  isHunting(game: ScreenState): boolean
}

const MOVES_PER_CYCLE = 20
/** Ghosts move on every second tick and the fruit on every third, so after this many all is as it was. */
export const TICKS_PER_CYCLE = 2 * 3 * MOVES_PER_CYCLE
/** How many moves of each cycle are an expert's. */
export const HUNTING_MOVES: Readonly<Record<string, number>> = { easy: 0, medium: 15, expert: MOVES_PER_CYCLE }

export const LEAST_FRUIT_VALUE = 5
export const FRUIT_VALUES = 5
export const FRUIT_MOVES_WHILE_VISIBLE = 5
const BLIND_TRIES = 16

const fruitGroundOf = oncePerLevel((level) => {
  const { board, pacmanStart, fullDots } = plainMazeOf(level)
  const distances = board.sharedDistancesFrom(pacmanStart)
  const reachable: number[] = []
  for (let tile = 0; tile < board.size; tile++) if (distances[tile] !== UNREACHABLE) reachable.push(tile)
  return { reachable, bare: reachable.filter((tile) => fullDots.at(tile) === NO_FOOD) }
})

export class RolledChance implements Chance {
  private readonly dice: Dice
  private readonly huntingMoves: number

  constructor(dice: Dice, huntingMoves: number) {
    this.dice = dice
    this.huntingMoves = huntingMoves
  }

  get rolls(): number {
    return this.dice.rolls
  }

  clone(seed?: number): RolledChance {
    return new RolledChance(this.dice.clone(seed), this.huntingMoves)
  }

  isHunting({ levelTick }: ScreenState): boolean {
    return (levelTick >> 1) % MOVES_PER_CYCLE < this.huntingMoves
  }

  ghostMove(game: ScreenState, ghost: number): Direction {
    const tile = game.ghostTiles[ghost]
    const shortest = this.isHunting(game) ? game.maze.closedBoard.directionTowards(tile, game.pacman) : NONE
    return shortest === NONE ? this.wander(game, tile, game.ghostHeadings[ghost]) : shortest
  }

  fruitMove(game: ScreenState): Direction {
    const { fruit } = game
    if (fruit.isVisible) {
      if (game.levelTick % 3 !== 1) return NONE
      fruit.moves++
    } else if (this.dice.chance(1, 12)) {
      fruit.isVisible = true
      fruit.moves = 0
      fruit.value = LEAST_FRUIT_VALUE + this.dice.below(FRUIT_VALUES)
    }
    return this.wander(game, fruit.tile, fruit.heading)
  }

  fruitJump(game: ScreenState, hasMetPacman: boolean): number {
    const hasExpired = game.fruit.isVisible && game.fruit.moves === FRUIT_MOVES_WHILE_VISIBLE
    return hasMetPacman || hasExpired ? this.placeFruit(game) : NOWHERE
  }

  /** Uniform over the free tiles. A few blind tries usually spare listing them. */
  placeFruit({ maze, dots, pacman }: ScreenState): number {
    const { reachable, bare } = fruitGroundOf(maze.level)
    const isFree = (tile: number): boolean => tile !== pacman && dots.at(tile) === NO_FOOD
    for (let tries = 0; tries < BLIND_TRIES; tries++) {
      const tile = reachable[this.dice.below(reachable.length)]
      if (isFree(tile)) return tile
    }
    const free = bare
      .concat(dots.eatenTiles())
      .filter(isFree)
      .sort((a, b) => a - b)
    return free.length === 0 ? pacman : free[this.dice.below(free.length)]
  }

  private wander({ maze }: ScreenState, tile: number, heading: Direction): Direction {
    return randomExit(onwardExits(maze.closedBoard.exits[tile], heading), this.dice)
  }
}
