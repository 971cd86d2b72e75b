import type { Board } from './board.ts'
import type { Direction } from './direction.ts'
import type { Food } from './dots.ts'

/** What a search reads after every step, where making a View would cost too much. Tiles are indexes into `board`. */
export interface Senses {
  /** The level's maze, as Pac-Man can walk it. */
  readonly board: Board
  /** Whether Pac-Man's bot is asked for a move before the next step. */
  readonly isTurn: boolean
  readonly pacmanTile: number
  readonly pacmanX: number
  readonly pacmanY: number
  /** The way he last moved, as for a ghost. */
  readonly pacmanHeading: Direction
  /** NOWHERE while no fruit shows. */
  readonly fruitTile: number
  readonly ghostCount: number
  /** For how long a pellet makes ghosts edible on this level. */
  readonly pelletTicks: number
  /** Whether ghosts search the whole board for a way to Pac-Man, which is slow on a large one. */
  readonly ghostsFindPaths: boolean
  /** Goes up with each roll of the dice. A step that leaves it unchanged ends the same way under any dice. */
  readonly rolls: number
  foodAt(tile: number): Food
  /** NOWHERE while touching this ghost would do nothing. */
  ghostTile(ghost: number): number
  /** The way it last moved: an index into MOVES, which is `stay` until it has. */
  ghostHeading(ghost: number): Direction
  /** Ticks for which this ghost can still be eaten. */
  edibleTicks(ghost: number): number
}
