import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../test/command.ts'
import { Maker } from '../../../test/maker.ts'
import { MAZE, spelt } from '../../../test/remakes.ts'
import { readAnyMaze } from '../../formats/import/any-maze.ts'
import { makeFragment } from '../../formats/level/level-link.ts'

test.each([
  ['digits.txt', '11111\n10001\n11111\n'],
  ['spaced.txt', '1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n'],
  ['sheet.csv', '10,10,10,10,10\r\n10,7,7,7,10\r\n10,10,10,10,10\r\n'],
  ['sheet.tsv', '1\t1\t1\t1\t1\n1\t0\t0\t0\t1\n1\t1\t1\t1\t1\n'],
  ['map.json', '{"map": [[1, 1, 1, 1, 1], [1, 2, 2, 2, 1], [1, 1, 1, 1, 1]]}'],
  ['map.js', 'const map = [\n  [1,1,1,1,1], // top\n  [1,2,2,2,1],\n  [1,1,1,1,1]\n];\n'],
  ['map.ts', "map = [\n['-','-','-','-','-'],\n['-','.','.','.','-'],\n['-','-','-','-','-'],\n]\n"],
  ['board.py', '########\n# Board\n########\nboard = [\n    "XXXXX",\n    "X...X",\n    "XXXXX",\n]\n'],
  ['board.c', `${'int i;\n'.repeat(20_000)}char *map[] = {\n\t"#####",\n\t"#...#",\n\t"#####"\n};\n`],
  ['boxes.txt', '╔═══╗\n║···║\n╚═══╝\n'],
  ['emoji.txt', '🟦🟦🟦🟦🟦\n🟦⚪⚪⚪🟦\n🟦🟦🟦🟦🟦\n'],
  ['berkeley.txt', '%%%%%\n%...%\n%%%%%\n'],
])("another program's %s is guessed right", async (file, text) => {
  const maker = Maker.editing(file, text)
  await maker.choose('Open it')
  expect(maker.rows).toEqual(['#####', '#...#', '#####'])
})

test('a meaning can be changed, and saving does not offer to replace source code', async () => {
  const maker = Maker.editing('map.js', '[1,1,1,1,1],\n[1,0,0,9,1],\n[1,1,1,1,1]\n')
  expect(await maker.text()).toMatch(/9 +Pac-Man/)
  await maker.choose('9')
  await maker.choose('Open it')
  await maker.press('s', 'enter')
  expect(maker.files['map.txt']).toBe('name: map\ngame: arcade\n\n#####\n#..1#\n#####\n')
})

test('a file in other characters is replaced only when asked', async () => {
  const maker = Maker.editing('a.txt', '#####\n#P.x#\n#####\n')
  await maker.press('enter', 's')
  expect(maker.screen.notices).toEqual([expect.stringContaining('characters of its own')])
})

test('our own levels need no question', () => {
  const folder = join(ROOT, 'examples/levels')
  for (const name of readdirSync(folder))
    expect(readAnyMaze(readFileSync(join(folder, name), 'utf8'), name)).toHaveProperty('sketch')
})

test('a config, a picture and a maze beyond the limits are refused', () => {
  expect(() => Maker.editing('config.json', '{ "lives": 3 }')).toThrow('a .json file is no level')
  expect(() => Maker.editing('a.png', '\0\0\0PNG')).toThrow(/binary|text/)
  expect(() => Maker.editing('a.txt', '#'.repeat(513))).toThrow('at most 512 x 512')
  expect(() => Maker.editing('a.csv', '1,0,1\n'.repeat(513))).toThrow('at most 512 x 512')
})

const LISTS = [MAZE, MAZE.toReversed()].map((maze) => JSON.stringify(spelt('1023456', maze).flat().map(Number)))

test('another maze of the file, another width and another way round can be chosen', async () => {
  const maker = Maker.editing('a.js', `first = ${LISTS[0]}\nsecond = ${LISTS[1]}`)
  expect([maker.screen.lines[0], maker.rows]).toEqual(['From line 1, 19 x 16. Left out: line 2.', MAZE])
  expect(maker.screen.items[1].choices).toEqual(['1: line 1', '2: line 2'])
  await maker.press('down', 'right')
  expect(maker.rows[3]).toBe(MAZE[12])
  maker.app.handle({ type: 'pick', index: maker.screen.items.length - 2, choice: 1 })
  expect(maker.rows).toHaveLength(19)
  await maker.choose('Width')
  expect(maker.rows[0]).toHaveLength(Number(maker.screen.items[2].value))
})

test('a mark can be given every meaning, and its tiles are pointed out', async () => {
  const maker = Maker.editing('a.json', LISTS[0])
  const seen = []
  for (let turn = 0; turn < 11; turn++) {
    await maker.choose('2')
    seen.push(maker.rows[1].slice(0, 3))
    if (turn === 0) expect(maker.screen.drawing.problems[0].tiles).toHaveLength(4)
  }
  expect(seen.join('|')).toBe('#=.|#@.|#1.|#2.|#3.|#4.|#..|##.|# .|#..|#o.')
})

test('pasted text is brought in, and text with no maze is refused', async () => {
  const maker = await Maker.starting('Paste a maze')
  maker.app.handle({ type: 'pasted', text: 'Dear Sam' })
  await maker.app.settle()
  expect(maker.screen.notices).toEqual(['There is no maze in that text.'])
  maker.app.handle({ type: 'pasted', text: spelt().join('\r') })
  await maker.app.settle()
  await maker.choose('Open it')
  expect([maker.screen.name, maker.rows]).toEqual(['Pasted maze', MAZE])
})

test('a pasted link opens with its options, though it is wrapped', async () => {
  const maker = await Maker.starting('Paste a maze')
  const fragment = await makeFragment([{ name: 'Sent', game: 'arcade', rows: MAZE, legend: null }])
  maker.app.handle({ type: 'pasted', text: `https://example.org/?lives=1${fragment}`.replace(/.{40}/g, '$&\n> ') })
  await maker.app.settle()
  expect([maker.screen.name, maker.rows, maker.session.preview.options.lives]).toEqual(['Sent', MAZE, 1])
})

test('a level of ours with a stray mark keeps its header and its ghosts', async () => {
  const maker = Maker.editing('a.txt', 'name: Mine\nauthor: Ann\ngame: course\n\n#######\n#P.x.2#\n#######\n')
  await maker.choose('Open it')
  expect(maker.session.sketch).toMatchObject({ name: 'Mine', author: 'Ann', game: 'course' })
  expect(maker.rows[1]).toMatch(/^#@\..\.2#$/)
})

test('a comment that looks like a link is none, and a link that is cut says so', async () => {
  const maker = await Maker.starting('Paste a maze')
  maker.app.handle({ type: 'pasted', text: 'https://example.org/#level=1.eJyL' })
  await maker.app.settle()
  expect(maker.screen.notices).toEqual([expect.stringContaining('cut short')])
  maker.app.handle({ type: 'pasted', text: `# level = 1\nmaze = ${LISTS[0]}` })
  await maker.app.settle()
  expect(maker.rows).toEqual(MAZE)
})

test.each([
  ['game.py', 'print("no maze here")\n'],
  ['notes.txt', 'Buy milk\n'],
  ['game.lua', `local maze = [[\n${MAZE.join('\n')}\n]]\nplay(maze)\n`],
  ['game.sh', `cat <<END\n${MAZE.join('\n').replaceAll('#', 'X')}\nEND\n`],
])('S and Enter never replace %s', async (file, text) => {
  const maker = Maker.editing(file, text)
  if (maker.screen.title === 'Bring it in') await maker.choose('Open it')
  await maker.press(' ', 's', 'enter')
  expect(maker.files[file]).toBe(text)
})
