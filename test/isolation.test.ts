import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { always, arenaJson, LACKS_PYTHON, LEVEL, PYTHON, pacgumUntil, playClass } from './bots.ts'
import { COMMAND, environmentIn, hasSandbox, pacgum, scratchFolder } from './command.ts'

const ONE_GAME = ['course', 'line.txt', '--games', '1', '--max-ticks', '9']

/** Wins only if the expression is true. */
const winsIf = (expression) => `import * as fs from 'node:fs'
  import { spawn } from 'node:child_process'
  const fails = (work) => { try { work(); return false } catch { return true } }
  export default async () => { const isSo = ${expression}; return { move: () => (isSo ? 'right' : 'left') } }`

const COUNTER = `import * as fs from 'node:fs'
  export default () => {
    const file = import.meta.dirname + '/weights.json'
    let waits = fs.existsSync('weights.json') ? Number(fs.readFileSync(file)) : 0
    fs.writeFileSync(file, String(waits + 1))
    fs.mkdirSync('logs', { recursive: true })
    return { move: () => (waits-- > 0 ? 'stay' : 'right') }
  }`

test.each([
  [['--no-sandbox'], [3, 3, 3]],
  [[], [3, 3, 3]],
  [['--keep-state'], [3, 4, 5]],
])('with %j each entrant has its own files, and its games take %j ticks', (flags, ticks) => {
  const files = { 'ann.js': COUNTER, 'bo.js': COUNTER, 'cy/bot.js': COUNTER, 'cy/weights.json': '0' }
  const temporary = scratchFolder()
  const { json, folder } = playClass(files, ['--games', '3', ...flags], { TMPDIR: temporary })
  expect(json.map(({ results }) => results.map((result) => result.ticks))).toEqual([ticks, ticks, ticks])
  expect(readdirSync(join(folder, 'class'), { recursive: true })).toHaveLength(5)
  expect(readFileSync(join(folder, 'class/cy/weights.json'), 'utf8')).toBe('0')
  expect(readdirSync(temporary)).toEqual([])
})

test('a bot that is named runs in its own folder', () => {
  const folder = scratchFolder({ ...LEVEL, 'mine/bot.js': COUNTER })
  arenaJson([...ONE_GAME, '--bot', 'mine'], folder)
  expect(readFileSync(join(folder, 'mine/weights.json'), 'utf8')).toBe('1')
})

test.skipIf(process.platform === 'win32')(
  'links and read-only files work inside an entrant, and lead nowhere else',
  () => {
    const folder = scratchFolder({
      ...LEVEL,
      'marks.txt': 'top secret',
      'class/ann/bot.js': winsIf("!fails(() => fs.appendFileSync('link', 'x')) && fails(() => fs.readFileSync('out'))"),
      'class/ann/data': '',
      'class/bo/notes.txt': '',
    })
    chmodSync(join(folder, 'class/ann/data'), 0o444)
    const links = { 'ann/link': 'class/ann/data', 'ann/out': 'marks.txt', 'bo/Bot.java': 'marks.txt' }
    for (const [link, target] of Object.entries(links)) symlinkSync(join(folder, target), join(folder, 'class', link))
    const { json, stdout } = arenaJson([...ONE_GAME, '--bot', 'class', '--no-sandbox'], folder)
    expect(json).toMatchObject([{ wins: 1 }, { results: [{ reason: expect.stringContaining('holds neither') }] }])
    expect([stdout.includes('top secret'), readFileSync(join(folder, 'class/ann/data'), 'utf8')]).toEqual([false, ''])
  },
)

test('with no sandbox a class is refused before anything is run or replaced', () => {
  const folder = scratchFolder({ ...LEVEL, 'class/ann.js': always('right'), 'out/ann/7.replay': '' })
  const args = [COMMAND, 'arena', ...ONE_GAME, '--bot', 'class', '--record', 'out', '--force']
  const options = { cwd: folder, env: { ...environmentIn(folder), PATH: folder }, encoding: 'utf8', stdio: 'pipe' }
  expect(() => execFileSync(process.execPath, args, options)).toThrow(/cannot be confined here: .* add --no-sandbox/)
  expect(readdirSync(join(folder, 'out/ann'))).toEqual(['7.replay'])
  expect(execFileSync(process.execPath, [...args, '--no-sandbox'], options)).toContain('1 of 1')
})

test.skipIf(process.platform === 'win32')("a killed arena's copies are cleared by the next", async () => {
  const folder = scratchFolder({ ...LEVEL, 'class/ann.js': "console.log('stuck'); for (;;);", 'bot.js': always('up') })
  const env = { TMPDIR: scratchFolder() }
  await pacgumUntil(['arena', ...ONE_GAME, '--bot', 'class'], folder, /stuck/, 'SIGKILL', env)
  expect(readdirSync(env.TMPDIR)).toHaveLength(1)
  pacgum(['arena', ...ONE_GAME, '--bot', 'bot.js'], folder, env)
  expect(readdirSync(env.TMPDIR)).toEqual([])
})

describe.runIf(hasSandbox())('in the sandbox', () => {
  test('a bot and its build reach no other file, variable, process or server, as they do without it', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    const home = scratchFolder({ 'marks.txt': '', 'bin/token': '', '.local/share/key': '' })
    const folder = scratchFolder({ ...LEVEL, 'class/other.txt': '' })
    const cannotRead = (...path) => `fails(() => fs.readFileSync(${JSON.stringify(join(...path))}))`
    const guards = {
      classmate: cannotRead(folder, 'class/other.txt'),
      home: ['marks.txt', 'bin/token', '.local/share/key'].map((file) => cannotRead(home, file)).join(' && '),
      write: `fails(() => fs.appendFileSync(${JSON.stringify(join(folder, 'line.txt'))}, '', { flag: 'r+' }))`,
      variable: "!('TOKEN' in process.env)",
      process: `fails(() => process.kill(${process.pid}, 0))`,
      server: `await new Promise((say) => require('node:net').connect(${server.address().port}, '127.0.0.1')
        .on('connect', () => say(false)).on('error', () => say(true)).unref())`,
    }
    for (const [name, guard] of Object.entries(guards)) writeFileSync(join(folder, `class/${name}.js`), winsIf(guard))
    mkdirSync(join(folder, 'class/build'))
    writeFileSync(join(folder, 'class/build/pacgum.json'), `{ "build": "cat '${home}/marks.txt'", "run": "exit 7" }`)
    for (const tool of ['bin/lua', '.local/bin/ruby']) {
      mkdirSync(join(home, tool, '..'), { recursive: true })
      writeFileSync(join(home, tool), '', { mode: 0o755 })
    }
    const PATH = [process.env.PATH, join(home, 'bin'), join(home, '.local/bin')].join(delimiter)
    const outcomesWith = (...flags) => {
      const { json } = arenaJson([...ONE_GAME, '--bot', 'class', ...flags], folder, { HOME: home, TOKEN: 'x', PATH })
      return Object.fromEntries(
        json.map(({ bot, results: [own] }) => [/\w+(?=\.js$|$)/.exec(bot), own.reason ?? own.outcome]),
      )
    }
    const all = (outcome) => Object.fromEntries(Object.keys(guards).map((name) => [name, outcome]))
    expect(outcomesWith()).toEqual({ ...all('won'), build: expect.stringContaining('did not build') })
    expect(outcomesWith('--no-sandbox')).toEqual({ ...all('still playing at tick 9'), build: 'exited with code 7' })
  })

  test("passing a limit is that bot's failure, by name", () => {
    const { losers } = playClass(
      {
        'fine.js': winsIf("!fails(() => fs.writeFileSync(require('node:os').tmpdir() + '/x', Buffer.alloc(1e6)))"),
        'memory.js': winsIf('(globalThis.kept = [1, 2, 3].map(() => Buffer.alloc(720 * 2 ** 20, 1)))'),
        'processes.js': winsIf("Array.from({ length: 70 }, () => spawn('sleep', ['60'], { stdio: 'ignore' }))"),
        'written.js': winsIf("!fs.ftruncateSync(fs.openSync('log', 'w'), 300 * 2 ** 20)"),
        'build/pacgum.json': '{ "build": "dd if=/dev/null of=big bs=1048576 seek=2100", "run": "x" }',
      },
      ['--games', '1', '--jobs', '1'],
    )
    expect(Object.fromEntries(losers.map(([bot, { reason }]) => [bot.slice('class/'.length), reason]))).toEqual({
      'memory.js': 'passed the limit of 2048 MB of memory',
      'processes.js': 'passed the limit of 64 processes',
      'written.js': 'passed the limit of 256 MB written to files',
      build: 'did not build: the build passed the limit of 2048 MB written to files',
    })
  })

  test("the teacher's virtual environment and npm packages can be used, and not changed", {
    skip: LACKS_PYTHON,
  }, () => {
    const course = scratchFolder({
      ...LEVEL,
      'node_modules/way/index.js': "module.exports = 'right'",
      'class/ann.js': winsIf("require('way') && fails(() => fs.appendFileSync('../node_modules/way/index.js', ''))"),
      'class/bo.py': 'import pacgum, way\npacgum.run(lambda turn: way.MOVE)',
      'class/cy/pacgum.json': '{ "run": "python3 x.py" }',
      'class/cy/x.py': 'import pacgum, way\npacgum.run(lambda turn: way.MOVE)',
    })
    // Made in the course's own folder, so that the class lies inside it.
    execFileSync(PYTHON, ['-m', 'venv', '--without-pip', course])
    const packages = execFileSync(join(course, 'bin/python'), ['-c', 'import site; print(site.getsitepackages()[0])'])
    writeFileSync(
      join(String(packages).trim(), 'way.py'),
      `import os
MOVE = "left" if os.path.exists(${JSON.stringify(join(course, 'line.txt'))}) else "right"`,
    )
    const PATH = join(course, 'bin') + delimiter + process.env.PATH
    expect(arenaJson([...ONE_GAME, '--bot', 'class'], course, { PATH }).json).toMatchObject(Array(3).fill({ wins: 1 }))
  })

  test('--sandbox confines a named bot too, as the command for watching one does', () => {
    const folder = scratchFolder({
      ...LEVEL,
      'class/ann.js': winsIf("fails(() => fs.readFileSync('bo.js'))"),
      'class/bo.js': '',
    })
    const winsWith = (...flags) => arenaJson([...ONE_GAME, '--bot', 'class/ann.js', ...flags], folder).json.wins
    expect([winsWith(), winsWith('--sandbox')]).toEqual([0, 1])
    expect(pacgum(['arena', ...ONE_GAME, '--bot', 'class'], folder).stdout).toMatch(
      /ann\.js --seed 1 --secret \w+ --sandbox/,
    )
  })
})
