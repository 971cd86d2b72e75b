import { PACMAN_SEAT } from '../core/seats.ts'
import type { View } from '../core/view.ts'
import type { GameDefinition, GhostColour } from '../games/definition.ts'
import { ghostName } from './modes.ts'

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

/** The seat that a player, counted from 0, has just now. One who plays alone is the first ghost. */
export function seatOfPlayer({ versus }: View, player: number): number {
  if (!versus) return PACMAN_SEAT + 1
  const count = versus.players.length
  return (player - versus.pacman + count) % count
}

/** Empty, but in versus. */
export function lineUpOf(view: View, { cast }: GameDefinition, devices: readonly string[] = []): VersusPlayer[] {
  return (view.versus?.players ?? []).map(({ score, lives }, player) => {
    const seat = seatOfPlayer(view, player)
    const ghost = seat === PACMAN_SEAT ? undefined : view.ghosts.at(seat - 1)
    const role = seat === PACMAN_SEAT ? 'Pac-Man' : ghost ? ghostName(ghost.name) : 'no ghost'
    const colour = cast.find(({ name }) => name === ghost?.name)?.colour
    return { name: nameOfPlayer(player), role, colour, score, lives, device: devices[player] }
  })
}

/** Who has a seat, in a game where people steer ghosts. */
export function tagOf(view: View, seat: number): string | undefined {
  if (!view.versus) return seat === seatOfPlayer(view, 0) ? 'YOU' : undefined
  const player = view.versus.players.findIndex((_, index) => seatOfPlayer(view, index) === seat)
  return player < 0 ? undefined : nameOfPlayer(player)
}
