import type { Board } from './board.ts'
import type { Senses } from './senses.ts'

/** Takes a game's state as named numbers, and makes each of them one from 0 to 1. */
export interface Figures {
  add(name: string, value: number, most: number): void
  /** For a number that has no most. `usual` becomes a half. */
  count(name: string, value: number, usual: number): void
  flag(name: string, value: boolean): void
  /** In tiles from the left of the board's margin, and from its top. */
  place(name: string, column: number, row: number): void
  tile(name: string, tile: number, board: Board): void
}

/**
 * All that decides a game's future from a bot's turn on, but its tiles, its dice and what pilots will choose. A game
 * gives the same names on every call. Trained policies depend on them: a change needs a new version of the environments.
 */
export interface FigureSource {
  ofGame(game: Senses, out: Figures): void
  ofGhost?(game: Senses, ghost: number, out: Figures): void
}
