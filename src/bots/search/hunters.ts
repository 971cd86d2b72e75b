import type { Board } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import { directionOf, type Heading } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Choice, Input, Inputs } from '../../core/seats.ts'
import type { Pursuit } from './pursuit.ts'
import type { StandIn } from './simulator.ts'

/** Of a hundred choices. Without these every sample would be alike, and he would count on one future. */
const WHIMS = 20

/** Stands in for whoever steers the ghosts. On a copy they would wander at random, and no pilot is so kind. */
export class Hunters implements StandIn {
  private readonly board: Board
  private readonly pursuit: Pursuit
  private readonly dice: Dice

  constructor(board: Board, pursuit: Pursuit, dice: Dice) {
    this.board = board
    this.pursuit = pursuit
    this.dice = dice
  }

  inputsWith(game: Game, input: Input): Inputs {
    let inputs: Input[] | null = null
    for (let ghost = 0; ghost < game.ghostCount; ghost++) {
      const choice = game.choiceOf?.(ghost)
      if (choice === undefined) continue
      inputs ??= [input]
      inputs[ghost + 1] = this.answer(game, choice)
    }
    return inputs ?? input
  }

  /** Mostly the shortest way to Pac-Man, or in fright the longest. */
  private answer(game: Game, { ghost, at, exits }: Choice): Heading {
    const { board } = this
    if (this.dice.chance(WHIMS, 100)) return exits[this.dice.below(exits.length)]
    const from = board.tileAt(at.x, at.y)
    const steps = exits
      .map(directionOf)
      .map((way) => this.pursuit.stepsFrom(board.step(from, way), way)[game.pacmanTile])
    return exits[steps.indexOf(game.edibleTicks(ghost) > 0 ? Math.max(...steps) : Math.min(...steps))]
  }
}
