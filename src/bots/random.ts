import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { randomExit } from '../core/exits.ts'
import type { SyncBotFactory } from './bot.ts'
import { boardOf } from './navigation.ts'

/** The baseline: any open direction. */
export const randomBot: SyncBotFactory = ({ seed }) => {
  const dice = Dice.simulated(seed)
  return {
    move({ view }) {
      const board = boardOf(view)
      return MOVES[randomExit(board.exits[board.tileAt(view.pacman.x, view.pacman.y)], dice)]
    },
  }
}
