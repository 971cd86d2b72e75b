// What this file gives for a date must never change: everybody's results, and every link to one, rest on it.

import { Dice } from '../core/dice.ts'
import { hashText } from '../core/text.ts'
import { generateLevel } from '../games/arcade/generator/generator.ts'
import type { Setup } from '../games/definition.ts'
import { restoreSetup } from '../games/setup.ts'

const seedOf = (date: string): number => Number.parseInt(hashText(`daily ${date}`), 16)

export function isDaily({ seed, levels }: Setup): boolean {
  return levels !== undefined && seed === seedOf(levels[0].name)
}

/** The arcade on one generated maze, which fills up again whenever it is cleared. */
export function dailySetup(date: string): Setup {
  const seed = seedOf(date)
  const level = { ...generateLevel(Dice.real(seed)), name: date }
  return restoreSetup({ rulesVersion: 1, game: 'arcade', seed, level: 1, options: {}, levels: [level] })
}
