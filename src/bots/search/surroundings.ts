import type { Board } from '../../core/board.ts'
import { Dice } from '../../core/dice.ts'
import type { Game } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import { Compass } from './compass.ts'
import { Escapes } from './escapes.ts'
import { type Foresight, foresightFor } from './foresight.ts'
import { Hunters } from './hunters.ts'
import { Pursuit } from './pursuit.ts'
import { Simulator } from './simulator.ts'

/** What the planners know of the level in play, and the tools that they share on it. */
export interface Surroundings {
  readonly level: number
  readonly board: Board
  readonly ticksPerTile: number
  readonly hasClock: boolean
  /** The tiles of the pellets that were there when the bot first looked. */
  readonly pellets: readonly number[]
  /** Whether they must be eaten to clear the level. */
  readonly needsPellets: boolean
  readonly foresight: Foresight
  readonly simulator: Simulator
  readonly compass: Compass
  readonly escapes: Escapes
  /** Null unless somebody steers the ghosts. */
  readonly hunters: Hunters | null
}

function findTiles({ tiles }: View, character: string, board: Board): number[] {
  const found: number[] = []
  for (const [y, row] of tiles.entries()) {
    for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1)) found.push(board.tileAt(x, y))
  }
  return found
}

export function survey(game: Game, view: View, nextSeed: () => number): Surroundings {
  const { board } = game
  const pellets = findTiles(view, 'o', board)
  const needsPellets = pellets.length > 0 && view.dotsLeft > findTiles(view, '.', board).length
  const foresight = foresightFor(board, view)
  const simulator = new Simulator(game, view.dotsTotal)
  const compass = new Compass(board, simulator, needsPellets)
  const pursuit = new Pursuit(board, simulator)
  const isSteered = view.ghosts.some((ghost) => ghost.steered)
  return {
    level: view.level,
    board,
    ticksPerTile: view.ticksPerTile,
    hasClock: view.timeLeft !== null,
    pellets,
    needsPellets,
    foresight,
    simulator,
    compass,
    escapes: new Escapes(board, view, foresight, compass, simulator, pursuit),
    hunters: isSteered ? new Hunters(board, pursuit, Dice.simulated(nextSeed())) : null,
  }
}
