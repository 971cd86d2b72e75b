import { NOWHERE } from '../../core/board.ts'
import type { FigureSource } from '../../core/figures.ts'
import { teamOf } from './field.ts'
import { CARRYING, type CaptureState, FRIGHT, FRIGHT_MOVES, IS_PACMAN, RETURNED, TILE } from './state.ts'
import { NOISE } from './view.ts'

/** Each one's number is the viewer's, with these bits flipped. */
const OTHERS = { self: 0, partner: 2, 'opponent 0': 1, 'opponent 1': 3 }

export const CAPTURE_FIGURES: FigureSource = {
  ofGame({ agents, board, field, self, heard, tick, mostMoves }: CaptureState, out) {
    out.flag('is blue', teamOf(self) === 1)
    out.add('moves made', tick, mostMoves)
    for (const [name, bits] of Object.entries(OTHERS)) {
      const agent = self ^ bits
      out.flag(`${name} is in sight`, agents[TILE + agent] !== NOWHERE)
      out.tile(name, Math.max(0, agents[TILE + agent]), board)
      out.add(`${name} heard`, heard ? heard[agent] + NOISE : 0, board.rows + board.columns + 2 * NOISE)
      out.flag(`${name} is a Pac-Man`, agents[IS_PACMAN + agent] === 1)
      out.add(`${name} fright`, agents[FRIGHT + agent], FRIGHT_MOVES)
      out.add(`${name} carrying`, agents[CARRYING + agent], field.dotsTotal || 1)
      out.add(`${name} returned`, agents[RETURNED + agent], field.dotsTotal || 1)
    }
  },
}
