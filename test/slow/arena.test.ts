import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { botSeedOf } from '../../src/bots/bot.ts'
import { listFolder } from '../../src/host/files.ts'
import { always, arenaJson, LACKS_PYTHON, PYTHON, pacgumUntil } from '../bots.ts'
import { pacgum, ROOT, scratchFolder } from '../command.ts'

const EXAMPLES = join(ROOT, 'examples/bots')

test('the JSON holds the tally and every game, in the order of the seeds', () => {
  const { status, json } = arenaJson(['course', '--scenario', '2', '--games', '4', '--seed', '4294967294'])
  expect(status).toBe(0)
  expect(json).toMatchObject({
    bot: 'danger',
    game: 'course',
    levels: ['campus'],
    options: { scenario: 2, wrap: true },
    games: 4,
    wins: 4,
  })
  expect(json.moveTime.mostMs).toBeGreaterThan(json.moveTime.meanMs)
  expect(json.winRateInterval).toEqual([expect.closeTo(0.51, 2), 1])
  expect(json.results.map(({ seed }) => seed)).toEqual([4294967294, 4294967295, 0, 1])
  expect(Object.keys(json.results[0])).toEqual(['seed', 'outcome', 'score', 'level', 'ticks', 'deaths'])
  expect(json.meanScore).toBe(json.results.reduce((sum, { score }) => sum + score, 0) / 4)
})

test('results depend neither on the jobs, nor on how the seeds are split, nor on being recorded', {
  skip: LACKS_PYTHON,
}, () => {
  const folder = scratchFolder({
    'class/dice.js': `import { MOVES } from 'pacgum'
      const visits = new Map()
      export default () => ({
        move({ view: { pacman: { x, y } } }) {
          visits.set(x * 99 + y, (visits.get(x * 99 + y) ?? 0) + 1)
          return MOVES[(visits.get(x * 99 + y) + Math.floor(Math.random() * 2)) % 4]
        },
        thoughts: () => ({ mode: Math.random() }),
      })`,
    'class/dice.py': `import json, random
while True:
    message = json.loads(input())
    if message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "move": random.choice(list({"up", "left", "down", "right"}))}))`,
  })
  const resultsOf = (...args: string[]) => {
    const { json, stderr } = arenaJson(['ascii', '--bot', 'danger', '--bot', 'class', '--secret', 's', ...args], folder)
    expect(stderr).toBe('')
    return json.toSorted((a, b) => a.bot.localeCompare(b.bot)).map(({ results }) => results)
  }
  const whole = resultsOf('--games', '6', '--jobs', '1')
  expect(resultsOf('--games', '6', '--jobs', '3', '--record', 'out')).toEqual(whole)
  expect(resultsOf('--games', '2', '--seed', '5')).toEqual(whole.map((results) => results.slice(4)))
})

test('with --keep-state a bot plays all its games in one process, in order, whatever the jobs', () => {
  const learner =
    "let games = 0\nexport default () => { let waits = games++; return { move: () => waits-- > 0 ? 'stay' : 'right' } }"
  const folder = scratchFolder({ 'line.txt': '#@.#', 'bot.js': learner })
  const args = ['course', 'line.txt', '--bot', 'bot.js', '--games', '4', '--jobs', '3', '--keep-state']
  expect(arenaJson(args, folder).json.results.map(({ ticks }) => ticks)).toEqual([1, 2, 3, 4])
})

test('a suite has a result for each level, which is what that level gives alone', () => {
  const folder = scratchFolder({ 'east.txt': '#@..#', 'west.txt': '#..@#', 'bot.js': always('right') })
  const args = ['course', 'east.txt', 'west.txt', '--suite', '--bot', 'bot.js', '--games', '2', '--max-ticks', '9']
  const { json } = arenaJson([...args, '--record', 'out'], folder)
  expect(json).toMatchObject({ games: 4, wins: 2, levels: ['east', 'west'] })
  expect(json.suite).toMatchObject([
    { levelName: 'east', wins: 2 },
    { levelName: 'west', wins: 0 },
  ])
  expect(json.results[3]).toMatchObject({ seed: 2, levelName: 'west', level: 1, outcome: 'unfinished' })
  expect(readdirSync(join(folder, 'out/bot/west'))).toEqual(['1.replay', '2.replay'])
  expect(pacgum(['arena', ...args], folder).stdout).toMatch(/0\/2 .* west\n[^]*pacgum play course west.txt --bot/)
})

test("with no files, a suite is the game's own levels", () => {
  const { json } = arenaJson(['screen', '--suite', '--level', '2', '--difficulty', 'easy', '--games', '1'])
  expect(json.results).toMatchObject([
    { outcome: 'won', level: 2 },
    { outcome: 'won', level: 3 },
  ])
})

test('the summary names the worst game and the command that shows it', () => {
  const folder = scratchFolder({ 'my level.txt': '@..1\n' })
  const { stdout, status } = pacgum(
    ['arena', 'course', 'my level.txt', '--no-wrap', '--games', '1', '--seed', '8'],
    folder,
  )
  expect(status).toBe(0)
  expect(stdout).toContain('danger on course, level my level')
  expect(stdout).toContain('100.0%, 1 of 1 (95% interval 20.7% to 100.0%)')
  expect(stdout).toContain('pacgum play course "my level.txt" --no-wrap --bot danger --seed 8')
})

test('a folder of bots is ranked, and one that fails spoils nothing for the others', () => {
  const folder = scratchFolder({
    'class/ann.js': 'export default () => ({ move() { throw new Error("a, \\"b\\"") } })',
    'class/bo.mjs': readFileSync(join(EXAMPLES, 'greedy.js'), 'utf8'),
    'class/notes.txt': '',
  })
  const args = ['course', '--scenario', '0', '--bot', 'class', '--games', '2', '--secret', 'none']
  const { status, json, stderr } = arenaJson(args, folder)
  expect(status).toBe(1)
  expect(stderr).toContain('notes.txt: not a .js')
  expect(json).toMatchObject([
    { bot: join('class', 'bo.mjs'), rank: 1, wins: 2, againstNext: { onlyWins: [2, 0], winsP: 0.5 } },
    { bot: join('class', 'ann.js'), rank: 2, wins: 0 },
  ])
  expect(pacgum(['arena', ...args], folder).stdout).toMatch(/1 +2\/2 +100.0%.*bo\.mjs\n +2 +0\/2.* 2 +- +class.ann\.js/)
  const rows = pacgum(['arena', ...args, '--csv'], folder)
    .stdout.trimEnd()
    .split('\n')
  expect(rows).toHaveLength(5)
  expect(rows[0]).toBe('bot,seed,outcome,score,level,ticks,deaths,reason')
  expect(rows[4]).toBe(`${join('class', 'ann.js')},2,crashed,0,1,0,0,"Error: a, ""b"" (ann.js, line 1)"`)
})

test('a folder of one bot is still a list', () => {
  const folder = scratchFolder({ 'class/ann.js': always('left') })
  expect(arenaJson(['ascii', '--bot', 'class', '--games', '1'], folder).json).toHaveLength(1)
})

test('a bot that stands still is unfinished, which is no failure', () => {
  const folder = scratchFolder({ 'still.js': always('stay') })
  const args = ['course', '--scenario', '0', '--bot', 'still.js', '--games', '2']
  const { status, json } = arenaJson(args, folder)
  expect(status).toBe(0)
  expect(json.results).toMatchObject(Array(2).fill({ outcome: 'unfinished', ticks: 3000 }))
  expect(arenaJson([...args, '--max-ticks', '4000'], folder).json.results[1].ticks).toBe(4000)
})

test('--stop-after counts levels from the first one played', () => {
  const { json } = arenaJson(['screen', '--difficulty', 'easy', '--level', '2', '--stop-after', '1', '--games', '1'])
  expect(json.results).toMatchObject([{ outcome: 'won', level: 2 }])
})

test('recorded games verify, and are replaced only with --force', () => {
  const folder = scratchFolder({
    'danger.js': 'export default () => ({ move: ({ view }) => view.tick > 400 ? 0 : "left" })',
  })
  const args = ['arena', 'arcade', '--bot', 'danger', '--bot', 'danger.js', '--stop-after', '1', '--record', 'out']
  expect(pacgum([...args, '--games', '2'], folder).stdout).toContain('pacgum replay out')
  expect(listFolder(join(folder, 'out'))).toEqual(['danger', 'danger-2'])
  for (const [file, outcome] of [
    ['danger/2.replay', 'won'],
    ['danger-2/1.replay', 'invalid'],
  ]) {
    const verdict = JSON.parse(pacgum(['replay', join('out', file), '--json'], folder).stdout)
    expect(verdict).toMatchObject({ ok: true, unchecked: { outcome } })
  }
  const again = [...args, '--games', '1', '--seed', '2']
  expect(pacgum(again, folder)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('2.replay') })
  expect(pacgum([...again, '--force'], folder).stdout).toContain('2 bots')
})

test("--force removes all of an earlier run's replays, and no other file", () => {
  const own = ['out/best/2.replay', 'out/2.replay', 'out/random/notes.txt', 'out/random/good.replay']
  const folder = scratchFolder(Object.fromEntries(own.map((file) => [file, 'mine'])))
  const record = (...args) => pacgum(['arena', 'ascii', '--record', 'out', '--bot', 'random', ...args], folder)
  record('--bot', 'danger', '--games', '3')
  expect(record('--games', '1', '--force').status).toBe(0)
  const left = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\w\.|danger/.test(file))
  expect(left.toSorted()).toEqual([...own, 'out/random/1.replay'].map((file) => join(file)).toSorted())
})

test("a class's dice are secret, the results name the secret, and it repeats the run", () => {
  const spy = `export default ({ seed }) => {
    console.log(JSON.stringify([seed, process.env, process.argv]))
    return { move: ({ view }) => ['left', 'up', 'right', 'down'][view.tick >> 2 & 3] }
  }`
  const folder = scratchFolder({ 'class/ann.js': spy })
  const play = (...args) => arenaJson(['ascii', '--bot', 'class', '--bot', 'random', '--games', '4', ...args], folder)
  const resultsOf = ({ json }) => json.map(({ results }) => results)
  const first = play('--record', 'out')
  const { secret } = first.json[0]
  expect(secret).toMatch(/^[\da-f]{32}$/)
  expect(first.stderr).not.toMatch(new RegExp(`${secret}|${botSeedOf({ seed: 1 })}`))
  expect(resultsOf(play('--secret', secret))).toEqual(resultsOf(first))
  expect(resultsOf(play())).not.toEqual(resultsOf(first))
  expect(pacgum(['replay', 'out/ann/1.replay', '--verify'], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`secret ${secret}`),
  })
  const open = play('--secret', 'none').json.find(({ bot }) => bot === 'random')
  expect(open.results).toEqual(arenaJson(['ascii', '--bot', 'random', '--games', '4']).json.results)
})

test('a replay that cannot be written stops the arena, and the results so far are kept', () => {
  const folder = scratchFolder({ 'out/random/2.replay/in the way': '' })
  const { status, stderr, json } = arenaJson(
    ['ascii', '--bot', 'random', '--jobs', '1', '--record', 'out', '--force'],
    folder,
  )
  expect(status).toBe(2)
  expect(stderr).toContain('2.replay: cannot write it')
  expect(json).toMatchObject({ games: 2, interrupted: true })
})

test.skipIf(process.platform === 'win32')(
  'Ctrl-C ranks on the seeds that all have finished, even if a bot is stuck',
  async () => {
    const folder = scratchFolder({
      'bot.js': `export default ({ seed }) => {
      if (seed === ${botSeedOf({ seed: 6 })}) { console.log('stuck'); for (;;); }
      return { move: () => 'right' }
    }`,
    })
    const args = [
      'arena',
      'ascii',
      '--bot',
      'bot.js',
      '--bot',
      'danger',
      '--jobs',
      '1',
      '--move-timeout',
      '0',
      '--json',
    ]
    const { status, stdout, stderr } = await pacgumUntil(args, folder, /stuck/, 'SIGINT')
    expect(status).toBe(130)
    expect(stderr).toContain('the first 5 seeds that every bot had finished')
    expect(JSON.parse(stdout)).toMatchObject([
      { bot: 'danger', rank: 1, games: 5, interrupted: true },
      { bot: 'bot.js', rank: 2, games: 5, interrupted: true },
    ])
  },
)

test.each([
  [['--games', '0'], '--games must be'],
  [['--jobs', 'many'], '--jobs must be'],
  [['ascii', '--stop-after', '2'], '--stop-after must be'],
  [['--move-timeout', '-1'], '--move-timeout must be'],
  [['--danger-map', 'max'], 'min, sum, product'],
  [['--bot', 'toString'], 'there is no bot called'],
  [['--bot', 'missing.js'], 'missing.js: no such file'],
  [['--bot', 'notes.md'], 'needs a folder with a pacgum.json'],
  [['--bot', '.'], 'holds no bot'],
  [['course', '--suite'], 'needs several levels'],
  [['--start-timeout', 'soon'], '--start-timeout must be'],
  [['--report', '.', '--force'], 'index.html: this is in the way'],
  [['--secret', ' '], 'a secret must be'],
  [['--bot-cmd', ' '], 'needs a command'],
  [['--json', '--csv'], 'cannot be used with'],
  [['--record', 'notes.md'], 'cannot make the folder'],
])('arena %j is refused in a line', (args, message) => {
  const { status, stdout, stderr } = pacgum(['arena', ...args], scratchFolder({ 'notes.md': '', 'index.html': '' }))
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)])
})

test.each(['course', 'ascii', 'arcade', 'screen', 'maze'])(
  'the examples play %s better than chance',
  { skip: LACKS_PYTHON },
  (game) => {
    const python = `${PYTHON} "${join(EXAMPLES, 'greedy.py')}"`
    const bots = ['--bot', join(EXAMPLES, 'greedy.js'), '--bot', join(EXAMPLES, 'lookahead.js'), '--bot-cmd', python]
    const { status, json } = arenaJson([
      game,
      ...bots,
      '--bot',
      'random',
      '--games',
      '2',
      '--stop-after',
      '1',
      '--jobs',
      '1',
    ])
    expect(status).toBe(0)
    expect(json.at(-1)).toMatchObject({ bot: 'random', rank: 4 })
  },
)
