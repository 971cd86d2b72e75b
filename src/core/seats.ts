import type { Choice, Game, Input, Inputs } from './game.ts'

/** Seat 0 is Pac-Man's. In a game whose ghosts are steered, seat 1 is the first ghost's, and so on. */
export const PACMAN_SEAT = 0
export const MOST_SEATS = 5

export function inputAt(inputs: Inputs, seat: number): Input {
  if (typeof inputs === 'object' && inputs !== null) return inputs[seat] ?? null
  return seat === PACMAN_SEAT ? inputs : null
}

export function choiceAt(game: Game, seat: number): Choice | undefined {
  return seat === PACMAN_SEAT ? undefined : game.choiceOf?.(seat - 1)
}

/** Whether a bot in this seat is asked for a move before the next step. */
export function isTurnAt(game: Game, seat: number): boolean {
  return seat === PACMAN_SEAT ? game.isTurn : choiceAt(game, seat) !== undefined
}
