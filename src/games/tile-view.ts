import type { Board } from '../core/board.ts'
import { type Direction, headingOf } from '../core/direction.ts'
import type { ActorView, GhostView, View } from '../core/view.ts'
import { phaseTickOf } from './progress.ts'
import type { TileState } from './tile-game.ts'

function viewActor(board: Board, tile: number, heading: Direction): ActorView {
  return { x: board.xOf(tile), y: board.yOf(tile), offsetX: 0, offsetY: 0, direction: headingOf(heading) }
}

export type GhostTraits = Pick<GhostView, 'name' | 'wrap' | 'reverses'> &
  Partial<
    Pick<GhostView, 'offsetX' | 'offsetY' | 'mode' | 'frightenedTicks' | 'flashing' | 'waitTicks' | 'ticksPerTile'>
  > & {
    readonly targetsPacman: boolean
  }

export function viewTileGame(
  id: string,
  game: TileState,
  traitsOf: (ghost: number) => GhostTraits,
  fruit: View['fruit'] = null,
): View {
  const { board, level, wrap } = game.maze
  const viewGhost = (tile: number, ghost: number): GhostView => {
    const traits = traitsOf(ghost)
    return {
      name: traits.name,
      x: board.xOf(tile),
      y: board.yOf(tile),
      offsetX: traits.offsetX ?? 0,
      offsetY: traits.offsetY ?? 0,
      direction: headingOf(game.ghostHeadings[ghost]),
      mode: traits.mode ?? (traits.targetsPacman ? 'chase' : 'scatter'),
      frightenedTicks: traits.frightenedTicks ?? 0,
      target: traits.targetsPacman ? board.pointOf(game.pacman) : null,
      flashing: traits.flashing ?? false,
      harmless: false,
      waitTicks: traits.waitTicks ?? null,
      ticksPerTile: traits.ticksPerTile ?? 1,
      wrap: traits.wrap,
      reverses: traits.reverses,
    }
  }
  return {
    game: id,
    tick: game.tick,
    level: game.level,
    score: game.score,
    lives: game.lives,
    phase: game.phase,
    phaseLength: game.phaseEnd - game.phaseStart,
    phaseTick: phaseTickOf(game),
    dotsLeft: game.dotsLeft,
    dotsTotal: game.dotsTotal,
    tiles: game.dots.rows(),
    pacman: viewActor(board, game.pacman, game.heading),
    ghosts: game.ghostTiles.map(viewGhost),
    fruit,
    wrap,
    tunnelMargin: 0,
    ticksPerTile: 1,
    timeLeft: null,
    legend: level.legend && { ...level.legend },
    bannerAt: null,
    fruitRow: [],
    cheats: false,
  }
}
