import { PACMAN_TEAM } from '../../core/seats.ts'
import { defineGame, explainedChoices } from '../definition.ts'
import { SCREEN_FIGURES } from './figures.ts'
import { createScreen } from './game.ts'
import { screenLevels } from './levels.ts'

export const screen = defineGame({
  id: 'screen',
  title: 'Screen',
  tagline: 'Outrun slow ghosts through three mazes, or your own',
  rulesVersion: 1,
  tickMs: 170,
  options: [
    {
      key: 'difficulty',
      label: 'Difficulty',
      choices: explainedChoices([
        ['easy', 'The ghosts wander'],
        ['medium', 'The ghosts hunt you and wander by turns'],
        ['expert', 'The ghosts never stop hunting you'],
      ]),
      default: 'medium',
      baseline: 'medium',
    },
  ],
  builtInLevels: screenLevels,
  extension: '.screen',
  teams: [PACMAN_TEAM],
  look: { walls: 'outline', hue: 275, columnsPerTile: 1, hud: 'below', fruitAsDigit: true },
  keys: { x: 'down', ' ': 'stay', tab: 'end' },
  instructions: [
    'Eat every dot, a point each, on three lives. You are twice as fast as the ghosts, and only you can use the tunnels. A wandering fruit shows now and then, worth 5 to 9.',
    'There are three mazes, and you can play your own in their place.',
  ],
  cast: [
    {
      name: 'Ghost',
      letter: '$',
      colour: 'red',
      habit: 'wanders on easy, hunts on expert, does both on medium',
      tactics: { atPacman: 'is taking the shortest way to you', aimless: 'is wandering by chance' },
    },
  ],
  figures: SCREEN_FIGURES,
  create: createScreen,
})
