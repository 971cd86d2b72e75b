import { headingOf } from '../../core/direction.ts'
import type { FruitKind, FruitView, GhostMode, GhostView, View } from '../../core/view.ts'
import { phaseTickOf } from '../progress.ts'
import { GHOST_NAMES } from './cast.ts'
import type { Ghost } from './ghost.ts'
import { rulesOfLevel } from './levels.ts'
import { positionOf } from './pixels.ts'
import type { ArcadeState } from './state.ts'
import { isScattering, targetOf } from './targets.ts'

const FRUIT_ROW_LENGTH = 7
const EYES_TICKS_PER_TILE = 4

function modeOf(game: ArcadeState, ghost: Ghost): GhostMode {
  if (!ghost.isAlive) return 'dead'
  if (ghost.state === 'waiting') return 'waiting'
  if (ghost.isFrightened) return 'frightened'
  return isScattering(game, ghost) ? 'scatter' : 'chase'
}

function viewGhost(game: ArcadeState, ghost: Ghost): GhostView {
  const { motion } = ghost
  const { x, y, offsetX, offsetY } = positionOf(motion.xIn(game), motion.yIn(game))
  const isDead = !ghost.isAlive
  const isFrightened = ghost.isFrightened && !isDead
  const hasTarget = ghost.state === 'returning' || (ghost.state === 'roaming' && !isFrightened)
  const target = hasTarget ? targetOf(game, ghost) : null
  return {
    name: GHOST_NAMES[ghost.id],
    x,
    y,
    offsetX,
    offsetY,
    direction: headingOf(motion.directionIn(game)),
    mode: modeOf(game, ghost),
    frightenedTicks: isFrightened ? Math.ceil(game.round.frightHalfTicks / 2) : 0,
    target: target && { x: target.x, y: target.y },
    flashing: isFrightened && game.round.isFlashWhite,
    harmless: isDead,
    waitTicks: null,
    ticksPerTile: isDead
      ? EYES_TICKS_PER_TILE
      : game.rules.ghostSpeeds[ghost.gearOn(game, game.maze.board.tileAt(x, y))].ticksPerTile,
    wrap: true,
    reverses: false,
  }
}

function viewFruit({ rules, maze }: ArcadeState): FruitView {
  const { x, y, offsetX, offsetY } = positionOf(maze.fruit.x, maze.fruit.y)
  return { x, y, offsetX, offsetY, points: rules.fruitPoints, kind: rules.fruit }
}

function fruitRow(level: number): FruitKind[] {
  const row: FruitKind[] = []
  for (let past = Math.max(1, level - FRUIT_ROW_LENGTH + 1); past <= level; past++) row.push(rulesOfLevel(past).fruit)
  return row
}

export function viewArcade(game: ArcadeState): View {
  const { x, y, offsetX, offsetY } = positionOf(game.pacman.x, game.pacman.y)
  const { bannerAt, legend } = game.maze
  return {
    game: 'arcade',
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
    pacman: { x, y, offsetX, offsetY, direction: headingOf(game.pacman.direction) },
    ghosts: game.ghosts.map((ghost, id) => game.seats?.show(id, viewGhost(game, ghost)) ?? viewGhost(game, ghost)),
    fruit: game.round.fruitSeconds > 0 ? viewFruit(game) : null,
    wrap: true,
    tunnelMargin: game.maze.board.margin,
    ticksPerTile: game.rules.pacmanSpeed.ticksPerTile,
    timeLeft: null,
    legend: legend && { x: legend.x, y: legend.y },
    bannerAt: bannerAt && { x: bannerAt.x, y: bannerAt.y },
    fruitRow: fruitRow(game.level),
    cheats: false,
  }
}
