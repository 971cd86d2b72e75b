import type { FigureSource } from '../../core/figures.ts'
import { TILE_FIGURES } from '../tile-figures.ts'
import type { CourseGame } from './game.ts'

export const COURSE_FIGURES: FigureSource = {
  ofGame(game: CourseGame, out) {
    const lastRelease = game.releases.length > 0 ? game.releases[game.releases.length - 1].tick : 0
    TILE_FIGURES.ofGame(game, out)
    out.add('fright', game.frightenedTicks, game.pelletTicks)
    out.add('ticks until all ghosts move', Math.max(0, lastRelease - game.levelTick), lastRelease || 1)
  },
  ofGhost(game: CourseGame, ghost, out) {
    TILE_FIGURES.ofGhost(game, ghost, out)
    out.flag('would pay', game.frightenedTicks > 0 && ((game.paidGhosts >> ghost) & 1) === 0)
  },
}
