import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../test/command.ts'
import { Maker } from '../../../test/maker.ts'
import { readAnyMaze } from '../../formats/import/any-maze.ts'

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
