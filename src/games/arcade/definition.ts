import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { choicesOf, defineGame, explainedChoices } from '../definition.ts'
import { AGAINST_A_BOT, AGAINST_THE_PACK, ghostMode, versusMode } from '../modes.ts'
import { GHOST_NAMES } from './cast.ts'
import { ARCADE_FIGURES } from './figures.ts'
import { createArcade } from './game.ts'
import { LAST_LEVEL } from './levels.ts'
import { Versus } from './versus.ts'

const FLANKS = 'aims to trap you against Blinky'
/** Such a ghost lacks a target only on its way out of the house. */
const AIMS = { aimless: 'is setting out' }

export const arcade = defineGame({
  id: 'arcade',
  title: 'Arcade',
  tagline: 'The 1980 classic: four ghosts, fruit, 255 levels',
  rulesVersion: 1,
  tickMs: 1000 / 60,
  options: [
    {
      key: 'mazes',
      label: 'Mazes',
      phrase: (kind) => `${kind} mazes`,
      choices: explainedChoices([
        ['1980', 'The maze of the 1980 arcade machine'],
        ['generated', 'A new maze in the same style for every level'],
      ]),
      default: '1980',
      baseline: '1980',
      yieldsToLevels: true,
      isAddOn: true,
    },
    {
      key: 'ghosts',
      label: 'Ghosts',
      phrase: (kind) => `${kind} ghosts`,
      choices: explainedChoices([
        ['1980', 'They hunt just as they did in 1980, quirks and all'],
        ['textbook', 'They hunt in the same way, but without the quirks'],
      ]),
      default: '1980',
      baseline: '1980',
    },
    {
      key: 'lives',
      label: 'Lives',
      phrase: (count) => (count === '1' ? '1 life' : `${count} lives`),
      choices: choicesOf([1, 2, 3, 5]),
      default: 3,
      baseline: 3,
    },
    {
      key: 'bonusLife',
      label: 'Extra life at',
      phrase: (points) => (points === 'none' ? 'no extra life' : `extra life at ${points}`),
      choices: choicesOf([10000, 15000, 20000, 'none']),
      default: 10000,
      baseline: 10000,
    },
  ],
  builtInLevels: () => undefined,
  otherMaze: ({ levels, options }) => (levels ? undefined : options.mazes === 'generated' ? null : '1980'),
  ghostsInPlay: ({ ghosts }) => ghosts.slice(0, GHOST_NAMES.length),
  levelCount: LAST_LEVEL,
  teams: [PACMAN_TEAM, GHOST_TEAM],
  modes: [AGAINST_THE_PACK, AGAINST_A_BOT, ...[2, 3, 4, 5].map(versusMode), ghostMode(GHOST_NAMES[0])],
  look: { walls: 'outline', hue: 226, columnsPerTile: 2, hud: 'beside', fruitAsDigit: false },
  keys: {},
  instructions: [
    'Eat every dot (10 points) and pellet (50) to clear the level. A pellet turns the ghosts blue: eat them for 200, 400, 800 and 1600. Fruit appears below the house twice a level.',
    'Press a turn early: he takes it at the next opening and cuts the corner, which ghosts cannot. They also slow down in the tunnel.',
  ],
  cast: [
    {
      name: 'Blinky',
      letter: 'B',
      colour: 'red',
      nickname: 'Shadow, 追いかけ',
      habit: 'heads straight for you',
      tactics: AIMS,
    },
    {
      name: 'Pinky',
      letter: 'P',
      colour: 'pink',
      nickname: 'Speedy, 待ち伏せ',
      habit: 'aims ahead, to ambush you',
      tactics: AIMS,
    },
    {
      name: 'Inky',
      letter: 'I',
      colour: 'cyan',
      nickname: 'Bashful, 気紛れ',
      habit: 'closes in opposite Blinky',
      tactics: { ...AIMS, atPacman: FLANKS, elsewhere: FLANKS },
    },
    {
      name: 'Clyde',
      letter: 'C',
      colour: 'orange',
      nickname: 'Pokey, お惚け',
      habit: 'chases, then loses his nerve',
      tactics: { ...AIMS, atPacman: 'chases you from afar', elsewhere: 'is shyly making for a corner' },
    },
  ],
  figures: ARCADE_FIGURES,
  create(setup, mode) {
    const game = createArcade(setup, mode)
    return mode.turnTakers ? new Versus(game, Array(mode.turnTakers).fill(game)) : game
  },
})
