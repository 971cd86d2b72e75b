import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import * as library from '../../src/index.ts'
import { pacgum, ROOT, scratchFolder } from '../command.ts'

/** As the manuals of releases 1.0.0 and 2.0.0 have them. */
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
  'ghosts.js': `
import { mazeDistance, tileAfter } from 'pacgum'

export default () => ({
  move({ view, at, exits }) {
    const stepsAfter = (exit) => mazeDistance(view, tileAfter(view, exit, at), view.pacman)
    return exits.toSorted((a, b) => stepsAfter(a) - stepsAfter(b))[0]
  },
})
`,
  'careful.py': `
import pacgum


def choose(turn: pacgum.Turn) -> pacgum.Move:
    view = turn.view
    deaths = {}
    for move in [pacgum.move_towards(view, pacgum.nearest_tile(view)), *pacgum.legal_moves(view)]:
        futures = [turn.simulate(seed) for seed in range(4)]
        for game in futures:
            game.play_turn(move, move)
        deaths[move] = sum(game.deaths for game in futures)
    turn.think("careful", {move: -count for move, count in deaths.items()})
    return min(deaths, key=lambda move: deaths[move])


pacgum.run(choose)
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
  [
    'steered ghosts',
    `
import { createGame } from 'pacgum'

const game = createGame({ steering: { by: 'bot' } })
while (game.tick < 600) {
  const ghosts = [0, 1, 2, 3].map((ghost) => game.choiceOf(ghost)?.exits[0] ?? null)
  game.step(['left', ...ghosts])
}
console.log(game.score)
`,
    '70\n',
  ],
  [
    'a batch',
    `
import { createBatch, MOVES } from 'pacgum'

const batch = createBatch({ game: 'course', count: 256, sticky: 0 })
batch.reset(1)
const { observations, rewards } = batch.step(new Uint8Array(256).fill(MOVES.indexOf('left')))
console.log(batch.shape.join(), observations.length, rewards[0])
`,
    '7,22,23 906752 9\n',
  ],
  [
    'minimax',
    `
import { createGame, parseLevel } from 'pacgum'

function minimax(game, agent, depth) {
  if (agent > game.ghostCount) return minimax(game, 0, depth - 1)
  const moves = game.legalMoves(agent)
  if (depth === 0 || moves.length === 0) return game.score
  const values = moves.map((move) => minimax(game.successor(agent, move), agent + 1, depth))
  return agent === 0 ? Math.max(...values) : Math.min(...values)
}

const { level } = parseLevel('%%%%%%%%\\n%..P  G%\\n%%%%%%%%', 'line.lay')
console.log(minimax(createGame({ game: 'berkeley', levels: [level] }), 0, 2)) // 518
`,
    '518\n',
  ],
]
const EXPORTS = `DANGER_WEIGHTS InputError MOVES Recorder boardOf createGame dangerBot generateMaze legalMoves
  makeReplay mazeDistance moveTowards nearestTile parseConfig parseLevel parseReplay playTurn
  resolveSetup searchBot startGame tileAfter verifyReplay PLANES createBatch planesOf`

describe("programs that follow an earlier release's manual", () => {
  test.each([
    [['course', '--bot', 'bot.js', '--games', '100'], { wins: 1, meanScore: expect.closeTo(1825, 0) }],
    [['course', '--bot', 'weights.js', '--games', '2'], { results: [{ score: 5262 }, { score: 5299 }] }],
    [
      ['course', '--bot-cmd', 'python3 bot.py', '--games', '1'],
      { results: [{ outcome: 'lost', score: 54, ticks: 100 }] },
    ],
    [
      ['berkeley', '--ghost-bot', 'ghosts.js', '--games', '1'],
      { results: [{ outcome: 'won', score: 1795, ticks: 455 }] },
    ],
    [['course', '--bot', 'careful.py', '--games', '1'], { results: [{ outcome: 'lost', score: 2114, ticks: 186 }] }],
  ])('arena %j has the results that it had', (args, results) => {
    const { stdout, stderr } = pacgum(['arena', ...args, '--json'], scratchFolder(BOTS))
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
