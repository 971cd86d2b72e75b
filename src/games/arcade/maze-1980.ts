import { Board } from '../../core/board.ts'
import { DOWN, LEFT, type Point, UP } from '../../core/direction.ts'
import { DOT, Dots, PELLET } from '../../core/dots.ts'
import type { Level } from '../../core/level.ts'
import { type ArcadeMaze, type Home, LOWER_NO_UP, NO_CHOICE, NO_UP, type Pose, SLOW, TUNNEL_MARGIN } from './maze.ts'

const LEFT_HALF = [
  '______________',
  '______________',
  '______________',
  '##############',
  '#............#',
  '#.####.#####.#',
  '#o####.#####.#',
  '#.####.#####.#',
  '#.............',
  '#.####.##.####',
  '#.####.##.####',
  '#......##....#',
  '######.##### #',
  '_____#.##### #',
  '_____#.##     ',
  '_____#.## ###=',
  '######.## #hhh',
  '      .   #hhh',
  '######.## #hhh',
  '_____#.## ####',
  '_____#.##     ',
  '_____#.## ####',
  '######.## ####',
  '#............#',
  '#.####.#####.#',
  '#.####.#####.#',
  '#o..##....... ',
  '###.##.##.####',
  '###.##.##.####',
  '#......##....#',
  '#.##########.#',
  '#.##########.#',
  '#.............',
  '##############',
  '______________',
  '______________',
]
const ROWS = LEFT_HALF.map((half) => half + half.split('').reverse().join(''))

/** A flag, its row, and its first and last column. The tunnel does not slow ghosts while they are out of sight. */
const STRETCHES = [
  [SLOW, 17, 0, 4],
  [SLOW, 17, 23, 27],
  [NO_CHOICE, 17, -2, 0],
  [NO_CHOICE, 17, 27, 29],
  [NO_UP, 14, 11, 16],
  [LOWER_NO_UP, 26, 11, 16],
]

const DOORSTEP: Pose = { x: 111, y: 116, direction: LEFT }
const HOUSE_TOP = 136
const HOUSE_BOTTOM = 144

function homeOf(start: Pose): Home {
  const wayIn = [DOORSTEP.x, start.x].map((x) => ({ x, y: HOUSE_BOTTOM }))
  return { start, top: HOUSE_TOP, bottom: HOUSE_BOTTOM, doorstep: DOORSTEP, wayOut: [DOORSTEP], wayIn, isInOpen: false }
}

export function buildMaze1980(): ArcadeMaze {
  const board = new Board(ROWS, { wrap: true, margin: TUNNEL_MARGIN })
  const fullDots = Dots.fromRows(ROWS, board)
  const zones = new Uint8Array(board.size)
  for (const [flag, y, first, last] of STRETCHES) for (let x = first; x <= last; x++) zones[board.tileAt(x, y)] |= flag
  return {
    board,
    fullDots,
    dotsTotal: fullDots.total(DOT) + fullDots.total(PELLET),
    zones,
    pacmanStart: { x: 111, y: 212, direction: LEFT },
    fruit: { x: 111, y: 164 },
    fruitReach: 0,
    bannerAt: { x: 13.5, y: 20 },
    legend: null,
    eyesFindPaths: false,
    homes: [
      homeOf(DOORSTEP),
      homeOf({ x: 111, y: 140, direction: DOWN }),
      homeOf({ x: 95, y: 140, direction: UP }),
      homeOf({ x: 127, y: 140, direction: UP }),
    ],
    corners: [
      { x: 25, y: -1 },
      { x: 2, y: -1 },
      { x: 27, y: 34 },
      { x: 0, y: 34 },
    ],
  }
}

/** A 28 x 31 level between the same rows of void, so that a tile has the coordinates that it has here. */
export function framedAs1980(level: Level): Level {
  const top = ROWS.findIndex((row) => row.includes('#'))
  const tiles = ROWS.map((row, y) => (y >= top && y < top + level.height ? level.tiles[y - top] : row))
  const lowered = ({ x, y }: Point): Point => ({ x, y: y + top })
  return { ...level, height: tiles.length, tiles, pacman: lowered(level.pacman), ghosts: level.ghosts.map(lowered) }
}
