import { PACMAN_TEAM } from '../../core/seats.ts'
import { builtInLevels } from '../built-in-levels.ts'
import { defineGame } from '../definition.ts'
import { TILE_FIGURES } from '../tile-figures.ts'
import { createAscii } from './game.ts'

export const ascii = defineGame({
  id: 'ascii',
  title: 'ASCII',
  tagline: 'A quick one: a small maze, one life, no pellets',
  rulesVersion: 1,
  tickMs: 150,
  options: [],
  builtInLevels: builtInLevels({
    ascii: [
      '###################',
      '#@.......#........#',
      '#.#.####.#.####.#.#',
      '#.#......#......#.#',
      '#.#.####.#.####.#.#',
      '#...#.........#...#',
      '#.#.#.### ###.# #.#',
      ' .#...#12 34#...#. ',
      '#.#.#.#######.#.#.#',
      '#...#.........#...#',
      '#.#...#######...#.#',
      '#.##.....#.....##.#',
      '#.................#',
      '###################',
    ],
  }),
  teams: [PACMAN_TEAM],
  look: { walls: 'text', hue: 145, columnsPerTile: 1, hud: 'beside', fruitAsDigit: false },
  keys: {},
  instructions: [
    'Eat every dot, a point each, without touching a ghost. You have one life and no pellets.',
    'An opening in the outer wall is a warp zone: it leads to the far side, for the ghosts too.',
  ],
  cast: [
    {
      name: 'Hunter',
      letter: '1',
      colour: 'red',
      habit: 'takes the shortest way to you half the time',
      tactics: { atPacman: 'turns towards you half the time' },
    },
    { name: 'Drifter', letter: '2', colour: 'pink', habit: 'takes any exit' },
    {
      name: 'Righty',
      letter: '3',
      colour: 'cyan',
      habit: 'mostly goes right',
      tactics: { aimless: 'likes going right' },
    },
    { name: 'Sue', letter: '4', colour: 'orange', habit: 'mostly goes left', tactics: { aimless: 'likes going left' } },
  ],
  figures: TILE_FIGURES,
  create: createAscii,
})
