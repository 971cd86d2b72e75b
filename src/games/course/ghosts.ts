import type { Dice } from '../../core/dice.ts'
import { NONE } from '../../core/direction.ts'
import { hasExit, randomExit } from '../../core/exits.ts'
import { moveGhost, type TileState } from '../tile-game.ts'

export type GhostKind = 'Jitterer' | 'Runner' | 'Chaser'

export interface Release {
  readonly kind: GhostKind
  /** The level's tick on which it first moves. */
  readonly tick: number
}

const release = (kind: GhostKind, tick: number): Release => ({ kind, tick })

export const SCENARIOS: readonly (readonly Release[])[] = [
  [],
  [release('Jitterer', 50)],
  [release('Jitterer', 25), release('Jitterer', 50)],
  [release('Jitterer', 25), release('Runner', 50), release('Chaser', 75)],
  [
    release('Jitterer', 25),
    release('Jitterer', 25),
    release('Runner', 50),
    release('Runner', 50),
    release('Chaser', 75),
  ],
]

export function moveByKind(game: TileState, ghost: number, kind: GhostKind, dice: Dice): void {
  const { board, closedBoard } = game.maze
  const tile = game.ghostTiles[ghost]
  if (kind === 'Chaser') {
    const isMoving = dice.chance(6, 10) && tile !== game.pacman
    moveGhost(game, ghost, isMoving ? board.directionTowards(tile, game.pacman) : NONE, board)
    return
  }
  const exits = closedBoard.exits[tile]
  const heading = game.ghostHeadings[ghost]
  moveGhost(game, ghost, kind === 'Runner' && hasExit(exits, heading) ? heading : randomExit(exits, dice), closedBoard)
}
