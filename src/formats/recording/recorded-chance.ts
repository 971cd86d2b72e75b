import { NOWHERE } from '../../core/board.ts'
import { type Direction, directionOf, NONE, type Point } from '../../core/direction.ts'
import type { Chance, ScreenState } from '../../games/screen/chance.ts'
import type { TickMoves } from '../../games/screen/moves.ts'
import type { Steps } from './steps.ts'

function tileOf({ maze }: ScreenState, point: Point | null | undefined): number {
  return point && maze.level.tiles[point.y]?.[point.x] ? maze.board.tileAt(point.x, point.y) : NOWHERE
}

/** The ghosts' and the fruit's moves, read from a recording. They depend on the tick alone, so clones share them. */
export class RecordedChance implements Chance {
  private readonly steps: Steps
  private latest: { readonly t: number; readonly rest: TickMoves['rest'] } | undefined

  constructor(steps: Steps) {
    this.steps = steps
  }

  clone(): Chance {
    return this
  }

  isHunting(): boolean {
    return false
  }

  placeFruit(game: ScreenState): number {
    return Math.max(0, tileOf(game, this.steps.fruitStart))
  }

  ghostMove(game: ScreenState, ghost: number): Direction {
    return directionOf(this.restOf(game)?.ghosts[ghost] ?? 'stay')
  }

  fruitMove(game: ScreenState): Direction {
    const fruit = this.restOf(game)?.fruit
    if (!fruit) return NONE
    game.fruit.isVisible = fruit.visible
    game.fruit.value = fruit.value
    return directionOf(fruit.move)
  }

  fruitJump(game: ScreenState): number {
    return tileOf(game, this.restOf(game)?.jump)
  }

  private restOf({ levelTick: t }: ScreenState): TickMoves['rest'] {
    if (this.latest?.t !== t) this.latest = { t, rest: this.steps.restOfTick(t) }
    return this.latest.rest
  }
}
