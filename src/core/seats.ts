import type { Heading, Move, Point } from './direction.ts'

export const CHEATS = ['skip-level', 'extra-life'] as const
export type Cheat = (typeof CHEATS)[number]

/** One seat's input for a tick. Null is no new request. A cheat counts as null unless the game has cheats on. */
export type Input = Move | Cheat | null

/** All that a tick takes: the first seat's input alone, or a list with one for each seat. A seat that is left out has null. */
export type Inputs = Input | readonly Input[]

export const FIRST_SEAT = 0
export const MOST_SEATS = 5
const SEATS = Array.from({ length: MOST_SEATS }, (_, seat) => seat)

/** Which bots can take a team's seats. */
export type Role = 'pacman' | 'ghosts' | 'team'

/** Seats that win or lose together. One bot steers them all. */
export interface Team {
  /** As a player is told it, and different for each of a game's teams. */
  readonly name: string
  readonly role: Role
  readonly seats: readonly number[]
  /** A game's score and its `won` are those of the team with the first seat. Its opponent has -1 here. */
  readonly sign: 1 | -1
  /** Whether the rules play its seats if no pilot does. If not, the game ends when its bot fails. */
  readonly playsByItself: boolean
  /** Whether playing on can make the score worse for it, so that it could pay to stop. */
  readonly scoreCanWorsen: boolean
}

export const PACMAN_TEAM: Team = {
  name: 'pacman',
  role: 'pacman',
  seats: [FIRST_SEAT],
  sign: 1,
  playsByItself: false,
  scoreCanWorsen: false,
}
export const GHOST_TEAM: Team = {
  name: 'ghosts',
  role: 'ghosts',
  seats: [1, 2, 3, 4],
  sign: -1,
  playsByItself: true,
  scoreCanWorsen: true,
}

/** A junction that a steered ghost is coming to. */
export interface Choice {
  /** Its index in the View's ghosts. */
  readonly ghost: number
  /** The tile that it is to leave. */
  readonly at: Point
  /** The moves that are open to it there: two or more. */
  readonly exits: readonly Heading[]
}

/** What a seat's bot is told on its turn, beside the view. A move that is not among the `exits` is not followed. */
export type Question = object & Partial<Choice> & { readonly agent?: number }

export function inputAt(inputs: Inputs, seat: number): Input {
  if (typeof inputs === 'object' && inputs !== null) return inputs[seat] ?? null
  return seat === FIRST_SEAT ? inputs : null
}

export function withInput(inputs: Inputs, seat: number, input: Input): Inputs {
  if (seat === FIRST_SEAT && inputs === null) return input
  return SEATS.map((other) => (other === seat ? input : inputAt(inputs, other)))
}
