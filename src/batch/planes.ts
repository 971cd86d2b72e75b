// Trained policies depend on what the planes show: a change needs a new version of the environments.
// They are few because each costs a fresh copy at every step.

import type { FruitKind } from '../core/view.ts'
import type { GhostColour } from '../games/definition.ts'

export const PLANES = ['wall', 'food', 'pacman', 'ghost', 'frightened', 'heading', 'status'] as const
export const [WALL, FOOD, PACMAN, GHOST, FRIGHTENED, HEADING, STATUS] = PLANES.keys()

export const FULL = 255
export const EYES = 63

/** Each of the View's tiles but floor, with the plane that shows it and its value there. */
export const TILES = [
  ['#', WALL, FULL],
  ['=', WALL, 191],
  ['h', WALL, 127],
  ['_', WALL, 63],
  ['.', FOOD, 127],
  ['o', FOOD, FULL],
] as const

export const VALUE_OF_COLOUR: Readonly<Record<GhostColour, number>> = { red: 255, pink: 223, cyan: 191, orange: 159 }

/** For each direction. One that has not moved yet faces left. */
export const VALUE_OF_HEADING = Uint8Array.of(63, 127, 191, 255, 127)

const FRUITS: readonly FruitKind[] = ['cherry', 'strawberry', 'orange', 'apple', 'melon', 'flagship', 'bell', 'key']

export function valueOfFruit(kind: FruitKind): number {
  return 160 + 8 * FRUITS.indexOf(kind)
}
