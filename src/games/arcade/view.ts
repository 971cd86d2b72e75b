import { headingOf } from '../../core/direction.ts'
import type { FruitKind, FruitView, GhostMode, GhostView, View } from '../../core/view.ts'
import { phaseTickOf } from '../progress.ts'
import { EATEN, EYES, GHOST_NAMES, type Ghost, OUTSIDE, WAITING } from './actors.ts'
import { catchUp, speedOf } from './ghost-motion.ts'
import { rulesOfLevel } from './levels.ts'
import { CENTRE_X, CENTRE_Y, DOTS_TOTAL, FRUIT_PLACE, TUNNEL_MARGIN } from './maze.ts'
import type { ArcadeState } from './state.ts'
import { isScattering, targetOf } from './targets.ts'

const FRUIT_ROW_LENGTH = 7
const EYES_TICKS_PER_TILE = 4

function offsetX(x: number): number {
  return ((x & 7) - CENTRE_X) / 8
}

function offsetY(y: number): number {
  return ((y & 7) - CENTRE_Y) / 8
}

function modeOf(game: ArcadeState, ghost: Ghost): GhostMode {
  if (ghost.state >= EATEN) return 'dead'
  if (ghost.state === WAITING) return 'waiting'
  if (ghost.isBlue) return 'frightened'
  return isScattering(game, ghost) ? 'scatter' : 'chase'
}

function viewGhost(game: ArcadeState, ghost: Ghost): GhostView {
  catchUp(game, ghost)
  const isDead = ghost.state >= EATEN
  const isEdible = ghost.isBlue && !isDead
  const target = ghost.state === EYES || (ghost.state === OUTSIDE && !ghost.isBlue) ? targetOf(game, ghost) : null
  return {
    name: GHOST_NAMES[ghost.id],
    x: ghost.x >> 3,
    y: ghost.y >> 3,
    offsetX: offsetX(ghost.x),
    offsetY: offsetY(ghost.y),
    direction: headingOf(ghost.direction),
    mode: modeOf(game, ghost),
    frightenedTicks: isEdible ? Math.ceil(game.round.frightHalfTicks / 2) : 0,
    target: target && { x: target.x, y: target.y },
    flashing: isEdible && game.round.isFlashWhite,
    harmless: isDead,
    waitTicks: null,
    ticksPerTile: isDead ? EYES_TICKS_PER_TILE : speedOf(game, ghost).ticksPerTile,
    wrap: true,
    reverses: false,
  }
}

function viewFruit({ rules }: ArcadeState): FruitView {
  const { x, y } = FRUIT_PLACE
  return {
    x: x >> 3,
    y: y >> 3,
    offsetX: offsetX(x),
    offsetY: offsetY(y),
    points: rules.fruitPoints,
    kind: rules.fruit,
  }
}

function fruitRow(level: number): FruitKind[] {
  const row: FruitKind[] = []
  for (let past = Math.max(1, level - FRUIT_ROW_LENGTH + 1); past <= level; past++) row.push(rulesOfLevel(past).fruit)
  return row
}

export function viewArcade(game: ArcadeState): View {
  const { x, y, direction } = game.pacman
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
    dotsTotal: DOTS_TOTAL,
    tiles: game.dots.rows(),
    pacman: { x: x >> 3, y: y >> 3, offsetX: offsetX(x), offsetY: offsetY(y), direction: headingOf(direction) },
    ghosts: game.ghosts.map((ghost) => viewGhost(game, ghost)),
    fruit: game.round.fruitBeats > 0 ? viewFruit(game) : null,
    wrap: true,
    tunnelMargin: TUNNEL_MARGIN,
    ticksPerTile: game.rules.pacmanSpeed.ticksPerTile,
    timeLeft: null,
    legend: null,
    fruitRow: fruitRow(game.level),
    cheats: false,
  }
}
