import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import * as library from '../../src/index.ts'
import { pacgum, ROOT, scratchFolder } from '../command.ts'

/** As the manual of release 1.0.0 has them. */
const BOTS = {
  'bot.js': `
import { moveTowards, nearestTile } from 'pacgum'

export default () => ({
  move: ({ view }) => moveTowards(view, nearestTile(view, '.o')),
})
`,
  'weights.js': `
import { dangerBot } from 'pacgum'

export default dangerBot('min', { powerToSpare: 5 })
`,
  'bot.py': `
import json, sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "move": "left"}), flush=True)
`,
}
const LIBRARY_PROGRAMS = [
  [
    'a game',
    `
import { createGame, legalMoves, playTurn } from 'pacgum'

const game = createGame({ game: 'arcade', seed: 1, level: 21 })
while (game.phase !== 'lost') playTurn(game, legalMoves(game.view())[0])
console.log(game.score, game.tick)
`,
    '70 1750\n',
  ],
  [
    'files',
    `
import { createGame, generateMaze, parseConfig, parseLevel } from 'pacgum'

const { level } = parseLevel('#@  $#', 'tiny.screen') // also notices; throws an InputError with line and column
const { config } = parseConfig('{ "lives": 5 }') // also notices, faults and unknownKeys; never throws
const masks = generateMaze({ width: 16, height: 16, seed: 42 }) // [row][column]; walls are north 1, east 2, south 4, west 8

console.log(
  createGame({ game: 'course', levels: [level] }).dotsLeft,
  createGame({ game: 'maze', config }).lives,
  masks[0][0],
)
`,
    '2 5 9\n',
  ],
  [
    'a replay',
    `
import { makeReplay, parseReplay, Recorder, resolveSetup, startGame, verifyReplay } from 'pacgum'

const setup = resolveSetup({ game: 'ascii', seed: 7 })
const game = startGame(setup)
const recorder = new Recorder(setup)
while (game.phase === 'playing') {
  game.step('right')
  recorder.add('right', game)
}
const text = makeReplay(recorder.toReplay(game))
console.log(verifyReplay(parseReplay(text)).ok)
`,
    'true\n',
  ],
]
const EXPORTS = `DANGER_WEIGHTS InputError MOVES Recorder boardOf createGame dangerBot generateMaze legalMoves
  makeReplay mazeDistance moveTowards nearestTile parseConfig parseLevel parseReplay playTurn
  resolveSetup searchBot startGame tileAfter verifyReplay`

describe("programs that follow release 1.0.0's manual", () => {
  test.each([
    [['--bot', 'bot.js', '--games', '100'], { wins: 1, meanScore: expect.closeTo(1825, 0) }],
    [['--bot', 'weights.js', '--games', '2'], { results: [{ score: 5262 }, { score: 5299 }] }],
    [['--bot-cmd', 'python3 bot.py', '--games', '1'], { results: [{ outcome: 'lost', score: 54, ticks: 100 }] }],
  ])('arena course %j has the results that it had', (args, results) => {
    const { stdout, stderr } = pacgum(['arena', 'course', ...args, '--json'], scratchFolder(BOTS))
    expect(JSON.parse(stdout), stderr).toMatchObject(results)
  })

  test.each(LIBRARY_PROGRAMS)('the one for %s prints what it did', (_, program, printed) => {
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT, encoding: 'utf8' })
    expect(run.stdout, run.stderr).toBe(printed)
  })

  test('the library has every export that it had', () => {
    expect(EXPORTS.split(/\s+/).filter((name) => !(name in library))).toEqual([])
  })
})
