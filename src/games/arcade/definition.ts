import { choicesOf, defineGame, explainedChoices } from '../definition.ts'
import { createArcade } from './game.ts'
import { LAST_LEVEL } from './levels.ts'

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
      choices: explainedChoices([
        ['1980', 'The one maze of the machine'],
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
      choices: explainedChoices([
        ['1980', 'They hunt just as on the machine, quirks and all'],
        ['textbook', 'They hunt as tutorials teach it, without the quirks'],
      ]),
      default: '1980',
      baseline: '1980',
    },
