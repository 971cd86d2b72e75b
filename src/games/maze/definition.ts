import { PACMAN_TEAM } from '../../core/seats.ts'
import { defineGame, explainedChoices, GHOST_COLOURS } from '../definition.ts'
import { mazeSeedOf } from './carved-maze.ts'
import type { MazeConfig } from './config.ts'
import { BUILT_IN_MAZE_CONFIG, TICKS_PER_SECOND } from './config.ts'
import { resolveMazeConfig } from './config-fields.ts'
import { MAZE_FIGURES } from './figures.ts'
import { createMaze } from './game.ts'
import { GHOST_NAMES } from './view.ts'

const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right']

export const maze = defineGame({
  id: 'maze',
  title: 'Maze',
  tagline: 'A new maze every level, against the clock',
  rulesVersion: 1,
  tickMs: 1000 / TICKS_PER_SECOND,
  options: [
    {
      key: 'cheat',
      label: 'Add a cheat',
      phrase: (cheat) => cheat,
      choices: explainedChoices([
        ['none', 'Games with a cheat have highscores of their own'],
        ['invincible', 'The ghosts cannot hurt you'],
        ['frozen', 'The ghosts stand still, and are harmless'],
        ['speedy', 'You run half as fast again, and faster each level'],
        ['all', 'Invincible, frozen and speedy at once'],
      ]),
      default: 'none',
      baseline: 'none',
      isAddOn: true,
    },
  ],
  config: { builtIn: BUILT_IN_MAZE_CONFIG, resolve: resolveMazeConfig },
  extension: '.json',
  otherMaze: ({ config }, level) => (mazeSeedOf(config as MazeConfig, level) ? `level ${level}` : null),
  teams: [PACMAN_TEAM],
  look: { walls: 'thin', hue: 188, columnsPerTile: 2, hud: 'below', fruitAsDigit: false },
  keys: {},
  instructions: [
    'Eat every dot and pellet before the clock runs out. The ghosts get faster with each level.',
    'A pellet makes them edible for 6 seconds, and an eaten one is back in its corner after 5.',
  ],
  cast: GHOST_NAMES.map((name, index) => ({
    name,
    letter: name[0],
    colour: GHOST_COLOURS[index],
    habit: `closes in from the ${CORNERS[index]}`,
    tactics: { atPacman: 'nearly always turns towards you' },
  })),
  figures: MAZE_FIGURES,
  create: createMaze,
})
