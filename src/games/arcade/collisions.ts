import { emit, enterPhase, loseLife } from '../progress.ts'
import { CLYDE, EATEN, ENTERING, EYES, type Ghost, type Pacman } from './actors.ts'
import { catchUp } from './ghost-motion.ts'
import { DOOR_X, DOOR_Y } from './maze.ts'
import { type ArcadeState, addScore, pauseOnBeat } from './state.ts'

const DEATH_FRAMES = 220
const FREEZE_FRAMES = 60
const TILE_PIXELS = 8
const TUNNEL_PERIOD = 256

/** Settles the first hit, from Clyde to Blinky. Returns whether there was one. */
export function collide(game: ArcadeState): boolean {
  const { pacman, ghosts } = game
  game.round.safeHalfTicks = safeHalfTicks(game)
  if (game.round.safeHalfTicks > 0) return false
  for (let id = CLYDE; id >= 0; id--) {
    const ghost = ghosts[id]
    const isSameTile = ((ghost.x ^ pacman.x) | (ghost.y ^ pacman.y)) >> 3 === 0
    if (isSameTile && ghost.state < EATEN) return hit(game, ghost)
  }
  return game.round.frightHalfTicks > 0 && collideInFright(game)
}

/** The larger of the pixels across and down between them. */
function gapBetween(pacman: Pacman, ghost: Ghost): number {
  const across = Math.abs(ghost.x - pacman.x)
  return Math.max(Math.min(across, TUNNEL_PERIOD - across), Math.abs(ghost.y - pacman.y))
}

/** A hit needs a gap of under a tile, and a half-tick closes a gap by two pixels at most. */
function safeHalfTicks(game: ArcadeState): number {
  const { pacman, ghosts } = game
  let leastGap = TUNNEL_PERIOD
  for (let id = 0; id < 4; id++) {
    // A coasting ghost may be up to a tile closer than it seems.
    let gap = gapBetween(pacman, ghosts[id]) - TILE_PIXELS
    if (gap < 2 * TILE_PIXELS) {
      catchUp(game, ghosts[id])
      gap = gapBetween(pacman, ghosts[id])
    }
    leastGap = Math.min(leastGap, gap)
  }
  return (leastGap - TILE_PIXELS) >> 1
}

/** In a fright, a ghost up to three pixels left of and below Pac-Man hits too. */
function collideInFright(game: ArcadeState): boolean {
  const { pacman, ghosts } = game
  for (let id = CLYDE; id >= 0; id--) {
    const ghost = ghosts[id]
    const isClose = ((pacman.x - ghost.x) | (ghost.y - pacman.y)) >> 2 === 0
    if (isClose && ghost.state < EATEN) return hit(game, ghost)
  }
  return false
}

function hit(game: ArcadeState, ghost: Ghost): true {
  const x = game.pacman.x >> 3
  const y = game.pacman.y >> 3
  if (ghost.isBlue) {
    const points = game.round.ghostPoints
    game.round.ghostPoints *= 2
    ghost.state = EATEN
    emit(game, { type: 'ghost-eaten', ghost: ghost.id, points, x, y })
    addScore(game, points)
    pauseOnBeat(game, 'frozen', FREEZE_FRAMES)
  } else if (game.dotsLeft > 0) {
    // With no dot left the hit does not count: the next frame clears the level.
    loseLife(game, { x, y })
    enterPhase(game, 'dying', DEATH_FRAMES)
  }
  return true
}

export function endFreeze(game: ArcadeState): void {
  enterPhase(game, 'playing')
  for (const ghost of game.ghosts) {
    if (ghost.state !== EATEN) continue
    const isInDoorway = ghost.x === DOOR_X && ghost.y > DOOR_Y && ghost.y < DOOR_Y + 8
    ghost.state = isInDoorway ? ENTERING : EYES
    game.round.eyes++
  }
}
