import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { always, arenaJson, LACKS_PYTHON, LEVEL, playClass } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'

const NODE = JSON.stringify(`"${process.execPath}"`).slice(1, -1)
const PROGRAM = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, turn } = JSON.parse(line)
  if (type === 'turn') console.log(JSON.stringify({ turn, move: MOVE, thoughts: { mode: 'turn ' + turn } }))
})`

/** Goes right only if the expression counts 1, as it does in a first game. */
const fresh = (count, prelude = '') => `${prelude}
  export default () => { const games = ${count}; return { move: () => (games === 1 ? 'right' : 'left') } }`

test('no game sees what an earlier one left, wherever it was kept', () => {
  const { losers, json } = playClass(
    {
      'imported/bot.js': fresh('++state.games', "import { state } from './state.js'"),
      'imported/state.js': 'export const state = { games: 0 }',
      'required/bot.js': fresh(
        '++state.games + data.games++',
        "import state from './state.cjs'\nimport data from './data.json' with { type: 'json' }",
      ),
      'required/state.cjs': "module.exports = require('./deeper')",
      'required/deeper.js': 'exports.games = 0',
      'required/data.json': '{ "games": 0 }',
      'package/bot.js': fresh('++state.games', "import state from 'counter'"),
      'package/node_modules/counter/index.js': 'exports.games = 0',
      'global.js': fresh('(globalThis.games = (globalThis.games ?? 0) + 1)'),
      'prototype.js': fresh('(Array.prototype.games = ([].games ?? 0) + 1)'),
      'environment.js': fresh("(process.env.GAMES = `${process.env.GAMES ?? ''}x`).length"),
      'clock.js': fresh('(performance.games = (performance.games ?? 0) + 1)'),
      'built-in.js': fresh('(os.games = (os.games ?? 0) + 1)', "import os from 'node:os'"),
      'library.js': fresh('MOVES.push(0) - 5', "import { MOVES } from 'pacgum'"),
      'board.js': `import { boardOf } from 'pacgum'
        export default () => ({ move: ({ view }) => (boardOf(view).exits[0]++ === view.tick ? 'right' : 'left') })`,
      'program.cjs': `let turns = 0\n${PROGRAM.replace('MOVE', "turns++ === turn ? 'right' : 'left'")}`,
    },
    ['--games', '2', '--jobs', '1'],
  )
  expect(json).toHaveLength(11)
  expect(losers).toEqual([])
})

test('modules load as people write them, each in its own folder, whatever package.json says', () => {
  const { losers, json, stderr } = playClass(
    {
      'npm/package.json': '{ "type": "commonjs" }',
      'npm/bot.js': `import { readFile } from 'node:fs/promises'
        const move = await readFile('move.txt', 'utf8')
        const [a, b] = await Promise.all([import('./a.js'), import('./b.js')])
        export default async () => ({ move: async () => (a.default === b.shared ? move : 'left') })`,
      'npm/move.txt': 'right',
      'npm/a.js': "import './b.js'\nexport default {}",
      'npm/b.js': "export { default as shared } from './a.js'",
      'common.cjs':
        "const { legalMoves } = require('pacgum')\nmodule.exports = () => ({ move: ({ view }) => legalMoves(view).at(-1) })",
      'compiled.js': "exports.default = () => ({ move: () => 'right' })",
      'typed/bot.ts': `import { BotFactory } from 'pacgum'
        import { Way } from './way.js'
        class Player { constructor(private way: Way) {} move() { return this.way } }
        export default (() => new Player(Way.East)) satisfies BotFactory`,
      'typed/way.ts': "export { Pace } from './pace.ts'\nexport enum Way { East = 'right' }",
      'typed/pace.ts': 'export type Pace = number',
      'sloppy.js': "for (way of ['right']) module.exports = () => ({ move: () => way })",
      'beside/bot.js': "import { move } from './lib/way.js'\nexport default () => ({ move })",
      'beside/lib/way.js': `import { readFileSync } from 'node:fs'
        const { dirname } = import.meta
        const ways = [new URL('way.txt', import.meta.url), dirname + '/way.txt', new URL(import.meta.resolve('./way.txt'))]
        export const move = ({ view }) => readFileSync(ways[view.tick], 'utf8')`,
      'beside/lib/way.txt': 'right',
      'installed/bot.js': "import way from 'way'\nexport default () => ({ move: () => way })",
      'installed/node_modules/way/package.json': '{ "type": "module", "exports": { "import": "./way.js" } }',
      'installed/node_modules/way/way.js': "export default await 'right'",
      'chosen/bot.js': "export default async () => import(`./ways/${'e'.repeat(2)}.js`)",
      'chosen/ways/ee.js': "import { MOVES } from 'pacgum'\nexport const move = () => MOVES[3]",
      'notepad.js': Buffer.from(`\uFEFF${always('right')}\r\n`, 'utf16le'),
    },
    ['--games', '1'],
  )
  expect([json.length, losers, stderr]).toEqual([9, [], ''])
})

test('a manifest builds and runs anything, and a fault is a row with its message', { skip: LACKS_PYTHON }, () => {
  const { byName, status, folder } = playClass(
    {
      'built/pacgum.json': `{ "build": "${NODE} make.cjs", "run": "${NODE} made.cjs" }`,
      // As Gradle does, it leaves a process behind that holds its output open.
      'built/make.cjs': `const daemon = 'setInterval(() => process.stdout.write("\\\\n"), 50)'
        require('child_process').spawn(process.execPath, ['-e', daemon], { detached: true, stdio: 'inherit' }).unref()
        require('fs').writeFileSync('made.cjs', ${JSON.stringify(PROGRAM.replace('MOVE', "'right'"))})`,
      'unbuilt/pacgum.json': `{ "build": "${NODE} make.cjs", "run": "never" }`,
      'unbuilt/make.cjs': "console.log('compiling'); console.error('a.x:3: error: \\x1b[2J'); process.exit(1)",
      'syntax.py': '\ndef f(:',
      'syntax.ts': '\n\nconst a: = 1',
      'idle.py': 'def choose(turn): return "left"\nif __name__ == "__main__": pass',
      'moveless.py': 'import pacgum\nclass Bot: pass\npacgum.run(Bot)',
      'deep/bot.js': "import { fail } from './helper.js'\nexport default () => ({ move: fail })",
      'deep/helper.js': '\nexport const fail = () => null.x',
    },
    ['--games', '1', '--record', 'out'],
  )
  const failure = (reason) => ({ results: [{ outcome: 'crashed', reason }] })
  expect(status).toBe(1)
  expect(byName).toMatchObject({
    built: { wins: 1 },
    'idle.py': failure(expect.stringContaining('exited with code 0: it must answer each turn')),
    'moveless.py': failure(expect.stringContaining('a class with the method move')),
    unbuilt: { ...failure('did not build: a.x:3: error: \\u001b[2J'), buildLog: expect.arrayContaining(['compiling']) },
    'syntax.py': failure(expect.stringContaining('did not build: syntax.py:2: error')),
    'syntax.ts': failure(expect.stringMatching(/did not build: syntax.ts:3: error/)),
    deep: failure(expect.stringContaining('(helper.js, line 2)')),
  })
  const { thoughts } = parseReplay(readFileSync(join(folder, 'out/built/1.replay'), 'utf8'))
  expect(thoughts?.at(1)).toEqual({ mode: 'turn 1', move: 'right', directions: [] })
})

test("one bot's name breaks no other, and one that did not build ranks below one that lost points", {
  skip: LACKS_PYTHON,
}, () => {
  const pacing = `import json, sys
for line in sys.stdin:
    turn = json.loads(line).get("turn")
    if turn is not None:
        print(json.dumps({"turn": turn, "move": ["right", "left"][turn % 2]}))`
  const { byName } = playClass({ 'ann.py': pacing, 'bo.py': pacing, 'json.py': 'def f(:' }, [
    '--games',
    '1',
    '--max-ticks',
    '20',
  ])
  expect(byName).toMatchObject({ 'ann.py': { rank: 1, meanScore: -10 }, 'json.py': { rank: 3, meanScore: 0 } })
})

test('pacgum new writes a bot that plays, and replaces nothing', { skip: LACKS_PYTHON }, () => {
  const folder = scratchFolder(LEVEL)
  expect(pacgum(['new', 'my bot', '--lang', 'Python'], folder).stdout).toContain('pacgum arena course --bot "my bot"')
  expect(arenaJson(['course', 'line.txt', '--bot', 'my bot', '--games', '1'], folder).json).toMatchObject({
    bot: 'my bot',
    wins: 1,
  })
  expect(readdirSync(join(folder, 'my bot'))).toEqual(['bot.py'])
  expect(pacgum(['new', 'my bot', '--lang', 'python'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  })
  expect(pacgum(['new', 'other', '--lang', 'cobol'], folder).stderr).toContain('js, ts, python, java, cpp')
})

test('only the bot is run, whatever else lies in its folder', { skip: LACKS_PYTHON }, () => {
  const folder = scratchFolder(LEVEL)
  pacgum(['new', 'mine', '--lang', 'python'], folder)
  writeFileSync(join(folder, 'mine/weights.json'), '[1]')
  writeFileSync(join(folder, 'mine/train.py'), 'import bot\nif __name__ == "__main__":\n    open("weights.json", "w")')
  expect(arenaJson(['course', 'line.txt', '--bot', 'mine', '--games', '1'], folder).json).toMatchObject({ wins: 1 })
  expect(readFileSync(join(folder, 'mine/weights.json'), 'utf8')).toBe('[1]')
})

test('figures that JSON lacks cost no game in thoughts', { skip: LACKS_PYTHON }, () => {
  const bot = `import json, sys
for line in sys.stdin:
    turn = json.loads(line).get("turn")
    thoughts = {"directions": [{"move": "up", "score": float("-inf"), "terms": {"a": float("nan")}}]}
    if turn is not None:
        print(json.dumps({"turn": turn, "move": "right", "thoughts": thoughts}))`
  expect(playClass({ 'ann.py': bot }, ['--games', '1']).losers).toEqual([])
})
