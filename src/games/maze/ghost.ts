import type { Board } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import { type Direction, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import { listExits, onwardExits, randomExit } from '../../core/exits.ts'
import { UNITS_PER_CELL } from './config.ts'
import { Glider } from './glider.ts'

const RANDOM_TURNS_PER_HUNDRED = 15

export class MazeGhost extends Glider {
  frightenedTicks: number
  /** Ticks until it may return after being eaten. It is alive at 0. */
  deadTicks: number

  constructor(from: Glider, frightenedTicks: number, deadTicks: number) {
    super(from)
    this.frightenedTicks = frightenedTicks
    this.deadTicks = deadTicks
  }

  static inCorner(corner: Point, deadTicks = 0): MazeGhost {
    return new MazeGhost(Glider.on(corner), 0, deadTicks)
  }

  clone(): MazeGhost {
    return new MazeGhost(this, this.frightenedTicks, this.deadTicks)
  }

  roam(speed: number, pacman: Glider, board: Board, dice: Dice): void {
    for (let units = speed; units > 0; units = this.glide(units)) {
      if (this.toCentre === 0) this.setOff(this.chooseExit(pacman, board, dice))
    }
  }

  private chooseExit(pacman: Glider, board: Board, dice: Dice): Direction {
    const exits = onwardExits(board.exits[this.tileOn(board)], this.direction)
    const choices = listExits(exits)
    if (choices.length === 1 || dice.chance(RANDOM_TURNS_PER_HUNDRED, 100)) return randomExit(exits, dice)
    let best = choices[0]
    let least = Number.POSITIVE_INFINITY
    for (let index = 0; index < choices.length; index++) {
      const awayX = this.x + STEP_X[choices[index]] * UNITS_PER_CELL - pacman.x
      const awayY = this.y + STEP_Y[choices[index]] * UNITS_PER_CELL - pacman.y
      const cost = (awayX * awayX + awayY * awayY) * (this.frightenedTicks > 0 ? -1 : 1)
      if (cost < least) {
        least = cost
        best = choices[index]
      }
    }
    return best
  }
}
