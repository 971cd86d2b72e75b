import { choicesOf, defineGame } from '../definition.ts'
import { HUNTING_MOVES } from './chance.ts'
import { createScreen } from './game.ts'
import { screenLevels } from './levels.ts'

export const screen = defineGame({
  id: 'screen',
  title: 'Screen',
  tagline: 'Your own .screen levels, at three difficulties',
  rulesVersion: 1,
  tickMs: 170,
  options: [
    {
      key: 'difficulty',
      label: 'Difficulty',
      choices: choicesOf(Object.keys(HUNTING_MOVES)),
      default: 'medium',
      baseline: 'medium',
    },
  ],
  builtInLevels: screenLevels,
  playsFolder: true,
  extension: '.screen',
  look: { walls: 'outline', hue: 275, columnsPerTile: 1, foldsRows: false, hud: 'below', fruitAsDigit: true },
  keys: { x: 'down', ' ': 'stay', tab: 'end' },
  instructions: [
    'Eat every dot, a point each, on three lives. You are twice as fast as the ghosts, and only you can use the tunnels. A wandering fruit shows now and then, worth 5 to 9.',
    'There are three built-in levels, and you can open .screen files of your own in their place.',
  ],
  cast: [{ name: 'Ghost', letter: '$', colour: 'red', habit: 'wanders on easy, hunts on expert, does both on medium' }],
  create: createScreen,
})
