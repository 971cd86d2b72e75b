import { type Board, NOWHERE } from '../core/board.ts'
import { type Direction, directionOf, type Point } from '../core/direction.ts'
import type { Game } from '../core/game.ts'
import type { AgentView, View } from '../core/view.ts'
import type { CastMember } from '../games/definition.ts'
import type { Canvas } from './canvas.ts'
import { EYES, FOOD, FRIGHTENED, FULL, GHOST, HALF, PACMAN, STATUS, VALUE_OF_COLOUR, valueOfFruit } from './planes.ts'
import type { Size } from './size.ts'

/** Marks all that moves. A View costs more than a game's step, so after one it follows the game by its senses. */
export class ActorPainter {
  private readonly cast: readonly CastMember[]
  private readonly canvas: Canvas
  private readonly columns: number
  private readonly ghostTiles: number[] = []
  /** What the senses do not tell. A ghost's colour is the same in every game of a batch. */
  private readonly ghostValues: number[] = []
  private readonly fruitValues: Uint8Array

  constructor(cast: readonly CastMember[], [, columns]: Size, count: number, canvas: Canvas) {
    this.fruitValues = new Uint8Array(count)
    this.cast = cast
    this.canvas = canvas
    this.columns = columns
  }

  draw(place: number, { ghosts, fruit }: View, game: Game): void {
    const { board } = game
    const { cast } = this
    this.fruitValues[place] = fruit ? valueOfFruit(fruit.kind) : 0
    // Eyes come first, so that they hide no ghost.
    for (const { x, y, mode, direction } of ghosts) {
      if (mode === 'dead') this.canvas.markActor(this.cellAt({ x, y }, board), GHOST, EYES, directionOf(direction))
    }
    for (let index = 0; index < ghosts.length; index++) {
      const { x, y, name, mode, direction, frightenedTicks } = ghosts[index]
      this.ghostValues[index] = VALUE_OF_COLOUR[(cast.find((member) => member.name === name) ?? cast[0]).colour]
      if (mode === 'dead') continue
      this.markGhost(this.cellAt({ x, y }, board), index, frightenedTicks, directionOf(direction), game)
    }
    this.markTheRest(place, game)
  }

  /**
   * Does what `draw` would, one uneventful turn after the last call.
   * Returns false, having marked nothing, if the senses do not tell all.
   */
  follow(place: number, game: Game): boolean {
    const { board, ghostCount } = game
    if ((game.fruitTile === NOWHERE) !== (this.fruitValues[place] === 0)) return false
    for (let index = 0; index < ghostCount; index++)
      if ((this.ghostTiles[index] = game.ghostTile(index)) === NOWHERE) return false
    for (let index = 0; index < ghostCount; index++) {
      const tile = this.ghostTiles[index]
      this.markGhost(this.cellOf(tile, board), index, game.edibleTicks(index), game.ghostHeading(index), game)
    }
    this.markTheRest(place, game)
    return true
  }

  /** Shows a steered ghost which one it is, and the junction that it is asked about. */
  markSelf(game: Game, ghost: number): void {
    const { board } = game
    const { ghosts } = game.view()
    const at = game.choiceOf?.(ghost)?.at
    if (at) this.canvas.mark(this.cellAt(at, board), STATUS, HALF)
    if (ghost < ghosts.length) this.canvas.mark(this.cellAt(ghosts[ghost], board), STATUS, FULL)
  }

  /** In place of `draw`, where teams are equal. The agent whose view it is covers its partner. */
  drawTeams({ pacman, ghosts }: View, { x, y, direction }: AgentView, game: Game): void {
    const { canvas } = this
    const { board } = game
    for (const ghost of ghosts) {
      const [cell, heading] = [this.cellAt(ghost, board), directionOf(ghost.direction)]
      if (ghost.frightenedTicks > 0 && !ghost.harmless) this.markGhost(cell, 0, ghost.frightenedTicks, heading, game)
      else canvas.markActor(cell, GHOST, ghost.harmless ? HALF : VALUE_OF_COLOUR.cyan, heading)
    }
    if (x !== null && y !== null)
      canvas.markActor(this.cellAt({ x, y }, board), PACMAN, HALF, directionOf(direction ?? 'left'))
    canvas.markActor(this.cellAt(pacman, board), PACMAN, FULL, directionOf(pacman.direction))
  }

  private markTheRest(place: number, game: Game): void {
    const { board } = game
    const fruit = this.fruitValues[place]
    if (fruit > 0) this.canvas.mark(this.cellOf(game.fruitTile, board), FOOD, fruit)
    this.canvas.markActor(this.cellOf(game.pacmanTile, board), PACMAN, FULL, game.pacmanHeading)
  }

  private markGhost(cell: number, index: number, frightenedTicks: number, heading: Direction, game: Game): void {
    if (frightenedTicks === 0) return this.canvas.markActor(cell, GHOST, this.ghostValues[index], heading)
    this.canvas.markActor(
      cell,
      FRIGHTENED,
      Math.min(FULL, Math.ceil((FULL * frightenedTicks) / game.pelletTicks)),
      heading,
    )
  }

  private cellAt({ x, y }: Point, board: Board): number {
    return this.cellOf(board.tileAt(x, y), board)
  }

  private cellOf(tile: number, board: Board): number {
    const padding = this.columns - board.columns
    return padding === 0 ? tile : tile + board.yOf(tile) * padding
  }
}
