import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { suits } from '../src/app/choosing/content.ts'
import { chooseGame } from '../src/cli/game-options.ts'
import { tableNameOf } from '../src/formats/highscores/highscore-table.ts'
import { parseLevel } from '../src/formats/level/level.ts'
import { makeReplay } from '../src/formats/replay/replay.ts'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { definitionOf } from '../src/games/catalogue.ts'
import { createGame, resolveSetup } from '../src/games/setup.ts'
import { folderLevels } from '../src/host/content.ts'
import { readPlayable } from '../src/host/web/named-files.ts'
import { handoutOf } from '../src/web/files/dropped.ts'
import { pacgum, ROOT, scratchFolder } from './command.ts'
import { botInputs, record, stepUntil } from './games.ts'

const EXAMPLES = join(ROOT, 'examples', 'levels')
const FILES = {
  'plain.txt': '#####\n#P.G#\n#####',
  'pellet.txt': '#####\n#PoG#\n#####',
  'door.txt': '######\n#P.-G#\n######',
  'asks.txt': 'game: course\n######\n#Po-G#\n######',
  'pellet.lay': '%%%%%\n%PoG%\n%%%%%',
}

test.each([
  ['plain.txt', 'ascii'],
  ['pellet.txt', 'arcade'],
  ['door.txt', 'arcade'],
  ['asks.txt', 'course'],
  ['pellet.lay', 'berkeley'],
])('%s opens %s, whether it is named, served or dropped, and is the Arcade only then', async (name, game) => {
  const file = join(scratchFolder(FILES), name)
  const { playable } = await handoutOf([new File([FILES[name]], name)])
  const opened = [(await chooseGame([file], {})).definition.id, (await readPlayable([file])).game, playable.game]
  expect(opened).toEqual([game, game, game])
  expect(suits(definitionOf('arcade'), playable.content)).toBe(game === 'arcade')
})

test('a game that is named plays any level, and the arcade plays it on all its 255', async () => {
  const file = join(scratchFolder(FILES), 'asks.txt')
  expect((await chooseGame(['arcade', file], { level: '200' })).setup).toMatchObject({ game: 'arcade', level: 200 })
})

test('a named folder with no .screen file stands for its .lay files, but the working directory does not', async () => {
  const folder = scratchFolder(FILES)
  expect((await chooseGame([folder], {})).setup).toMatchObject({ game: 'berkeley', levels: [{ name: 'pellet' }] })
  expect((await folderLevels(folder)).levels).toBeUndefined()
})

test('level files take the place of generated mazes, and have one table whatever the menu remembers', async () => {
  const levels = [parseLevel(FILES['door.txt']).level]
  const names = [{}, { mazes: 'generated' }, { levels }, { levels, mazes: 'generated' }].map((options) =>
    tableNameOf(resolveSetup(options)),
  )
  expect(names).toEqual(['arcade', 'arcade-mazes-generated', expect.stringMatching(/^arcade-\w{8}$/), names[2]])
  const file = join(scratchFolder(FILES), 'door.txt')
  await expect(chooseGame([file], { mazes: 'generated' })).rejects.toThrow('--mazes does not go with level files')
  expect(() => createGame({ levels: [] })).toThrow('the list of levels is empty')
})

test("a replay keeps a level's doors, digits and header", () => {
  const { level } = parseLevel('name: Mine\nauthor: Ann\ngame: arcade\n#######\n#..-21#\n#######')
  const replay = record({ levels: [level] }, () => 'right', 300)
  expect(parseReplay(makeReplay(replay)).setup).toEqual(replay.setup)
})

test('check lists every error with its place, and the hints too', () => {
  const folder = scratchFolder({ 'a.screen': '#####\n# x #\n#####', 'b.txt': '#####\n P.G#\n#####' })
  const { status, stdout, stderr } = pacgum(['check', 'a.screen', 'b.txt'], folder)
  expect(status).toBe(1)
  expect(stderr).toMatch(/line 2, column 3: "x" has no meaning.*\n.*the level has no Pac-Man/)
  expect(stdout).toContain('a tunnel is open on one side only: (0,1)')
})

test('the examples have no problem', () => {
  const reports = JSON.parse(pacgum(['check', '--json', ...readdirSync(EXAMPLES).sort()], EXAMPLES).stdout)
  const games = ['screen', 'berkeley', 'arcade', 'arcade', 'arcade']
  expect(reports.map(({ game, problems }) => [game, problems])).toEqual(games.map((game) => [game, []]))
})

test.each(readdirSync(EXAMPLES))("danger clears %s under the arcade's rules", (name) => {
  const game = createGame({ levels: [parseLevel(readFileSync(join(EXAMPLES, name), 'utf8'), name).level], lives: 5 })
  stepUntil(game, () => game.level === 2 || game.phase === 'lost', botInputs(1))
  expect(game.level).toBe(2)
})

test('danger clears the first generated maze nine times in ten', () => {
  const wins = Array.from({ length: 20 }, (_, seed) => {
    const game = createGame({ mazes: 'generated', seed })
    stepUntil(game, () => game.level === 2 || game.phase === 'lost', botInputs(seed))
    return game.level === 2
  })
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(18)
})
