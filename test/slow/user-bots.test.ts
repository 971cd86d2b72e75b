import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { botSeedOf } from '../../src/bots/bot.ts'
import { Driver } from '../../src/bots/driver.ts'
import { Referee } from '../../src/bots/referee.ts'
import { resultOf } from '../../src/core/result.ts'
import { resolveSetup, startGame } from '../../src/games/setup.ts'
import { entrantAt } from '../../src/host/bots/entrants.ts'
import { openBot } from '../../src/host/bots/open.ts'
import { always, arenaJson, pacgumUntil } from '../bots.ts'
import { ROOT, scratchFolder } from '../command.ts'

/** Won by going right three times. */
const LEVEL = { 'line.txt': '#@...#\n' }
const COMMAND_BOT = ['--bot-cmd', `"${process.execPath}" bot.mjs`]
const PLAY = ['course', 'line.txt', '--jobs', '1']

/** A program that answers `right`, after running `onMessage` on each message. */
function program(onMessage: string, prelude = '') {
  return `import { createInterface } from 'node:readline'
    import { existsSync, writeFileSync, appendFileSync } from 'node:fs'
    ${prelude}
    for await (const line of createInterface({ input: process.stdin })) {
      const { type, turn } = JSON.parse(line)
      ${onMessage}
      if (type === 'turn') console.log(JSON.stringify({ turn, move: 'right' }))
    }`
}

function expectOnlyFirstGameToFail(bot: string[], source: string, outcome: string, reason: string) {
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': source })
  const timeout = outcome === 'timeout' ? '3000' : '0'
  const { status, json, stderr } = arenaJson([...PLAY, ...bot, '--games', '3', '--move-timeout', timeout], folder)
  expect(status).toBe(1)
  expect(json.results).toMatchObject([
    { outcome, reason: expect.stringContaining(reason), ticks: 1, score: 9 },
    { outcome: 'won' },
    { outcome: 'won' },
  ])
  expect(stderr).not.toContain('\x1b')
}

test.each([
  ['throw new TypeError("oops")', 'crashed', 'TypeError: oops (bot.mjs, line 2)'],
  ['throw null', 'crashed', 'threw null'],
  ['throw new Error("\\x1b[2J")', 'crashed', '\\u001b[2J'],
  ['process.exit(3)', 'crashed', 'exited with code 3'],
  ['await new Promise(() => setTimeout(() => missing()))', 'crashed', 'missing is not defined'],
  ['(await import("node:fs")).writeSync(3, "oops\\n")', 'invalid', "sent 'oops'"],
  ['return "north"', 'invalid', "'north' is not a move"],
  ['return', 'invalid', 'undefined is not a move'],
  ['return "skip-level"', 'invalid', 'is not a move'],
  ['for (;;) console.log("\\x1b[31m".repeat(50))', 'timeout', 'no answer within 3000 ms'],
  ['await new Promise(() => {})', 'timeout', 'no answer'],
])('a module that does `%s` ends only its own game', (fault, outcome, reason) => {
  const source = `export default ({ seed }) => ({ async move({ view }) {
    if (seed === ${botSeedOf({ seed: 1 })} && view.tick === 1) { ${fault} }
    return 'right'
  } })`
  expectOnlyFirstGameToFail(['--bot', 'bot.mjs'], source, outcome, reason)
})

test.each([
  ['throw new RangeError("oops")', 'crashed', 'exited with code 1: RangeError: oops'],
  ['process.exit(0)', 'crashed', 'exited with code 0'],
  ['console.log("thinking \\x1b[2J")', 'invalid', "sent 'thinking \\u001b[2J'"],
  ['console.log(JSON.stringify({ turn: 0, move: "up" }))', 'invalid', 'answered turn 0 when asked for turn 1'],
  ['for (;;) await new Promise((done) => process.stdout.write("x".repeat(999), done))', 'invalid', 'limit of 64 KB'],
  ['for (;;) await new Promise((done) => process.stdout.write("y\\n".repeat(999), done))', 'invalid', "sent 'y'"],
  ['for (;;);', 'timeout', 'no answer'],
])('a program that does `%s` ends only its own game', (fault, outcome, reason) => {
  const source = program(`if (turn === 1 && !existsSync('done')) { writeFileSync('done', ''); ${fault} }`)
  expectOnlyFirstGameToFail(COMMAND_BOT, source, outcome, reason)
})

test.each([
  ['\n\nexport default () => ({ move( })', 'crashed', /did not build: bot.js:3: error/],
  ['import "./nowhere.js"', 'crashed', /did not build: bot.js: error: .*nowhere.js/],
  ['\nnull.x', 'crashed', /^failed to load: TypeError.*\(bot.js, line 2\)/],
  ['await null\nnull.x', 'crashed', /^failed to load: TypeError.*\(bot.js, line 2\)/],
  ['import "no-such-package"', 'crashed', /no-such-package/],
  ['export const move = () => "left"', 'invalid', /default export must be a function/],
  ['export default () => "left"', 'invalid', /must return an object with a move/],
])('a module %j fails every game, and says why', (source, outcome, reason) => {
  const { json } = arenaJson(
    [...PLAY, '--bot', 'bot.js', '--games', '2'],
    scratchFolder({ ...LEVEL, 'bot.js': source }),
  )
  expect(json.results).toMatchObject(Array(2).fill({ outcome, reason: expect.stringMatching(reason) }))
})

test('a program that never answers is reminded to flush', () => {
  const folder = scratchFolder({ 'bot.mjs': 'process.stdin.resume()' })
  const { json } = arenaJson(['ascii', ...COMMAND_BOT, '--games', '1', '--start-timeout', '50'], folder)
  expect(json.results).toMatchObject([{ outcome: 'timeout', reason: expect.stringContaining('flush') }])
})

test('loading has a limit of its own', () => {
  const wait = 'await new Promise((done) => setTimeout(done, 1200))'
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': program('', wait), 'slow.js': `${wait}\n${always('right')}` })
  const args = ['course', 'line.txt', '--jobs', '2', '--bot', 'slow.js', ...COMMAND_BOT, '--games', '1']
  expect(arenaJson([...args, '--move-timeout', '1000'], folder).json).toMatchObject([{ wins: 1 }, { wins: 1 }])
  expect(arenaJson([...args, '--start-timeout', '100'], folder).json).toMatchObject([
    { results: [{ outcome: 'timeout', reason: 'not loaded within 100 ms (--start-timeout)' }] },
    { results: [{ outcome: 'timeout', reason: expect.stringContaining('no first answer within 100 ms') }] },
  ])
})

test('a bot that never starts is not waited for on every seed', () => {
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': 'process.stdin.resume()' })
  const { json, stderr } = arenaJson([...PLAY, ...COMMAND_BOT, '--games', '3000', '--start-timeout', '50'], folder)
  expect(stderr).toContain('started in none of its first 5 games')
  expect(json.results[2999]).toEqual({ ...json.results[0], seed: 3000 })
})

test('a command that does not exist crashes', () => {
  const { json } = arenaJson(['ascii', '--bot-cmd', 'no-such-pacgum-bot', '--games', '1'])
  expect(json.results).toMatchObject([{ outcome: 'crashed', reason: expect.stringContaining('no-such-pacgum-bot') }])
})

test.each(['process.exit(0)', 'console.log("bye")'])('a program may do `%s` once its game is over', (farewell) => {
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': program(`if (type === 'end') ${farewell}`) })
  expect(arenaJson([...PLAY, ...COMMAND_BOT, '--games', '3', '--keep-state'], folder).json.wins).toBe(3)
})

test('with --keep-state one process hears every game, but never a seed, and may finish its work at the end', () => {
  const source = `${program('heard.push(line)', 'const heard = []')}\nwriteFileSync('heard', heard.join('\\n'))`
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': source })
  arenaJson([...PLAY, ...COMMAND_BOT, '--games', '2', '--seed', '777001', '--keep-state'], folder)
  const heard = readFileSync(join(folder, 'heard'), 'utf8')
  const game = [
    { type: 'start', protocol: 1, view: { tick: 0 } },
    ...[0, 1, 2].map((turn) => ({ type: 'turn', turn, view: { tick: turn } })),
    { type: 'end', result: { outcome: 'won', score: 27 } },
  ]
  expect(heard.split('\n').map((line) => JSON.parse(line))).toMatchObject([...game, ...game])
  expect(heard).not.toMatch(/seed|77700/)
})

test('whatever a module prints goes to standard error, and gives no seed away', () => {
  const source = `import { writeSync } from 'node:fs'
    export default (given) => {
      console.log('log', given, process.argv)
      writeSync(1, 'raw\\n')
      return { move: () => 'right' }
    }`
  const folder = scratchFolder({ ...LEVEL, 'bot.js': source })
  const { json, stderr } = arenaJson([...PLAY, '--bot', 'bot.js', '--games', '1', '--seed', '777001'], folder)
  expect(json.wins).toBe(1)
  expect(stderr).toMatch(/^log \{ seed: \d+ \}.*raw\n$/s)
  expect(stderr).not.toContain('777001')
})

test('a module that prints faster than it is read loses no line', () => {
  const source = `export default () => {
    for (let line = 0; line < 3000; line++) console.log(line)
    return { move: () => 'right' }
  }`
  const folder = scratchFolder({ ...LEVEL, 'bot.js': source })
  const { stderr } = arenaJson([...PLAY, '--bot', 'bot.js', '--games', '3'], folder)
  expect(stderr.trimEnd().split('\n')).toEqual(Array.from({ length: 9000 }, (_, line) => `${line % 3000}`))
})

function isRunning(pid: number) {
  try {
    process.kill(pid, 0)
    // An orphan stays a zombie where nothing adopts it, as in a container.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ')
  } catch {
    return false
  }
}

const STARTS_A_CHILD = `import { spawn } from 'node:child_process'
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100000)'], { stdio: 'inherit' })
  console.error('pids', process.pid, child.pid)`

test.each([
  ['a module, at the end', ['--bot', 'bot.mjs'], `${STARTS_A_CHILD}\n${always('right')}`, undefined],
  ['a program, at the end', COMMAND_BOT, program('', STARTS_A_CHILD), undefined],
  ['a module, on SIGKILL', ['--bot', 'bot.mjs'], `${STARTS_A_CHILD}\nfor (;;);`, 'SIGKILL'],
  ['a program, on SIGTERM', COMMAND_BOT, `${STARTS_A_CHILD}\nfor (;;);`, 'SIGTERM'],
])('no process is left of %s', async (_, bot, source, signal) => {
  const folder = scratchFolder({ ...LEVEL, 'bot.mjs': source })
  const { stderr } = await pacgumUntil(
    ['arena', ...PLAY, ...bot, '--games', '2'],
    folder,
    signal ? /pids/ : /never/,
    signal,
  )
  const pids = stderr
    .match(/pids (\d+) (\d+)/)
    .slice(1)
    .map(Number)
  await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([])
})

test('a module asked turn by turn, as on screen, plays its game of the arena and shows its thoughts', async () => {
  const example = readFileSync(join(ROOT, 'examples/bots/lookahead.js'), 'utf8')
  const thoughts = "thoughts: () => ({ mode: '\\x07', move: 'up', directions: [{ move: 'up', score: 1 }] }),"
  const folder = scratchFolder({ 'bot.js': example.replace('  move({', `${thoughts} move({`) })
  const bot = openBot(entrantAt(join(folder, 'bot.js')))
  const setup = resolveSetup({ game: 'screen', seed: 5 })
  const game = startGame(setup)
  // A game that is dropped in the middle of a turn leaves nothing behind for the next.
  bot.pilot(setup).next(game, 0)
  const pilot = bot.pilot(setup)
  await new Driver(pilot, new Referee({ maxTicks: 500 }, game)).playOut(game)
  await bot.close()
  const { json } = arenaJson(['screen', '--bot', 'bot.js', '--games', '1', '--seed', '5', '--max-ticks', '500'], folder)
  expect(json.results[0]).toMatchObject(resultOf(game, 5))
  expect(pilot.thoughts()).toEqual({ mode: '\\u0007', move: 'up', directions: [{ move: 'up', score: 1, terms: {} }] })
})

test('on screen, an edit to a module counts from the next game', async () => {
  const file = join(scratchFolder({ 'bot.js': always('left') }), 'bot.js')
  const bot = openBot(entrantAt(file))
  const firstMove = async () => {
    const setup = resolveSetup({ game: 'course' })
    const [game, pilot] = [startGame(setup), bot.pilot(setup)]
    await new Driver(pilot, new Referee({ maxTicks: 1 }, game)).playOut(game)
    return game.view().pacman.direction
  }
  const before = await firstMove()
  writeFileSync(file, always('right'))
  expect([before, await firstMove()]).toEqual(['left', 'right'])
  await bot.close()
})

test("what a module does to a board's distances changes no game, and none of its later answers", () => {
  const botThat = (meddles) => `import { boardOf, moveTowards, nearestTile } from 'pacgum'
    export default () => ({ move({ view, simulate }) {
      const copy = simulate()
      for (const board of [copy.board, boardOf(view)]) {
        const distances = board.distancesFrom(copy.pacmanTile)
        if (distances[copy.pacmanTile] !== 0) throw new Error('the distances are wrong')
        ${meddles}
      }
      for (let tick = 0; tick < 3; tick++) copy.step(null)
      return copy.deaths > 0 ? 'stay' : moveTowards(view, nearestTile(view))
    } })`
  const folder = scratchFolder({ 'calm.js': botThat(''), 'sorts.js': botThat('distances.sort()') })
  const [calm, sorts] = arenaJson(['course', '--bot', 'calm.js', '--bot', 'sorts.js', '--games', '3'], folder).json
  expect([calm.results[0].outcome, sorts.results]).toEqual(['lost', calm.results])
})
