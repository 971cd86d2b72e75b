import { FIRST_SEAT } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { GameDefinition, GhostColour } from '../../games/definition.ts'
import { type Mode, seatsOf } from '../../games/modes.ts'

/** How one player of versus stands, or one team. */
export interface VersusPlayer {
  readonly name: string
  /** Pac-Man, or a ghost's name. */
  readonly role: string
  /** Absent for Pac-Man. */
  readonly colour?: GhostColour
  readonly score: number
  /** Absent for a team. */
  readonly lives?: number
  /** What a team carries, and how long its fright lasts. */
  readonly note?: string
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

function teamsOf({ agents = [], ticksPerTile }: View, { cast, tickMs }: GameDefinition): VersusPlayer[] {
  return cast.map(({ name, colour }) => {
    const members = agents.filter(({ team }) => team === name)
    const sumOf = (key: 'returned' | 'carrying'): number => members.reduce((sum, agent) => sum + agent[key], 0)
    const frightMs = Math.max(...members.map(({ frightenedTicks }) => frightenedTicks)) * ticksPerTile * tickMs
    const note = `carries ${sumOf('carrying')}${frightMs > 0 ? `, scared ${Math.ceil(frightMs / 1000)} s` : ''}`
    return { name: name.toUpperCase(), role: '', colour, score: sumOf('returned'), note }
  })
}

/** Empty, but in versus and where two teams play. */
export function lineUpOf(
  view: View,
  definition: GameDefinition,
  mode: Mode,
  devices: readonly (string | undefined)[] = [],
): VersusPlayer[] {
  const { cast } = definition
  if (view.agents) return teamsOf(view, definition).map((team, index) => ({ ...team, device: devices[index] }))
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
