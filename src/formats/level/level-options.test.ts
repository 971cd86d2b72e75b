import { expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'
import { LevelGatherer } from '../../app/choosing/content.ts'
import { GameMenuScene } from '../../app/scenes/game-menu.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { parseLevel } from './level.ts'

const read = (line) => parseLevel(`${line}\n######\n#P.oG#\n######\n`)

test.each([
  'options: lives=1 bonusLife=none',
  'Options:  Lives = 1, --bonus-life=NONE',
  'options: lives=5 bonus_life=none\noptions: lives=1',
])('a header gives options: %j', (line) => {
  expect(read(line)).toMatchObject({ options: { lives: 1, bonusLife: 'none' }, notices: [] })
})

test('an option that makes no sense is named, and the others count', () => {
  expect(read('options: scenario=0 bonusLife=7 lives=2')).toMatchObject({
    options: { lives: 2 },
    notices: [
      'ignored the option "scenario": arcade has ghosts, lives, bonusLife',
      'ignored an option: bonusLife must be one of 10000, 15000, 20000, none, not 7',
    ],
  })
})

test("the first file's options are played, in the game that it opens", () => {
  const gatherer = new LevelGatherer()
  for (const lives of [1, 5]) gatherer.add(`${lives}.txt`, read(`options: lives=${lives} ghosts=textbook`))
  const optionsIn = (game) =>
    new GameMenuScene(new Player().app, definitionOf(game), gatherer.content).screen().setup.options
  expect(optionsIn('arcade').lives).toBe(1)
  expect(optionsIn('berkeley').ghosts).toBe('random')
})
