import { FIRST_SEAT } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { GameDefinition, GhostColour } from '../../games/definition.ts'
import { type Mode, seatsOf } from '../../games/modes.ts'

/** How one player of versus stands. */
export interface VersusPlayer {
  readonly name: string
  /** Pac-Man, or a ghost's name. */
  readonly role: string
  /** Absent for Pac-Man. */
  readonly colour?: GhostColour
  readonly score: number
  readonly lives: number
  /** What they steer with, once that is known. */
  readonly device?: string
}

/** Players are counted from 0. */
export const nameOfPlayer = (player: number): string => `P${player + 1}`

/** Each person's seat just now. Where they take turns, they move round. */
export function seatsOfPeople({ versus }: View, mode: Mode): number[] {
  const seats = seatsOf(mode, 'person')
  return seats.map((_, player) => seats.at(player - (versus?.pacman ?? 0)) as number)
}

/** Empty, but in versus. */
export function lineUpOf(
  view: View,
  { cast }: GameDefinition,
  mode: Mode,
  devices: readonly string[] = [],
): VersusPlayer[] {
  return (view.versus?.players ?? []).map(({ score, lives }, player) => {
    const seat = seatsOfPeople(view, mode)[player]
    const ghost = seat === FIRST_SEAT ? undefined : view.ghosts.at(seat - 1)
    const role = seat === FIRST_SEAT ? 'Pac-Man' : (ghost?.name ?? 'no ghost')
    const colour = cast.find(({ name }) => name === ghost?.name)?.colour
    return { name: nameOfPlayer(player), role, colour, score, lives, device: devices[player] }
  })
}

/** Undefined unless a person has the seat. */
export function tagOf(view: View, mode: Mode, seat: number): string | undefined {
  const seats = seatsOfPeople(view, mode)
  if (!seats.includes(seat)) return undefined
  return seats.length === 1 ? 'YOU' : nameOfPlayer(seats.indexOf(seat))
}
