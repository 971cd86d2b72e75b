import type { Team } from '../../core/seats.ts'
import { choicesOf, defineGame, explainedChoices } from '../definition.ts'
import { halfOf, TEAM_NAMES } from './field.ts'
import { CAPTURE_FIGURES } from './figures.ts'
import { createCapture } from './game.ts'
import { generateRows } from './generator.ts'
import { captureLevels, standsForGenerated } from './levels.ts'
import { goalOf } from './moves.ts'
import { captureLevelOf, isContestLayout } from './sketches.ts'
import { SIGHT } from './view.ts'

const teams = TEAM_NAMES.map(
  (name, team): Team => ({
    name,
    role: 'team',
    seats: [team, team + 2],
    sign: team === 0 ? 1 : -1,
    playsByItself: false,
    scoreCanWorsen: true,
  }),
)

export const capture = defineGame({
  id: 'capture',
  title: 'Capture',
  tagline: 'Two teams raid each other, and carry the dots home',
  rulesVersion: 1,
  tickMs: 50,
  options: [
    {
      key: 'first',
      label: 'First move',
      choices: explainedChoices([
        ['dice', 'Either team, by chance'],
        ['red', 'The team on the left'],
        ['blue', 'The team on the right'],
      ]),
      default: 'dice',
      baseline: 'dice',
      isAddOn: true,
    },
    {
      key: 'moves',
      label: 'Moves',
      choices: choicesOf([600, 1200, 2400]),
      most: 12_000,
      default: 1200,
      baseline: 1200,
    },
  ],
  builtInLevels: captureLevels,
  levelCount: 1,
  otherMaze: ({ levels = [] }) => (levels.some(standsForGenerated) ? null : undefined),
  ownLevels: { claims: isContestLayout, levelOf: captureLevelOf, generate: generateRows },
  teams,
  field: { sight: SIGHT, halfOf, goalOf },
  modes: [
    {
      id: 'easy',
      label: '1 player, easy',
      hint: 'The other team is slower than yours',
      steering: { by: 'slow' },
      pilots: ['player', 'slow', 'autopilot', 'slow'],
      isForBeginners: true,
    },
    {
      id: 'versus-2',
      label: '2 players',
      hint: 'Red against blue, each beside a bot',
      steering: { by: 'people', players: 2 },
      pilots: ['person', 'person'],
    },
  ],
  look: { walls: 'outline', hue: 250, columnsPerTile: 2, hud: 'beside', fruitAsDigit: false },
  keys: { ' ': 'stay' },
  instructions: [
    'In your own half you are a ghost, and in the other a Pac-Man. Take dots there and carry them home: each is a point. If you are caught, you drop them and go back to your start.',
    'A pellet frightens both opponents for 40 moves, and then a Pac-Man catches them. You see an opponent only within five tiles of you or your partner. The team that leads at the end wins.',
    'You are red, and a bot is your partner. Two players share the screen, and so see everybody.',
  ],
  cast: [
    { name: 'red', letter: 'R', colour: 'red', habit: 'guards the left half' },
    { name: 'blue', letter: 'B', colour: 'cyan', habit: 'guards the right half' },
  ],
  figures: CAPTURE_FIGURES,
  create: createCapture,
})
