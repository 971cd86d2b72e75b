import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { makeReplay } from '../src/formats/replay/replay.ts'
import { COMMAND, pacgum, scratchFolder } from './command.ts'
import { botInputs, levelOf, record } from './games.ts'

const REPLAY = makeReplay(record({ game: 'arcade' }, botInputs(1), 1500))
const FILES = {
  'a.txt': '#@.o1#',
  'bad.screen': '#@x#',
  'c.json': '{"lives": 2, "pacgum": 1}',
  'r.replay': REPLAY,
  'big.txt': '#'.repeat(2 ** 20 + 1),
}

test.each([
  ['play', 'this needs a terminal'],
  ['', 'this needs a terminal'],
  ['replay r.replay', '--verify checks a replay without one'],
  ['pong', '"pong" is not a command, a game'],
  ['play arcade --difficulty easy', 'the arcade game does not take --difficulty'],
  ['play ascii --no-wrap', 'the ascii game does not take --no-wrap'],
  ['play arcade a.txt --mazes generated', '--mazes does not go with level files'],
  ['play maze a.txt', 'this is a level, and the maze game makes its own mazes'],
  ['play arcade --level 256', '--level must be a whole number from 1 to 255'],
  ['play course --scenario 9', 'must be one of 0, 1, 2, 3, 4'],
  ['play --seed 4294967296', '--seed must be a whole number from 0 to 4294967295'],
  ['play --speed fast', '--speed must be a number'],
  ['play --record r.replay', 'r.replay: the file exists'],
  ['play --record nowhere/new.replay', 'cannot write it'],
  ['play --colour', "unknown option '--colour'"],
  ['--seed 3 play', 'options go after the command'],
  ['missing.json', 'missing.json: cannot read it: no such file'],
  ['bad.screen', 'bad.screen: line 1, column 3'],
  ['big.txt', 'larger than the limit of 1 MB'],
  ['replay a.txt --verify', 'not a Pacgum replay'],
  ['-silent', '-silent goes with -load'],
  ['-save -load', 'cannot be used with'],
  ['-save nowhere', 'there is no such folder'],
])('pacgum %s exits 2 with a short message', (line, message) => {
  const { status, stderr } = pacgum(line.split(' ').filter(Boolean), scratchFolder(FILES))
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2)
})

test.each(['', 'play', 'web', 'replay', 'check', 'arena', 'scores'])('pacgum %s --help has examples', (command) => {
  const { status, stdout } = pacgum([command, '--help'].filter(Boolean))
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Examples:\n  pacgum${command && ' '}${command}`)])
})

describe('check', () => {
  test('reports on each file, and exits 1 if any has a fault', () => {
    const { status, stdout } = pacgum(
      ['check', 'a.txt', 'bad.screen', 'c.json', 'r.replay', '--json'],
      scratchFolder(FILES),
    )
    expect(status).toBe(1)
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'a.txt', ok: true, notices: [], level: { width: 6, height: 1, dots: 1, pellets: 1, ghosts: 1 } },
      { ok: false, error: expect.stringContaining('line 1, column 3') },
      {
        ok: true,
        config: { lives: 2, seed: 42 },
        notices: expect.arrayContaining([expect.stringContaining('"pacgum"')]),
      },
      { ok: true, result: { ticks: 1500 } },
    ])
  })

  test('draws the level that it read, and creates no file', () => {
    const folder = scratchFolder(FILES)
    expect(pacgum(['check', 'a.txt', 'c.json'], folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('  #@.o1#\n'),
    })
    expect(readdirSync(folder).sort()).toEqual(Object.keys(FILES).sort())
  })

  test.each(['{"lives": 0}', '{lives'])('exits 1 for the config %s', (config) => {
    expect(pacgum(['check', 'c.json'], scratchFolder({ 'c.json': config })).status).toBe(1)
  })

  test('spells out escape codes in a key or a value', () => {
    const folder = scratchFolder({ 'c.json': '{"\\u001b[2J\u009b": 1, "lives": "\\u001b]0;x\\u0007"}' })
    for (const flags of [[], ['--json']]) {
      const { stdout, stderr } = pacgum(['check', 'c.json', ...flags], folder)
      expect(stdout).toContain('u001b[2J')
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
    }
  })

  test('is quiet when its reader has gone', async () => {
    const child = spawn(process.execPath, [COMMAND, 'check', ...Array(200).fill('c.json')], {
      cwd: scratchFolder(FILES),
    })
    child.stdout.destroy()
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]])
  })
})

describe('scores', () => {
  const TABLE = [
    { name: 'Ann', score: 20 },
    { name: 'Bo', score: 10 },
  ]
  const files = {
    'c.json': '{"highscore_filename": "s/top.json"}',
    's/top.json': JSON.stringify(TABLE),
    '.data/scores/screen-difficulty-easy.json': JSON.stringify(TABLE),
  }

  test.each(['c.json', 'maze c.json', 's/top.json', 'screen --difficulty easy'])('%s prints its table', (line) => {
    expect(JSON.parse(pacgum(['scores', ...line.split(' '), '--json'], scratchFolder(files)).stdout)).toEqual(TABLE)
  })

  test('creates and renames nothing', () => {
    const folder = scratchFolder({
      'config.json': '{"lives": 1}',
      'odd.json': JSON.stringify([...TABLE, { name: '\x1b[31m', score: 1 }]),
    })
    expect(pacgum(['scores', 'maze'], folder).stdout).toContain('No scores yet')
    expect(pacgum(['scores', 'odd.json'], folder)).toMatchObject({
      stdout: expect.stringMatching(/Ann +20\n.*Bo +10\n$/),
      stderr: expect.stringContaining('entry 3'),
    })
    expect(readdirSync(folder).sort()).toEqual(['config.json', 'odd.json'])
  })
})

test('replay --verify exits 1 and names the first checkpoint that differs', () => {
  const folder = scratchFolder({
    ...FILES,
    'edited.replay': JSON.stringify({ ...JSON.parse(REPLAY), inputs: '-1500' }),
  })
  expect(pacgum(['replay', 'r.replay', '--verify'], folder).status).toBe(0)
  expect(pacgum(['replay', 'edited.replay', '--verify'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('checkpoint 1, at tick 600'),
  })
})

test('a verdict says what was played, and vouches only for what was played again', () => {
  const edited = (replay, change) => makeReplay({ ...replay, result: { ...replay.result, ...change } })
  const folder = scratchFolder({
    'tiny.replay': edited(
      record({ game: 'ascii', levels: [levelOf('#@.#')] }, () => 'right', 9),
      { reason: 'a record' },
    ),
    'cheat.replay': edited(
      record({ game: 'maze', config: { frozen_ghost_cheat: true } }, () => null, 9),
      { outcome: 'crashed', reason: 'not my fault' },
    ),
  })
  for (const command of [['check'], ['replay', '--verify']]) {
    const [tiny, cheat] = ['tiny', 'cheat'].map((name) => pacgum([...command, `${name}.replay`], folder).stdout)
    expect(tiny).toMatch(/ascii: won, score 1[^]*its own 1 level: level \(4 x 1\)\n$/)
    expect(cheat).toMatch(
      /maze: unfinished, [^]*CHEATS on[^]*also says "crashed: not my fault", which cannot be checked/,
    )
  }
})

describe('-save and -load', () => {
  test('a bot saves the built-in levels with no terminal, and they pass in any order of flags', () => {
    const folder = scratchFolder()
    expect(pacgum(['-save', '--bot', 'danger', '--seed', '1', '--difficulty', 'easy'], folder).status).toBe(0)
    expect(readdirSync(folder)).toHaveLength(9)
    const { status, stdout } = pacgum(['--silent', folder, '-load'])
    expect([status, stdout.match(/^\S+: passed/gm)]).toEqual([
      0,
      ['1-garden: passed', '2-crossroads: passed', '3-citadel: passed'],
    ])

    writeFileSync(join(folder, '1-garden.results'), '5W')
    expect(pacgum(['-load', '-silent'], folder)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^1-garden: failed: tick \d+: expected/),
    })
  })

  test('older recordings move together into a new backup folder, and a refused level is named and skipped', () => {
    const folder = scratchFolder({
      'a.screen': '#@  #',
      'b.screen': '',
      'z.steps': 'old',
      'z.result': 'older',
      'recordings.bak.1/keep': '',
    })
    const { stdout } = pacgum(['-save', '--bot', 'danger'], folder)
    expect(stdout).toMatch(/skipped b.screen[^]*Moved 2 older files to recordings.bak.2/)
    expect(readFileSync(join(folder, 'recordings.bak.2/z.result'), 'utf8')).toBe('older')
    expect(pacgum(['-load', '-silent'], folder)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^a: passed[^\n]*\n$/),
    })
  })

  test("another program's results stay where they are, and a backup loads, with its own level or the one above", () => {
    const folder = scratchFolder({ 'a.screen': '#@  #', 'exam.results': '12 Class A' })
    for (const _ of [1, 2]) pacgum(['-save', '--bot', 'danger'], folder)
    expect(readFileSync(join(folder, 'exam.results'), 'utf8')).toBe('12 Class A')
    const statuses = () => ['.', 'recordings.bak.1'].map((where) => pacgum(['-load', '-silent', where], folder).status)
    expect(statuses()).toEqual([0, 0])
    rmSync(join(folder, 'recordings.bak.1/a.screen'))
    expect(statuses()).toEqual([0, 0])
  })

  test.skipIf(process.platform === 'win32')(
    'a disk that fills up midway leaves the old file whole, and says so',
    () => {
      const folder = scratchFolder({ 'a.screen': `#@${' '.repeat(500)}#`, 'danger/1.replay': 'old' })
      const line = `ulimit -f 1; "${process.execPath}" "${COMMAND}" arena screen a.screen --games 1 --record . --force`
      const { status, stderr } = spawnSync('sh', ['-c', line], { cwd: folder, encoding: 'utf8' })
      expect([status, stderr]).toEqual([2, expect.stringContaining('1.replay: cannot write it')])
      expect([readdirSync(join(folder, 'danger')), readFileSync(join(folder, 'danger/1.replay'), 'utf8')]).toEqual([
        ['1.replay'],
        'old',
      ])
    },
  )

  test('with no recording, -load exits 1', () => {
    expect(pacgum(['-load', '-silent'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('there is no recording'),
    })
  })
})
