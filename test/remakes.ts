// One maze of our own, and the ways in which remakes write theirs.

import { readAnyMaze } from '../src/formats/import/any-maze.ts'

export const MAZE = [
  '###################',
  '#o.......#.......o#',
  '#.###.##.#.##.###.#',
  '#.###.##...##.###.#',
  '#.......#.#.......#',
  '####.##.# #.##.####',
  '   #.#       #.#   ',
  '####.# ##=## #.####',
  '    .  # 1 #  .    ',
  '####.# ##### #.####',
  '   #.#       #.#   ',
  '####.#.#####.#.####',
  '#........@........#',
  '#.##.###.#.###.##.#',
  '#o.......#.......o#',
  '###################',
]

/** The maze's cells, with these marks for wall, dot, pellet, floor, door, ghost and Pac-Man. */
export const spelt = (marks = '1023456', maze = MAZE) =>
  maze.map((row) => Array.from(row, (mark) => Array.from(marks)['#.o =1@'.indexOf(mark)]))

export const lines = (rows, write) => rows.map(write).join('\n')

/** The sketch's rows, as `--write` has them. */
export function broughtIn(text, file = 'maze.txt') {
  const found = readAnyMaze(text, file, true)
  return (found.mazes?.[found.best].read() ?? found).sketch.rows
}
