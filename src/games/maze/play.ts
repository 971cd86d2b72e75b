import { NONE, opposite } from '../../core/direction.ts'
import { NO_FOOD, PELLET } from '../../core/dots.ts'
import { DOT_EATEN, PELLET_EATEN } from '../../core/events.ts'
import { clearLevelOf, emit, emitAll, enterPhase, lose, loseLife } from '../progress.ts'
import { ghostSpeed, pacmanSpeed, TICKS_PER_SECOND, UNITS_PER_CELL, UNITS_PER_TILE } from './config.ts'
import { MazeGhost } from './ghost.ts'
import type { MazeState } from './state.ts'

export const FRIGHT_TICKS = 6 * TICKS_PER_SECOND
export const RESPAWN_TICKS = 5 * TICKS_PER_SECOND
const DYING_TICKS = 2 * TICKS_PER_SECOND
const CLEARED_TICKS = 2 * TICKS_PER_SECOND
const RESPAWN_CLEARANCE = 2 * UNITS_PER_CELL
/** More than the fastest Pac-Man or ghost moves in a tick, so that they cannot pass through each other. */
const TOUCH_DISTANCE = 540

export function playTick(game: MazeState): void {
  game.timeLeft--
  movePacman(game)
  if (game.dotsLeft === 0) return finishLevel(game)
  for (let index = 0; index < game.ghosts.length && game.phase === 'playing'; index++) updateGhost(game, index)
  if (game.phase === 'playing' && game.timeLeft === 0) lose(game, 'time')
}

export function finishLevel(game: MazeState): void {
  clearLevelOf(game, game.config.levels.length, CLEARED_TICKS)
}

export function areGhostsHarmless({ config }: MazeState): boolean {
  return config.invincibility_cheat || config.frozen_ghost_cheat
}

function movePacman(game: MazeState): void {
  const { pacman, request } = game
  const { board } = game.maze
  const speed = pacmanSpeed(game.config, game.level)
  const tileBefore = pacman.tileOn(board)
  if (pacman.toCentre > 0 && request === opposite(pacman.direction)) pacman.turnBack()
  let units = pacman.glide(speed)
  if (units > 0) {
    const centre = pacman.tileOn(board)
    const direction = request !== NONE && board.isOpen(centre, request) ? request : pacman.direction
    if (board.isOpen(centre, direction)) {
      pacman.setOff(direction)
      units = pacman.glide(units)
    }
  }
  game.stillTicks = units === speed ? game.stillTicks + 1 : 0
  if (game.stillTicks * speed >= UNITS_PER_TILE) {
    game.stillTicks = 0
    game.isTurn = true
  }
  const tile = pacman.tileOn(board)
  if (tile !== tileBefore) enterTile(game, tile)
}

function enterTile(game: MazeState, tile: number): void {
  game.isTurn = true
  const food = game.dots.eat(tile)
  if (food === NO_FOOD) return
  game.dotsLeft--
  game.score += food === PELLET ? game.config.points_per_superpacgum : game.config.points_per_pacgum
  emitAll(game, food === PELLET ? PELLET_EATEN : DOT_EATEN)
  if (food !== PELLET) return
  for (const ghost of game.ghosts) if (ghost.deadTicks === 0) ghost.frightenedTicks = FRIGHT_TICKS
}

function updateGhost(game: MazeState, index: number): void {
  const { pacman, config } = game
  const ghost = game.ghosts[index]
  if (ghost.deadTicks > 0) {
    if (ghost.deadTicks > 1 || ghost.distanceTo(pacman) >= RESPAWN_CLEARANCE) ghost.deadTicks--
    return
  }
  if (!config.frozen_ghost_cheat) ghost.roam(ghostSpeed(game.level), pacman, game.maze.board, game.dice)
  if (ghost.distanceTo(pacman) < TOUCH_DISTANCE) touch(game, index)
  if (ghost.frightenedTicks > 0) ghost.frightenedTicks--
}

function touch(game: MazeState, index: number): void {
  const { config, pacman } = game
  if (game.ghosts[index].frightenedTicks > 0) {
    const points = config.points_per_ghost
    game.score += points
    game.ghosts[index] = MazeGhost.inCorner(game.maze.corners[index], RESPAWN_TICKS)
    emit(game, { type: 'ghost-eaten', ghost: index, points, x: pacman.tileX, y: pacman.tileY })
  } else if (!areGhostsHarmless(game)) {
    loseLife(game, { x: pacman.tileX, y: pacman.tileY })
    enterPhase(game, 'dying', DYING_TICKS)
  }
}
