import type { GhostMode, GhostView, View } from '../../core/view.ts'
import { phaseTickOf } from '../progress.ts'
import { ghostSpeed, hasCheats, pacmanSpeed, TICKS_PER_SECOND, UNITS_PER_TILE } from './config.ts'
import type { MazeGhost } from './ghost.ts'
import type { MazeState } from './state.ts'

export const GHOST_NAMES: readonly string[] = ['Blinky', 'Pinky', 'Inky', 'Clyde']

const FLASH_UNDER_TICKS = 2 * TICKS_PER_SECOND
const TICKS_PER_FLASH = 15

function modeOf(game: MazeState, ghost: MazeGhost): GhostMode {
  if (ghost.deadTicks > 0) return 'dead'
  if (ghost.frightenedTicks > 0) return 'frightened'
  return game.config.frozen_ghost_cheat ? 'waiting' : 'chase'
}

function viewGhost(game: MazeState, ghost: MazeGhost, index: number): GhostView {
  const { config, pacman } = game
  const { frightenedTicks, deadTicks } = ghost
  const { x, y, offsetX, offsetY, direction } = ghost.view()
  const mode = modeOf(game, ghost)
  return {
    name: GHOST_NAMES[index],
    x,
    y,
    offsetX,
    offsetY,
    direction,
    mode,
    frightenedTicks: frightenedTicks,
    target: mode === 'chase' ? { x: pacman.tileX, y: pacman.tileY } : null,
    flashing: frightenedTicks < FLASH_UNDER_TICKS && Math.floor(frightenedTicks / TICKS_PER_FLASH) % 2 === 1,
    harmless: deadTicks > 0 || config.invincibility_cheat || config.frozen_ghost_cheat,
    waitTicks: deadTicks > 0 ? deadTicks : null,
    ticksPerTile: UNITS_PER_TILE / ghostSpeed(game.level),
    wrap: false,
    reverses: false,
  }
}

export function viewMaze(game: MazeState): View {
  return {
    game: 'maze',
    tick: game.tick,
    level: game.level,
    score: game.score,
    lives: game.lives,
    phase: game.phase,
    phaseLength: game.phaseEnd - game.phaseStart,
    phaseTick: phaseTickOf(game),
    dotsLeft: game.dotsLeft,
    dotsTotal: game.maze.dotsTotal,
    tiles: game.dots.rows(),
    pacman: game.pacman.view(),
    ghosts: game.ghosts.map((ghost, index) => viewGhost(game, ghost, index)),
    fruit: null,
    wrap: false,
    tunnelMargin: 0,
    ticksPerTile: UNITS_PER_TILE / pacmanSpeed(game.config, game.level),
    timeLeft: game.timeLeft,
    legend: null,
    bannerAt: null,
    fruitRow: [],
    cheats: hasCheats(game.config),
  }
}
