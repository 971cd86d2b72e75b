import { type Board, NOWHERE } from '../core/board.ts'
import { type Direction, directionOf } from '../core/direction.ts'
import type { Game } from '../core/game.ts'
import type { View } from '../core/view.ts'
import type { CastMember } from '../games/definition.ts'
import type { Cells } from './cells.ts'
import {
  EYES,
  FOOD,
  FRIGHTENED,
  FULL,
  GHOST,
  HEADING,
  PACMAN,
  PLANES,
  VALUE_OF_COLOUR,
  VALUE_OF_HEADING,
  valueOfFruit,
} from './planes.ts'
import type { Size } from './size.ts'

/** Marks all that moves. A View costs more than a game's step, so after one it follows the game by its senses. */
export class ActorPainter {
  private readonly cast: readonly CastMember[]
  private readonly marks: Cells
  private readonly columns: number
  private readonly area: number
  private readonly origin: number
  /** What the senses do not tell. */
  private readonly ghostValues: number[] = []
  private fruitValue = 0

  /** `index` is its place among the planes of several games. */
  constructor(cast: readonly CastMember[], [rows, columns]: Size, index: number, marks: Cells) {
    this.cast = cast
    this.marks = marks
    this.columns = columns
    this.area = rows * columns
    this.origin = index * PLANES.length * this.area
  }

  draw({ ghosts, fruit }: View, game: Game): void {
    const { board } = game
    const { cast } = this
    this.fruitValue = fruit ? valueOfFruit(fruit.kind) : 0
    // Eyes come first, so that they hide no ghost.
    for (const { x, y, mode, direction } of ghosts) {
      if (mode === 'dead') this.markActor(this.cellOf(board.tileAt(x, y), board), GHOST, EYES, directionOf(direction))
    }
    for (let index = 0; index < ghosts.length; index++) {
      const { x, y, name, mode, direction, frightenedTicks } = ghosts[index]
      this.ghostValues[index] = VALUE_OF_COLOUR[(cast.find((member) => member.name === name) ?? cast[0]).colour]
      if (mode === 'dead') continue
      this.markGhost(this.cellOf(board.tileAt(x, y), board), index, frightenedTicks, directionOf(direction), game)
    }
    this.markTheRest(game)
  }

  /**
   * Does what `draw` would, one uneventful turn after the last call.
   * Returns false, having marked nothing, if the senses do not tell all.
   */
  follow(game: Game): boolean {
    const { board, ghostCount } = game
    if ((game.fruitTile === NOWHERE) !== (this.fruitValue === 0)) return false
    const before = this.marks.length
    for (let index = 0; index < ghostCount; index++) {
      const tile = game.ghostTile(index)
      if (tile === NOWHERE) {
        this.marks.length = before
        return false
      }
      this.markGhost(this.cellOf(tile, board), index, game.edibleTicks(index), game.ghostHeading(index), game)
    }
    this.markTheRest(game)
    return true
  }

  private markTheRest(game: Game): void {
    const { board } = game
    if (this.fruitValue > 0) this.marks.add(this.cellOf(game.fruitTile, board) + FOOD * this.area, this.fruitValue)
    this.markActor(this.cellOf(game.pacmanTile, board), PACMAN, FULL, game.pacmanHeading)
  }

  private markGhost(cell: number, index: number, frightenedTicks: number, heading: Direction, game: Game): void {
    if (frightenedTicks === 0) return this.markActor(cell, GHOST, this.ghostValues[index], heading)
    this.markActor(cell, FRIGHTENED, Math.min(FULL, Math.ceil((FULL * frightenedTicks) / game.pelletTicks)), heading)
  }

  private markActor(cell: number, plane: number, value: number, heading: Direction): void {
    const { area, marks } = this
    marks.add(cell + plane * area, value)
    marks.add(cell + HEADING * area, VALUE_OF_HEADING[heading])
  }

  private cellOf(tile: number, board: Board): number {
    const padding = this.columns - board.columns
    return this.origin + (padding === 0 ? tile : tile + board.yOf(tile) * padding)
  }
}
