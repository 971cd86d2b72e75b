import { PACMAN_TEAM } from '../../core/seats.ts'
import { builtInLevels } from '../built-in-levels.ts'
import { defineGame } from '../definition.ts'
import { COURSE_FIGURES } from './figures.ts'
import { createCourse } from './game.ts'

const SCENARIO_LABELS = ['no ghosts', 'one ghost', 'two ghosts', 'three ghosts', 'five ghosts']

export const course = defineGame({
  id: 'course',
  title: 'Course',
  tagline: 'One life, and every step costs a point',
  isForStudy: true,
  rulesVersion: 1,
  tickMs: 200,
  options: [
    {
      key: 'scenario',
      label: 'Scenario',
      choices: SCENARIO_LABELS.map((label, value) => ({ value, label: `${value}: ${label}` })),
      default: 4,
      baseline: 4,
    },
    {
      key: 'wrap',
      label: 'Tunnels',
      choices: [
        { value: true, label: 'open' },
        { value: false, label: 'closed' },
      ],
      default: true,
      baseline: true,
    },
  ],
  builtInLevels: builtInLevels({
    campus: [
      '#######################',
      '#o....#.........#....o#',
      '#.###.#.###.###.#.###.#',
      '#.....................#',
      '###.#.###.###.###.#.###',
      '....#.....###.....#....',
      '###.#####.....#####.###',
      '#.......#.###.#.......#',
      '#.#####.........#####.#',
      '#.....#.### ###.#.....#',
      '#.###.#.#     #.#.###.#',
      '#.###...#  1  #...###.#',
      '#.###.#.#######.#.###.#',
      '#.....#.........#.....#',
      '###.#.###.###.###.#.###',
      '....#......@......#....',
      '###.###.#.###.#.###.###',
      '#.......#.....#.......#',
      '#.##.##.###.###.##.##.#',
      '#.##.##.###.###.##.##.#',
      '#o...................o#',
      '#######################',
    ],
  }),
  teams: [{ ...PACMAN_TEAM, scoreCanWorsen: true }],
  look: { walls: 'outline', hue: 24, columnsPerTile: 2, hud: 'beside', fruitAsDigit: false },
  keys: { ' ': 'stay' },
  blockedMoveStalls: true,
  instructions: [
    'Eat every dot (10 points) on one life. Each tile moved costs a point, so short routes score best.',
    'Pellets (100) are optional. For 5 seconds you can eat ghosts (1000 each), but they neither flee nor slow down, and come straight back.',
  ],
  cast: [
    {
      name: 'Jitterer',
      letter: 'J',
      colour: 'pink',
      habit: 'picks a new direction at every step',
      tactics: { aimless: 'takes every step by chance' },
    },
    {
      name: 'Runner',
      letter: 'R',
      colour: 'cyan',
      habit: 'runs straight until it meets a wall',
      tactics: { aimless: 'runs straight until a wall' },
    },
    {
      name: 'Chaser',
      letter: 'C',
      colour: 'red',
      habit: 'takes the shortest way to you, with rests',
      tactics: { atPacman: 'takes the shortest way to you' },
    },
  ],
  figures: COURSE_FIGURES,
  create: createCourse,
})
