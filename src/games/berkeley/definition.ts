import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { defineGame, explainedChoices } from '../definition.ts'
import { AGAINST_A_BOT, AGAINST_THE_PACK } from '../modes.ts'
import { BERKELEY_FIGURES } from './figures.ts'
import { createBerkeley } from './game.ts'
import { berkeleyLevels } from './levels.ts'
import { ghostsInPlay } from './maze.ts'

export const berkeley = defineGame({
  id: 'berkeley',
  title: 'Berkeley',
  tagline: 'Small mazes, and even standing still costs points',
  isForStudy: true,
  rulesVersion: 1,
  tickMs: 200,
  options: [
    {
      key: 'ghosts',
      label: 'Ghosts',
      phrase: (kind) => `${kind} ghosts`,
      choices: explainedChoices([
        ['random', 'They take any way but back'],
        ['directional', 'They mostly head for you, and flee while blue'],
      ]),
      default: 'random',
      baseline: 'random',
    },
  ],
  builtInLevels: berkeleyLevels,
  levelCount: 1,
  ghostsInPlay,
  teams: [{ ...PACMAN_TEAM, scoreCanWorsen: true }, GHOST_TEAM],
  modes: [AGAINST_THE_PACK, AGAINST_A_BOT],
  extension: '.lay',
  look: { walls: 'outline', hue: 88, columnsPerTile: 2, hud: 'beside', fruitAsDigit: false },
  keys: { ' ': 'stay' },
  blockedMoveStalls: true,
  instructions: [
    'Eat every dot (10 points) on one life. Time costs five points a second, even if you stand still. Winning is worth 500, and being caught costs 500.',
    'Pellets are optional and worth nothing, but for 8 seconds the ghosts are half as fast and can be eaten (200 each). An eaten one is back at its start at once, and dangerous.',
  ],
  cast: [
    {
      name: 'Ghost',
      letter: 'G',
      colour: 'red',
      habit: 'never stops, and turns back only in a dead end',
      tactics: { atPacman: 'mostly turns towards you' },
    },
  ],
  figures: BERKELEY_FIGURES,
  create: createBerkeley,
})
