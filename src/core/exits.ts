import type { Dice } from './dice.ts'
import { type Direction, NONE, opposite } from './direction.ts'

/** A set of directions, one bit each. */
export type Exits = number

const MEMBERS: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, exits) =>
  [0, 1, 2, 3].filter((direction) => hasExit(exits, direction)),
)

export function hasExit(exits: Exits, direction: Direction): boolean {
  return (exits & (1 << direction)) !== 0
}

export function withoutExit(exits: Exits, direction: Direction): Exits {
  return exits & ~(1 << direction)
}

export function listExits(exits: Exits): readonly Direction[] {
  return MEMBERS[exits]
}

/** Every exit but the way back, which is left only in a dead end. */
export function onwardExits(exits: Exits, heading: Direction): Exits {
  return withoutExit(exits, opposite(heading)) || exits
}

/** A uniform choice. The dice are rolled only when there is one to make. */
export function randomExit(exits: Exits, dice: Dice): Direction {
  const members = MEMBERS[exits]
  if (members.length < 2) return members.length === 0 ? NONE : members[0]
  return members[dice.below(members.length)]
}
