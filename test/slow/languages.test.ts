import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../../src/formats/replay/replay-parser.ts'
import { SOLO_GAMES } from '../../src/games/catalogue.ts'
import { LANGUAGES } from '../../src/host/bots/languages.ts'
import { arenaJson } from '../bots.ts'
import { COMMAND, pacgum, ROOT, scratchFolder } from '../command.ts'
import { LACKS_TMUX, openTerminal, PACGUM } from '../terminal.ts'

const template = (path) => readFileSync(join(ROOT, 'templates', path), 'utf8')

function newClass(languages = LANGUAGES.map(({ id }) => id), files = {}) {
  const folder = scratchFolder(files)
  for (const id of languages) expect(pacgum(['new', `class/${id}`, '--lang', id], folder).status).toBe(0)
  return folder
}

test('a new team in each language beats chance, with the same moves and marks as the others', () => {
  const folder = scratchFolder()
  for (const { id } of LANGUAGES)
    expect(pacgum(['new', `class/${id}`, '--lang', id, '--game', 'capture'], folder).stdout).toContain('arena capture')
  const game = ['capture', '--level', 'small', '--first', 'red', '--games', '1', '--secret', 'none', '--record', 'out']
  const { status, stderr, json } = arenaJson(
    [...game, '--bot', 'class', '--against', 'random', '--against', 'raid'],
    folder,
  )
  expect([status, stderr]).toEqual([0, ''])
  for (const { against } of json) expect(against.find(({ bot }) => bot === 'random').wins).toBe(2)
  const [first, ...others] = LANGUAGES.map(({ id }) => {
    const replays = [
      [id, 'raid'],
      ['raid', id],
    ].map((teams) => parseReplay(readFileSync(join(folder, 'out', ...teams, '1.replay'), 'utf8')))
    const thoughts = Array.from({ length: 100 }, (_, turn) => replays[0].thoughts?.at(2 * turn))
    return {
      inputs: replays.map(({ inputs }) => inputs.toText()),
      told: thoughts.map((told) => [told?.mode, told?.marks]),
    }
  })
  expect(first.told[1]).toEqual([
    expect.stringMatching(/raiding|guarding/),
    expect.arrayContaining([{ label: 'path', tiles: expect.arrayContaining([[1, 6, 1]]) }]),
  ])
  for (const other of others) expect(other).toEqual(first)
})

test.each(SOLO_GAMES.map(({ id }) => id))(
  'a new bot in each language builds, beats chance at %s, and tells its thoughts',
  (game) => {
    const folder = newClass()
    const filesOf = () => readdirSync(join(folder, 'class'), { recursive: true })
    const before = filesOf()
    const args = [
      game,
      '--bot',
      'class',
      '--bot',
      'random',
      '--games',
      '2',
      '--stop-after',
      '1',
      '--secret',
      'none',
      '--record',
      'out',
    ]
    const { status, stderr, json } = arenaJson(args, folder)
    expect([status, stderr]).toEqual([0, ''])
    expect(json.at(-1)).toMatchObject({ bot: 'random', rank: 6 })
    expect(filesOf()).toEqual(before)
    const replayOf = (id) => parseReplay(readFileSync(join(folder, 'out', id, '1.replay'), 'utf8'))
    for (const { id } of LANGUAGES)
      expect(replayOf(id).thoughts?.at(Number.MAX_SAFE_INTEGER)?.mode).toMatch(/eating|fleeing/)
    // No language starts ahead of another.
    const inputs = LANGUAGES.map(({ id }) => replayOf(id).inputs.toText())
    expect(new Set(inputs).size).toBe(1)
  },
)

test('Java and C++ are taken as students hand them in', () => {
  const java = template('java/Bot.java')
  const cpp = template('cpp/bot.cpp')
  const folder = scratchFolder({
    'line.txt': '#@...#',
    'class/ann smith (2).java': `\uFEFF/* public class Other */ // café\r\n${java}`,
    'class/bo/src/main/java/edu/bo/Bot.java': `package edu.bo;\n${java.replace('"eating"', 'Words.EATING')}`,
    'class/bo/src/main/java/edu/bo/Words.java': 'package edu.bo; class Words { static String EATING = "yum"; }',
    'class/bo/README.md': '',
    'class/-cy.cpp': cpp,
    'class/di/player.cpp': `#include "words.h"\n${cpp.replace('"eating"', 'eating()')}`,
    'class/di/include/words.h': 'const char* eating();',
    'class/di/words.cc': 'const char* eating() { return "yum"; }',
    'class/ed.java': java.replace('int bestScore = -1;', 'int bestScore = "";'),
    'class/flo.cpp': 'void missing(); int main() { missing(); }',
    'class/gus.cpp': '#include <vector>\nint main() { return std::vector<int>().at(1); }',
    'class/hal.java': 'class Hal { public static void main(String[] a) { System.out.println(a[0]); } }',
  })
  const { json } = arenaJson(['course', 'line.txt', '--bot', 'class', '--games', '1'], folder)
  expect(
    Object.fromEntries(json.map(({ bot, results }) => [bot.slice(6), results[0].reason ?? results[0].outcome])),
  ).toEqual({
    'ann smith (2).java': 'won',
    bo: 'won',
    '-cy.cpp': 'won',
    di: 'won',
    'ed.java': expect.stringMatching(/^did not build: Bot.java:\d+: error: incompatible types/),
    'flo.cpp': expect.stringMatching(/^did not build: .*undefined reference to .missing/),
    'gus.cpp': expect.stringMatching(/SIGABRT: .*range/),
    'hal.java': expect.stringContaining('ArrayIndexOutOfBoundsException'),
  })
})

test('a compiler that is not installed is named', () => {
  const options = { cwd: newClass(['java']), env: { PATH: '/nowhere' } }
  expect(() => execFileSync(process.execPath, [COMMAND, 'arena', '--bot', 'class', '--no-sandbox'], options)).toThrow(
    expect.objectContaining({ stdout: expect.toSatisfy((text) => text.includes('javac is not installed')) }),
  )
})

test("a new TypeScript bot's types check, with nothing installed beside it", () => {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  expect(execFileSync(process.execPath, [tsc], { cwd: join(newClass(['ts']), 'class/ts'), encoding: 'utf8' })).toBe('')
})

test.skipIf(LACKS_TMUX)('play builds its bot, and shows its thoughts', async () => {
  const terminal = openTerminal(newClass(['cpp']))
  terminal.run(`${PACGUM} play course --bot class/cpp`)
  await terminal.shows('class/cpp')
  terminal.keys('f')
  await terminal.shows('eating')
})
