import { NONE } from '../../core/direction.ts'
import type { FigureSource } from '../../core/figures.ts'
import { TILE_FIGURES } from '../tile-figures.ts'
import { FRUIT_MOVES_WHILE_VISIBLE, FRUIT_VALUES, LEAST_FRUIT_VALUE, TICKS_PER_CYCLE } from './chance.ts'
import type { ScreenGame } from './game.ts'

export const SCREEN_FIGURES: FigureSource = {
  ...TILE_FIGURES,
  ofGame(game: ScreenGame, out) {
    const { fruit } = game
    TILE_FIGURES.ofGame(game, out)
    out.add('tick in the cycle', game.levelTick % TICKS_PER_CYCLE, TICKS_PER_CYCLE)
    out.tile('fruit', fruit.tile, game.board)
    out.add('fruit heading', fruit.heading, NONE)
    out.add('fruit points', fruit.isVisible ? fruit.value : 0, LEAST_FRUIT_VALUE + FRUIT_VALUES)
    out.add('fruit moves', fruit.isVisible ? fruit.moves : 0, FRUIT_MOVES_WHILE_VISIBLE)
  },
}
