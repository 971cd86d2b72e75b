import { NONE } from '../../core/direction.ts'
import type { FigureSource, Figures } from '../../core/figures.ts'
import { TICKS_PER_SECOND, UNITS_PER_CELL, UNITS_PER_TILE } from './config.ts'
import type { MazeGame } from './game.ts'
import type { Glider } from './glider.ts'
import { FRIGHT_TICKS, RESPAWN_TICKS } from './play.ts'

function addGlider({ x, y, direction, toCentre }: Glider, out: Figures): void {
  out.place('place', x / UNITS_PER_TILE, y / UNITS_PER_TILE)
  out.add('heading', direction, NONE)
  out.add('way to the centre', toCentre, UNITS_PER_CELL)
}

export const MAZE_FIGURES: FigureSource = {
  ofGame(game: MazeGame, out) {
    addGlider(game.pacman, out)
    out.count('ticks still', game.stillTicks, 10)
    out.count('ticks left', game.timeLeft, 60 * TICKS_PER_SECOND)
  },
  ofGhost({ ghosts }: MazeGame, ghost, out) {
    addGlider(ghosts[ghost], out)
    out.add('fright', ghosts[ghost].frightenedTicks, FRIGHT_TICKS)
    out.add('ticks dead', ghosts[ghost].deadTicks, RESPAWN_TICKS)
  },
}
