import type { GhostSprite, Picture } from './picture.ts'

/** A frightened ghost turns pale for this long before it recovers. */
const PALE_MS = 2000

/** The same moment, with everything that would flash held steady. */
export function calmed(picture: Picture): Picture {
  const { view, definition } = picture
  const steady = (sprite: GhostSprite): GhostSprite => {
    if (!sprite.ghost || (sprite.look !== 'frightened' && sprite.look !== 'flashing')) return sprite
    return { ...sprite, look: sprite.ghost.frightenedTicks * definition.tickMs < PALE_MS ? 'flashing' : 'frightened' }
  }
  return {
    ...picture,
    ghosts: picture.ghosts.map(steady),
    arePelletsLit: true,
    areWallsFlashing: !picture.teams && (view.phase === 'cleared' || view.phase === 'won'),
  }
}
