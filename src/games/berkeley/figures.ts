import type { FigureSource } from '../../core/figures.ts'
import { TILE_FIGURES } from '../tile-figures.ts'
import type { BerkeleyGame } from './game.ts'
import { isHalfway } from './ghosts.ts'

export const BERKELEY_FIGURES: FigureSource = {
  ...TILE_FIGURES,
  ofGhost(game: BerkeleyGame, ghost, out) {
    TILE_FIGURES.ofGhost(game, ghost, out)
    out.add('fright', game.frights[ghost], game.pelletTicks)
    out.flag('is halfway', isHalfway(game, ghost))
  },
}
