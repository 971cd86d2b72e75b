import { Dice } from '../../core/dice.ts'
import type { Level } from '../../core/level.ts'
import { generateRows } from './generator.ts'
import { captureLevelOf } from './sketches.ts'

const GENERATED = 'generated'

const DRAWINGS = {
  medium: [
    '################################',
    '#...#   #                   .#2#',
    '###.###.#.# # ## # # # ### ###4#',
    '#...#...   .#    #  ...# . #   #',
    '#.##### #.###### ### #####.# # #',
    '#   #.# . #.           . # o # #',
    '# # # # # # ### ## # # ### ### #',
    '#.# # # #.#.###      #.#   . # #',
    '# # .   #.#      ###.#.# # # #.#',
    '# ### ### # # ## ### # # # # # #',
    '# # o # .           .# . #.#   #',
    '# # #.##### ### ######.# #####.#',
    '#   # . #...  #    #.   ...#...#',
    '#3### ### # # # ## # #.#.###.###',
    '#1#.                   #   #...#',
    '################################',
  ],
  small: [
    '####################',
    '#.. #.      #   .#2#',
    '#.#   ## ##   ## #4#',
    '# o #.#     # #.   #',
    '# ###   # ##.   ## #',
    '# ##   .## #   ### #',
    '#   .# #     #.# o #',
    '#3# ##   ## ##   #.#',
    '#1#.   #      .# ..#',
    '####################',
  ],
}

const levelOf = (name: string, rows: readonly string[]): Level =>
  captureLevelOf({ name, rows, legend: null }).level as Level

let levels: readonly Level[] | undefined

/** The last is one sample, which stands for all that the dice can draw. */
export function captureLevels(): readonly Level[] {
  return (levels ??= [
    ...Object.entries(DRAWINGS).map(([name, rows]) => levelOf(name, rows)),
    levelOf(GENERATED, generateRows(Dice.real(0))),
  ])
}

export function standsForGenerated({ name, tiles }: Level): boolean {
  return name === GENERATED && tiles.join() === captureLevels().at(-1)?.tiles.join()
}

/** The level that a game on this one is played on. */
export function levelInPlay(level: Level, dice: Dice): Level {
  return standsForGenerated(level) ? levelOf(GENERATED, generateRows(dice)) : level
}
