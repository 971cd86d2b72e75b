import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../../src/formats/replay/replay-parser.ts'
import { verifyReplay } from '../../src/formats/replay/replay-verdict.ts'
import { arenaJson, LACKS_PYTHON, pacgumUntil } from '../bots.ts'
import { pacgum, ROOT, scratchFolder } from '../command.ts'

const EXAMPLES = join(ROOT, 'examples')
const SMALL = ['berkeley', '--level', 'small', '--max-ticks', '40']
const FIRST_EXIT = 'export default () => ({ move: ({ exits }) => exits[0] })'

/** For either side. Each move depends on where everybody is, so a mirror that missed a move plays another game. */
const MODULE = `export default () => ({
  move({ view, exits = ['up', 'left', 'down', 'right'] }) {
    const sum = [view.pacman, ...view.ghosts].reduce((sum, { x, y }) => sum + 3 * x + y, view.tick)
    return exits[sum % exits.length]
  },
})`
const PROGRAM = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        view, exits = message["view"], message.get("exits", ["up", "left", "down", "right"])
        total = view["tick"] + sum(3 * actor["x"] + actor["y"] for actor in [view["pacman"], *view["ghosts"]])
        print(json.dumps({"turn": message["turn"], "move": exits[total % len(exits)]}))`

test.skipIf(LACKS_PYTHON).each([['arcade', '--max-ticks', '900'], SMALL])(
  'in %s, modules and programs play the same game on either side',
  (...game) => {
    const folder = scratchFolder({ 'both/module.js': MODULE, 'both/program.py': PROGRAM })
    const args = [...game, '--bot', 'both', '--ghost-bot', 'both', '--games', '1', '--record', 'out']
    const { status, json } = arenaJson(args, folder)
    expect(status).toBe(0)
    expect(json.map(({ bot, ghostBot }) => `${bot} ${ghostBot}`.match(/module|program/g).join())).toEqual([
      'module,module',
      'module,program',
      'program,module',
      'program,program',
    ])
    const texts = ['module/module', 'module/program', 'program/module', 'program/program'].map((pair) =>
      readFileSync(join(folder, 'out', pair, '1.replay'), 'utf8'),
    )
    expect(new Set(texts).size).toBe(1)
    const replay = parseReplay(texts[0])
    expect(replay.setup.steering).toEqual({ by: 'bot' })
    expect(verifyReplay(replay).ok).toBe(true)
  },
)

test('a match does not depend on the jobs, and a pair plays as it does alone', () => {
  const folder = scratchFolder({
    'ghost.js': `let turns = 0
      export default () => ({ move: ({ exits }) => exits[(turns++ + Math.floor(Math.random() * 2)) % exits.length] })`,
  })
  const resultsOf = (...args) => [arenaJson([...SMALL, '--games', '3', ...args], folder).json].flat()
  const all = ['--bot', 'danger', '--bot', 'random', '--ghost-bot', 'ghost.js', '--ghost-bot', 'pack']
  const untimed = (pair) => ({ ...pair, moveTime: 0, ghostMoveTime: 0 })
  const pairs = resultsOf(...all, '--jobs', '1').map(untimed)
  expect(resultsOf(...all, '--jobs', '3').map(untimed)).toEqual(pairs)
  const [alone] = resultsOf('--ghost-bot', 'ghost.js')
  expect(pairs.find(({ bot, ghostBot }) => bot === 'danger' && ghostBot === 'ghost.js').results).toEqual(alone.results)
})

test("every kind of failure is the ghost bot's alone, in the results and in the report", () => {
  const folder = scratchFolder({
    'ghosts/fine.js': FIRST_EXIT,
    'ghosts/throws.js': "export default () => ({ move() { console.log('so long'); throw Error(process.cwd()) } })",
    'ghosts/hangs.js': 'export default () => ({ move: () => new Promise(() => {}) })',
    'ghosts/babbles.js': 'export default () => ({ move: () => 7 })',
    'ghosts/unbuilt/pacgum.json': '{ "build": "exit 3", "run": "bot" }',
  })
  const args = [
    ...SMALL,
    '--ghost-bot',
    'ghosts',
    '--games',
    '1',
    '--move-timeout',
    '1000',
    '--report',
    'site',
    '--record',
    'out',
  ]
  const { status, json } = arenaJson(args, folder)
  expect(status).toBe(1)
  const failures = json.map(({ ghostBot, results }) => [
    ghostBot.slice('ghosts/'.length),
    results[0].ghostFailure?.outcome,
  ])
  expect(Object.fromEntries(failures)).toEqual({
    'throws.js': 'crashed',
    'hangs.js': 'timeout',
    'babbles.js': 'invalid',
    unbuilt: 'crashed',
  })
  expect(json.map(({ ghostRank }) => ghostRank)).toEqual([1, 2, 2, 2, 5])
  expect(json[0]).toMatchObject({ ghostFailures: 0, overall: { games: 5, wins: 4, failures: 0 } })

  expect(pacgum(['replay', 'out/danger/hangs/1.replay', '--verify'], folder).stdout).toMatch(
    /verified.*failed \(timeout/s,
  )

  const site = join(folder, 'site')
  const pages = ['index.html', ...readdirSync(join(site, 'entrants')).map((name) => join('entrants', name))]
  const textOf = (page) => readFileSync(join(site, page), 'utf8')
  const links = pages.flatMap((page) =>
    Array.from(textOf(page).matchAll(/href="([^#:"]+)"/g), ([, link]) => join(dirname(page), link)),
  )
  expect(links.filter((link) => !existsSync(join(site, link)))).toEqual([])
  expect([...pages, ...links].filter((page) => textOf(page).includes(folder))).toEqual([])
  expect(textOf('index.html').match(/column-failed/g)).toHaveLength(4)
  expect(textOf('entrants/throws.html')).toContain('so long')
  expect(textOf('entrants/danger.html')).not.toMatch(/so long|crashed|timeout|invalid/)
})

test('a ghost bot that never starts is not waited for against every opponent', () => {
  const folder = scratchFolder({ 'mute.js': 'await new Promise(() => {})\nexport default () => ({})' })
  const bots = [...Array(6).fill(['--bot', 'random']).flat(), '--ghost-bot', 'mute.js']
  const { json, stderr } = arenaJson(
    [...SMALL, ...bots, '--games', '1', '--start-timeout', '50', '--jobs', '1'],
    folder,
  )
  expect(stderr).toContain('[mute.js] (it started in none')
  expect(json).toMatchObject(Array(6).fill({ results: [{ ghostFailure: { outcome: 'timeout' } }] }))
})

test('Ctrl-C ranks on the seeds that all pairs have finished', { skip: process.platform === 'win32' }, async () => {
  const folder = scratchFolder({
    'stuck.js': `let games = 0
      export default () => ++games < 4 ? { move: ({ exits }) => exits[0] } : (console.log('stuck'), new Promise(() => {}))`,
  })
  const bots = ['--bot', 'danger', '--bot', 'random', '--ghost-bot', 'pack', '--ghost-bot', 'stuck.js']
  const run = await pacgumUntil(
    ['arena', ...SMALL, ...bots, '--keep-state', '--jobs', '1', '--json'],
    folder,
    /stuck\n/,
    'SIGINT',
  )
  expect(run.status).toBe(130)
  expect(run.stderr).toContain('the first 1 seed that every pair had finished')
  expect(JSON.parse(run.stdout)).toMatchObject(Array(4).fill({ interrupted: true, games: 1, ghostFailures: 0 }))
})

test("a class's cross-table is cut into blocks that fit", () => {
  const ghosts = Array(30).fill(['--ghost-bot', 'pack']).flat()
  const { stdout } = pacgum(['arena', ...SMALL, '--bot', 'danger', '--bot', 'random', ...ghosts, '--games', '1'])
  const lines = stdout.slice(stdout.indexOf('against each ghost bot')).trimEnd().split('\n')
  expect(lines.filter(({ length }) => length > 120)).toEqual([])
  const cells = lines.filter((line) => line.endsWith(' danger')).flatMap((line) => line.match(/\d+/g))
  expect(cells).toHaveLength(30)
  expect(stdout).toContain('30=pack-30')
})

test.skipIf(LACKS_PYTHON)('the examples steer, and a bot on the wrong side is told so', () => {
  const run = (...args) => pacgum(['arena', ...SMALL, '--games', '1', ...args], scratchFolder())
  const [ghosts, greedy] = [join(EXAMPLES, 'ghosts'), join(EXAMPLES, 'bots/greedy.js')]
  const steered = run('--ghost-bot', ghosts, '--ghost-bot', greedy)
  expect(steered.status).toBe(0)
  expect(steered.stdout.match(/Is it a Pac-Man bot/g)).toHaveLength(1)
  expect(run('--bot', ghosts).stdout.match(/give it to --ghost-bot/g)).toHaveLength(2)
})

test.each([
  ['arena course --ghost-bot pack', "the course game's ghosts cannot be steered: --ghost-bot goes with arcade"],
  ['play maze --ghost-cmd bot', "the maze game's ghosts cannot be steered: --ghost-cmd"],
  ['arena --bot pack', 'pack steers the ghosts: give it to --ghost-bot'],
  ['arena --ghost-bot danger', 'danger plays Pac-Man: give it to --bot'],
  ['play --ghost-bot pack --ghost-cmd bot', 'only one ghost bot'],
])('%s is refused', (command, message) => {
  expect(pacgum(command.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
})

test('view asks either side about a recorded match', () => {
  const folder = scratchFolder({ 'bot.js': MODULE })
  pacgum(['arena', ...SMALL, '--bot', 'bot.js', '--ghost-bot', 'bot.js', '--games', '1', '--record', 'out'], folder)
  const view = (...args) => pacgum(['view', 'out/bot/bot/1.replay', '--tick', '12', ...args], folder).stdout
  const lastTurn = JSON.parse(view('--ghost-messages').trimEnd().split('\n').at(-1))
  const [pacman, ghost] = ['--bot', '--ghost-bot'].map((flag) =>
    JSON.parse(
      view(flag, 'bot.js')
        .split(/^(?={)/m)
        .at(-1),
    ),
  )
  expect(pacman.move).toBe(pacman.recorded)
  expect(ghost).toMatchObject({
    move: ghost.recorded,
    tick: lastTurn.view.tick,
    at: lastTurn.at,
    exits: lastTurn.exits,
  })
  expect(pacgum(['view', join(ROOT, 'test/replays/arcade.replay'), '--ghost-bot', 'pack']).stderr).toContain(
    'no bot steered',
  )
})

test('a bot that quits ranks below one that plays on and loses more points', () => {
  const folder = scratchFolder({
    'quits.js': "export default () => ({ move: ({ view }) => view.tick < 2 ? 'stay' : 'I quit' })",
  })
  const args = [
    'berkeley',
    '--level',
    'maze',
    '--bot',
    'quits.js',
    '--bot',
    'random',
    '--games',
    '2',
    '--max-ticks',
    '900',
  ]
  expect(arenaJson(args, folder).json).toMatchObject([
    { bot: 'random', rank: 1, meanScore: -900, againstNext: { verdict: 'fails less' } },
    { bot: 'quits.js', rank: 2, meanScore: -2 },
  ])
})

test('the ghosts that corner a bot win, even if it then fails', () => {
  const folder = scratchFolder({
    'panics.js': `import { mazeDistance, moveTowards, nearestTile } from 'pacgum'
      export default () => ({ move({ view }) {
        if (view.ghosts.every((ghost) => mazeDistance(view, ghost, view.pacman) > 2)) return moveTowards(view, nearestTile(view))
      } })`,
    'flees.js': `import { mazeDistance, tileAfter } from 'pacgum'
      const away = (view, at) => (exit) => mazeDistance(view, tileAfter(view, exit, at), view.pacman)
      export default () => ({ move: ({ view, at, exits }) => exits.toSorted((a, b) => away(view, at)(b) - away(view, at)(a))[0] })`,
  })
  const args = ['berkeley', '--bot', 'panics.js', '--ghost-bot', 'flees.js', '--ghost-bot', 'pack', '--games', '4']
  expect(arenaJson(args, folder).json[0]).toMatchObject({ ghostBot: 'pack', ghostOverall: { games: 4, wins: 4 } })
})
