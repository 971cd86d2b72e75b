import { emit, enterPhase, loseLife } from '../progress.ts'
import type { Ghost } from './ghost.ts'
import type { Pacman } from './pacman-state.ts'
import { TILE_PIXELS, tileOfPixel } from './pixels.ts'
import { type ArcadeState, addScore, startPause } from './state.ts'

const DEATH_FRAMES = 220
const FREEZE_FRAMES = 60

/** Settles the first hit, from Clyde to Blinky. Returns whether there was one. */
export function collide(game: ArcadeState): boolean {
  const { round } = game
  // A hit needs a gap of under a tile, and a half-tick closes a gap by two pixels at most.
  round.safeHalfTicks = (leastGap(game) - TILE_PIXELS) >> 1
  if (round.safeHalfTicks >= 0) return false
  const ghost =
    lastTouching(game, sharesTile) ?? (round.frightHalfTicks > 0 ? lastTouching(game, isJustBelowLeft) : null)
  if (ghost) hit(game, ghost)
  return ghost !== null
}

/** The larger of the pixels across and down between Pac-Man and the nearest ghost, through the tunnels too. */
function leastGap(game: ArcadeState): number {
  const { pacman, ghosts } = game
  const width = game.maze.board.columns * TILE_PIXELS
  const height = game.maze.board.rows * TILE_PIXELS
  let least = width
  for (let id = 0; id < ghosts.length; id++) {
    const { motion } = ghosts[id]
    const across = gapBetween(motion.xIn(game), pacman.x, width)
    if (across < least) least = Math.min(least, Math.max(across, gapBetween(motion.yIn(game), pacman.y, height)))
  }
  return least
}

function gapBetween(a: number, b: number, wayRound: number): number {
  const gap = Math.abs(a - b)
  return Math.min(gap, wayRound - gap)
}

type Touch = (pacman: Pacman, x: number, y: number) => boolean

const sharesTile: Touch = (pacman, x, y) =>
  tileOfPixel(x) === tileOfPixel(pacman.x) && tileOfPixel(y) === tileOfPixel(pacman.y)

/** In a fright, a ghost up to three pixels left of and below Pac-Man hits too. */
const isJustBelowLeft: Touch = (pacman, x, y) =>
  x <= pacman.x && x >= pacman.x - 3 && y >= pacman.y && y <= pacman.y + 3

function lastTouching(game: ArcadeState, touches: Touch): Ghost | null {
  return (
    game.ghosts.findLast(
      ({ motion, isAlive }) => isAlive && touches(game.pacman, motion.xIn(game), motion.yIn(game)),
    ) ?? null
  )
}

function hit(game: ArcadeState, ghost: Ghost): void {
  const { x, y } = game.maze.board.pointOf(game.pacman.tile)
  if (ghost.isFrightened) {
    const points = game.round.ghostPoints
    game.round.ghostPoints *= 2
    ghost.beEaten(game)
    emit(game, { type: 'ghost-eaten', ghost: ghost.id, points, x, y })
    addScore(game, points)
    startPause(game, 'frozen', FREEZE_FRAMES)
  } else if (game.dotsLeft > 0) {
    // With no dot left the hit does not count: the next frame clears the level.
    loseLife(game, { x, y })
    enterPhase(game, 'dying', DEATH_FRAMES)
  }
}
