import { defineGame, explainedChoices } from '../definition.ts'
import { createBerkeley, DEATH_COST } from './game.ts'
import { berkeleyLevels } from './levels.ts'
import { ghostsInPlay } from './maze.ts'

export const berkeley = defineGame({
  id: 'berkeley',
  title: 'Berkeley',
  tagline: 'Small mazes, and even standing still costs points',
  rulesVersion: 1,
  tickMs: 200,
  options: [
    {
      key: 'ghosts',
      label: 'Ghosts',
      choices: explainedChoices([
        ['random', 'They take any way but back'],
        ['directional', 'They mostly head for you, and flee while blue'],
      ]),
      default: 'random',
      baseline: 'random',
    },
  ],
  builtInLevels: berkeleyLevels,
  playsOneLevel: true,
  ghostsInPlay,
  steeredBy: ['pack', 'bot'],
  deathCost: DEATH_COST,
  extension: '.lay',
  look: { walls: 'outline', hue: 88, columnsPerTile: 2, hud: 'beside', fruitAsDigit: false },
  keys: { ' ': 'stay' },
  blockedMoveStalls: true,
  instructions: [
    'Eat every dot (10 points) on one life. Each tick costs a point, even if you stand still. Winning is worth 500, and being caught costs 500.',
    'Pellets are optional and worth nothing, but for 40 ticks the ghosts are half as fast and can be eaten (200 each). An eaten one is back at its start at once, and dangerous.',
  ],
  cast: [{ name: 'Ghost', letter: 'G', colour: 'red', habit: 'never stops, and turns back only in a dead end' }],
  create: createBerkeley,
})
