import { NONE } from '../core/direction.ts'
import type { FigureSource, Figures } from '../core/figures.ts'
import type { Senses } from '../core/senses.ts'
import type { TileGame } from './tile-game.ts'

function ofGame(game: TileGame & Senses, out: Figures): void {
  out.tile('pacman', game.pacman, game.board)
  out.add('pacman heading', game.heading, NONE)
  out.flag('pacman is going', game.isGoing)
}

function ofGhost(game: TileGame & Senses, ghost: number, out: Figures): void {
  out.tile('tile', game.ghostTiles[ghost], game.board)
  out.add('heading', game.ghostHeadings[ghost], NONE)
}

export const TILE_FIGURES: Required<FigureSource> = { ofGame, ofGhost }
