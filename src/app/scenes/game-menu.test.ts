import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { InputError } from '../../core/errors.ts'
import { definitionOf, GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import { LevelGatherer } from '../choosing/content.ts'
import { queryOf, setupOfQuery } from '../choosing/links.ts'

const named = (name) => ({ ...levelOf('#@..#'), name })
const namesOf = ({ screen }) => screen.setup.levels?.map(({ name }) => name)
const itemOf = ({ screen }, label) => screen.items.find((item) => item.label === label)

async function atMenu(title, content = {}) {
  const player = new Player({ content })
  await player.choose(title)
  return player
}

test.each(GAMES.map(({ title, tagline }) => [title, tagline]))(
  '%s says what it is, and how to steer',
  async (title, tagline) => {
    expect(tagline.length).toBeLessThanOrEqual(54)
    expect(await new Player().text()).toContain(tagline)
    expect(await (await atMenu(title)).text()).toContain('Steer with the arrows or WASD')
  },
)

test('an option says what its value means', async () => {
  const player = await atMenu('Arcade')
  await player.choose('Ghosts')
  expect(await player.text()).toMatch(/textbook[^]*without the quirks/)
})

test("a level of one's own does not hide the built-in ones", async () => {
  const player = await atMenu('Screen', { levels: [named('mine')], source: 'mine.screen' })
  expect(namesOf(player)).toEqual(['mine'])
  await player.choose('Level')
  await player.choose('Play')
  expect(namesOf(player)).toHaveLength(3)
})

test('open levels leave the arcade on its own maze until they are chosen', async () => {
  const player = await atMenu('Arcade', { levels: [named('mine')], source: 'mine.txt' })
  expect(namesOf(player)).toBeUndefined()
  await player.choose('Levels')
  expect(namesOf(player)).toEqual(['mine'])
  expect(itemOf(player, 'Mazes')).toBeUndefined()
})

test('a level that is played alone goes by its name', async () => {
  const player = await atMenu('Screen')
  await player.choose('Level')
  await player.choose('Level')
  await player.choose('Play')
  expect(await player.text()).toContain('LEVEL 2-crossroads')
})

test('if the chosen level breaks, Play says so and starts no other', async () => {
  const content = { levels: [named('a'), named('b')], source: '2 files' }
  const player = await atMenu('Screen', content)
  await player.choose('Level')
  Object.assign(content, { levels: [named('b')], notices: ['skipped a.screen: it has no Pac-Man'] })
  await player.choose('Play')
  expect(player.screen.kind).toBe('menu')
  expect(await player.text()).toContain('a.screen: it has no Pac-Man')
})

test("a refusal comes before another file's notice", () => {
  const gatherer = new LevelGatherer()
  gatherer.add('a.screen', { level: named('a'), notices: ['a dot cannot be reached'] })
  gatherer.skip(new InputError('b.screen: it has no Pac-Man'))
  expect(gatherer.content.notices).toEqual(['skipped b.screen: it has no Pac-Man', 'a.screen: a dot cannot be reached'])
})

test('a link names the built-in level that is played alone', () => {
  const screen = definitionOf('screen')
  const setup = resolveSetup({ game: 'screen', seed: 5, levels: [screen.builtInLevels()[1]] })
  expect(setupOfQuery(queryOf(setup), screen, {})).toEqual(setup)
  expect(() => setupOfQuery(new URLSearchParams('only=attic'), screen, {})).toThrow('no level called "attic"')
})

test("a link may give a level's name, as the command line may", () => {
  const { levels } = setupOfQuery(new URLSearchParams('level=tiny'), definitionOf('berkeley'), {})
  expect(levels.map(({ name }) => name)).toEqual(['tiny'])
})

test("the maze's menu switches a cheat on, for a table of its own", async () => {
  const player = await atMenu('Maze')
  await player.choose('Add a cheat')
  await player.choose('Play')
  for (const key of ['left', 'up', 'right', 'down']) {
    await player.press(key)
    player.wait(15_000, 250)
  }
  expect(player.view).toMatchObject({ cheats: true, lives: 3 })
  await player.press('escape')
  await player.choose('End game')
  await player.app.interrupt()
  expect(Object.keys(player.storage.kept.tables)).toEqual(['maze-cheat-invincible'])
})
