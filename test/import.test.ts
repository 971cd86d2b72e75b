import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pacgum, scratchFolder } from './command.ts'
import { MAZE, spelt } from './remakes.ts'

const listOf = (maze) => JSON.stringify(spelt('1023456', maze).map((row) => row.map(Number)))
const FILES = {
  'game.js': `const first = ${listOf(MAZE)}\nconst second = ${listOf(MAZE.toReversed())}\n`,
  'map.json': `{ "width": 19, "height": 16, "map": ${listOf(MAZE)} }`,
  'letter.txt': 'Dear Sam,\nhow are you?\n',
}

test('--write prints its guesses and writes a level, but never over a file', () => {
  const folder = scratchFolder(FILES)
  const write = (...words) => pacgum(['edit', ...words, '--write', 'out.txt'], folder)
  expect(write('letter.txt')).toMatchObject({ status: 2, stderr: expect.stringContaining('no maze was found') })
  expect(write('game.js', '--maze', '3')).toMatchObject({ status: 2, stderr: expect.stringContaining('--maze') })
  expect(write('game.js').stdout).toMatch(/1: line 1, 19 x 16 \(taken\).*Left out: line 2\..*Pellet +4 +2\n/s)
  expect(write('game.js', '--maze', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  })
  const rows = MAZE.join('\n').replace('=', '-').replace('@', 'P')
  expect(readFileSync(join(folder, 'out.txt'), 'utf8')).toBe(`name: game\ngame: arcade\n\n${rows}\n`)
})

test.each([
  ['check', 'game.js', true],
  ['check', 'map.json', true],
  ['arena', 'game.js', true],
  ['arena', 'map.json', true],
  ['check', 'letter.txt', false],
])('%s refuses %s, and names the editor only if that finds a maze', (command, file, hasMaze) => {
  const { status, stderr } = pacgum([command, file], scratchFolder(FILES))
  expect([status > 0, stderr.includes(`"pacgum edit ${file}"`)]).toEqual([true, hasMaze])
})
