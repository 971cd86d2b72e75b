import { NONE, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import { type GhostTraits, viewTileGame } from '../tile-view.ts'
import { type BerkeleyState, isHalfway } from './ghosts.ts'

const FLASH_TICKS = 10

function traitsOf(game: BerkeleyState, ghost: number): GhostTraits {
  const fright = game.frights[ghost]
  const heading = game.ghostHeadings[ghost]
  const shortBy = isHalfway(game, ghost) ? 0.5 : 0
  return {
    name: 'Ghost',
    // Without a heading it may set out any way, whichever it seems to face.
    mode: fright > 0 ? 'frightened' : heading === NONE ? 'waiting' : undefined,
    targetsPacman: game.areGhostsDirectional && fright === 0,
    // Subtracted from 0, since a product could be -0.
    offsetX: 0 - shortBy * STEP_X[heading],
    offsetY: 0 - shortBy * STEP_Y[heading],
    frightenedTicks: fright,
    flashing: fright <= FLASH_TICKS && fright % 2 === 1,
    ticksPerTile: fright > 0 ? 2 : 1,
    wrap: false,
    reverses: false,
  }
}

export function viewBerkeley(game: BerkeleyState): View {
  const { seats } = game
  const view = viewTileGame('berkeley', game, (ghost) => traitsOf(game, ghost))
  return seats === null ? view : { ...view, ghosts: view.ghosts.map((ghost, index) => seats.show(index, ghost)) }
}
