// Trained policies depend on what the planes show: a change needs a new version of the environments.
// They are few because each costs a fresh copy at every step.

import type { FruitKind } from '../core/view.ts'
import type { GhostColour } from '../games/definition.ts'

export const PLANES = ['wall', 'food', 'pacman', 'ghost', 'frightened', 'heading', 'status'] as const
export const [WALL, FOOD, PACMAN, GHOST, FRIGHTENED, HEADING, STATUS] = PLANES.keys()

export const FULL = 255
export const EYES = 63
/** In the pacman plane, an agent's partner. In the ghost plane, an opponent that is a Pac-Man. */
export const HALF = 127

/** The View's tiles, and after them those of a team's own half: floor, a dot and a pellet. */
export const WALL_OF_TILE = tableOf({ '#': FULL, '=': 191, h: 127, _: 63, '-': 31, ',': 31, 0: 31 })
export const FOOD_OF_TILE = tableOf({ '.': 127, o: FULL, ',': 127, 0: FULL })

export const VALUE_OF_COLOUR: Readonly<Record<GhostColour, number>> = { red: 255, pink: 223, cyan: 191, orange: 159 }

/** For each direction. One that has not moved yet faces left. */
export const VALUE_OF_HEADING = Uint8Array.of(63, 127, 191, 255, 127)

const FRUITS: readonly FruitKind[] = ['cherry', 'strawberry', 'orange', 'apple', 'melon', 'flagship', 'bell', 'key']

export function valueOfFruit(kind: FruitKind): number {
  return 160 + 8 * FRUITS.indexOf(kind)
}

/** By a tile's character code. */
export function tableOf(values: Readonly<Record<string, number>>): number[] {
  return Array.from({ length: 128 }, (_, code) => values[String.fromCharCode(code)] ?? 0)
}
