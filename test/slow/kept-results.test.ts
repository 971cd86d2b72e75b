import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { ResultsFolder } from '../../src/host/arena/kept/results-folder.ts'
import { arenaJson, pacgumUntil } from '../bots.ts'
import { pacgum, scratchFolder } from '../command.ts'

/** It says so whenever it plays a game. */
const wanderer = (name) => `export default () => {
  console.log('${name} plays')
  return { move: () => ['left', 'up', 'right', 'down'][Math.floor(Math.random() * 4)] }
}`
const RUN = ['ascii', '--bot', 'class', '--games', '3', '--max-ticks', '30', '--results', 'kept']
const newClass = () => scratchFolder({ 'class/ann.js': wanderer('ann'), 'class/bo.js': wanderer('bo') })

function play(folder, ...flags) {
  const { json, stderr } = arenaJson([...RUN, ...flags], folder)
  const byName = Object.fromEntries(json.map((entry) => [/\w+(?=\.js)/.exec(entry.bot)[0], entry]))
  return { json, byName, players: (stderr.match(/\w+(?= plays)/g) ?? []).toSorted().join(' ') }
}

test('only a late or changed bot plays, and other limits are another game', () => {
  const folder = newClass()
  const first = play(folder, '--seed', 'random')
  expect(first.players).toBe('ann ann ann bo bo bo')
  expect(play(folder, '--seed', 'random')).toEqual({ ...first, players: '' })
  writeFileSync(join(folder, 'class/bo.js'), wanderer('new'))
  writeFileSync(join(folder, 'class/cy.js'), wanderer('cy'))
  const later = play(folder, '--seed', 'random')
  expect([later.players, later.byName.cy.secret]).toEqual(['cy cy cy new new new', first.json[0].secret])
  expect(play(folder, '--seed', 'random', '--games', '1', '--move-timeout', '9000').players).toBe('ann cy new')
})

test("a game is played again if its opponent's files or its last tick are other ones", () => {
  const folder = scratchFolder({ 'staff/bot.js': wanderer('old') })
  const run = ['arena', 'capture', '--bot', 'random', '--against', 'staff', '--games', '1', '--results', 'kept']
  const playersOf = (ticks) => pacgum([...run, '--max-ticks', ticks], folder).stderr.match(/\w+(?= plays)/g)
  playersOf('8')
  writeFileSync(join(folder, 'staff/bot.js'), wanderer('new'))
  expect(['8', '8', '9'].map(playersOf)).toEqual([['new', 'new'], null, ['new', 'new']])
})

test('work that is changed after a report gets new dice, and kept games still have their pages and replays', () => {
  const folder = newClass()
  const { secret } = play(folder).json[0]
  play(folder, '--report', 'site', '--record', 'out')
  expect(readFileSync(join(folder, 'site/entrants/ann.html'), 'utf8')).toContain('ann plays')
  expect(pacgum(['replay', 'out/ann/3.replay', '--verify'], folder).status).toBe(0)
  writeFileSync(join(folder, 'class/bo.js'), wanderer('new'))
  const { byName, players } = play(folder)
  expect([players, byName.ann.secret]).toEqual(['new new new', secret])
  expect(byName.bo.secret).toMatch(/^[\da-f]{32}$/)
  expect(byName.bo.secret).not.toBe(secret)
})

test('a bot that was there before a report keeps its dice, though the report left it out', () => {
  const folder = newClass()
  const run = (bot, ...flags) => pacgum(['arena', ...RUN.with(2, bot), '--secret', 's', ...flags], folder).stderr
  run('class/bo.js')
  run('class/ann.js', '--record', 'out')
  expect(run('class/bo.js')).toContain('Playing 0 of 3 games')
})

test('a killed run goes on where it was, and what is cut short or edited is played again', async () => {
  const stuck = "import fs from 'node:fs'\nif (fs.existsSync('..' + '/stop')) { console.log('stuck'); for (;;); }"
  const folder = scratchFolder({ 'ann/bot.js': wanderer('ann'), 'bo/bot.js': `${stuck}\n${wanderer('bo')}`, stop: '' })
  const run = ['arena', 'ascii', '--bot', 'ann', '--bot', 'bo', '--games', '2', '--jobs', '1', '--results', 'kept']
  await pacgumUntil(run, folder, /stuck/, 'SIGKILL')
  rmSync(join(folder, 'stop'))
  expect(pacgum(run, folder).stderr).toContain('Playing 3 of 4 games')
  const indexes = readdirSync(join(folder, 'kept/games')).filter((name) => name.endsWith('.index'))
  const [one, three] = indexes
    .map((name) => join(folder, 'kept/games', name))
    .toSorted((a, b) => readFileSync(a).length - readFileSync(b).length)
  writeFileSync(one, readFileSync(one, 'utf8').replace('"score":', '"score":9'))
  truncateSync(three, readFileSync(three).length - 5)
  expect(pacgum(run, folder).stderr).toContain('Playing 2 of 4 games')
})

test('damage that would change the dice is refused, and a damaged game says how to go on', () => {
  const folder = newClass()
  const first = play(folder, '--games', '1', '--record', 'out', '--jobs', '1').json
  const again = () => pacgum(['arena', ...RUN, '--games', '1', '--record', 'out', '--force'], folder)
  const pathOf = (under, pattern) =>
    join(
      folder,
      under,
      readdirSync(join(folder, under)).find((name) => pattern.test(name)),
    )
  for (const file of [/^secret/, /^published/, /^round/, /\.json$/].map((pattern) => pathOf('kept', pattern))) {
    const whole = readFileSync(file)
    writeFileSync(file, whole.subarray(0, -4))
    expect(again()).toMatchObject({ status: 2, stderr: expect.stringContaining(`${basename(file)}: it is cut short`) })
    writeFileSync(file, whole)
  }
  const games = pathOf('kept/games', /^[^.]*$/)
  writeFileSync(games, readFileSync(games).fill(1, 20, 30))
  expect(again().stderr).toContain(`${basename(games)}: a kept game in it is damaged: remove this file`)
  rmSync(games)
  expect(play(folder, '--games', '1').json.map(({ results }) => results)).toEqual(first.map(({ results }) => results))
})

test('no other user of the disk can read the dice', () => {
  const results = new ResultsFolder(join(scratchFolder({}), 'kept'))
  results.remember('secret', () => 'ours')
  const openTo = readdirSync(results.path).map((name) => statSync(join(results.path, name)).mode & 0o077)
  expect(openTo).toEqual([0, 0, 0])
})

test('an index is read whatever its size', () => {
  const path = join(scratchFolder(), 'kept')
  const writer = new ResultsFolder(path)
  for (const key of 'abc') writer.add({ key, rows: ['#'.repeat(6e6)] })
  truncateSync(join(path, 'games', readdirSync(join(path, 'games'))[0]), 2 ** 32)
  expect([...new ResultsFolder(path).read().walls.keys()]).toEqual(['a', 'b', 'c'])
})

test("a failure to start is tried again, since the machine may be to blame, but a bot's own kill is kept", () => {
  const needy = "import fs from 'node:fs'\nfs.readFileSync('..' + '/installed')"
  const quitter =
    "export default () => ({ move: ({ view }) => (view.tick < 3 ? 'up' : process.kill(process.pid, 'SIGKILL')) })"
  const folder = scratchFolder({ 'ann/bot.js': `${needy}\n${wanderer('ann')}`, 'bo/bot.js': quitter })
  const run = ['arena', 'ascii', '--bot', 'ann', '--bot', 'bo', '--games', '1', '--results', 'kept']
  pacgum(run, folder)
  writeFileSync(join(folder, 'installed'), '')
  expect(pacgum(run, folder).stderr).toMatch(/Playing 1 of 2 games[^]*ann plays/)
  expect(pacgum(run, folder).stderr).toContain('Playing 0 of 2 games')
})

test('an entrant that is too large is a row, and stops no other', () => {
  const folder = newClass()
  writeFileSync(join(folder, 'class/cy.js'), '')
  truncateSync(join(folder, 'class/cy.js'), 2 ** 31 + 1)
  const { players, byName } = play(folder, '--games', '1')
  expect([players, byName.cy.results[0].reason]).toEqual(['ann bo', expect.stringContaining('limit of 2 GB')])
})

test("a named file's helpers and data are its own, and other things beside it are not", () => {
  const folder = scratchFolder({
    'bot.js': `import './helper.js'\n${wanderer('ann')}`,
    'helper.js': '',
    'weights.bin': '',
  })
  const replaysAfter = (file) => {
    writeFileSync(join(folder, file), '// changed')
    return pacgum(['arena', 'ascii', '--bot', 'bot.js', '--games', '1', '--results', 'kept'], folder).stderr.includes(
      'plays',
    )
  }
  expect(['notes.md', 'other.js', 'helper.js', 'weights.bin'].map(replaysAfter)).toEqual([true, false, true, true])
})

test.each(['ann', 'ann/bot.js'])(
  'what %s names above its folder, or by a name that it puts together, is its own',
  (bot) => {
    const folder = scratchFolder({
      'ann/bot.js': `import '../lib/maze.js'\nconst nameOf = (n) => 'w' + n + '.json'\n${wanderer('ann')}`,
      'lib/maze.js': "import './walls.js'",
      'lib/walls.js': '',
    })
    const replaysAfter = (file) => {
      writeFileSync(join(folder, file), '// changed')
      return pacgum(['arena', 'ascii', '--bot', bot, '--games', '1', '--results', 'kept'], folder).stderr.includes(
        'plays',
      )
    }
    const changed = ['notes.md', 'lib/other.js', 'lib/walls.js', 'ann/w1.json']
    expect(changed.map(replaysAfter)).toEqual([true, false, true, true])
  },
)

test('shards play each game once between them, and give the results of one run', () => {
  const folder = newClass()
  const counts = ['1/2', '2/2'].map((shard) =>
    Number(/Playing (\d)/.exec(pacgum(['arena', ...RUN, '--secret', 's', '--shard', shard], folder).stderr)?.[1] ?? 6),
  )
  const joined = play(folder, '--secret', 's')
  expect([counts[0] + counts[1], joined.players]).toEqual([6, ''])
  const whole = play(folder, '--secret', 's', '--results', 'other')
  expect(joined.json.map(({ results }) => results)).toEqual(whole.json.map(({ results }) => results))
})

test.each([
  ['--shard 1/2', 'needs --results'],
  ['--results kept --shard 3/2', '--shard must be I/N'],
  ['--results kept --on pbs', '--on must be slurm'],
  ['--results kept --keep-state', 'does not go with --keep-state'],
  ['--results mine', 'holds other files'],
  ['--results later', 'a later Pacgum wrote these results'],
  ['--anonymous', 'add --report'],
])('arena %s is refused', (flags, message) => {
  const folder = scratchFolder({ 'mine/notes.txt': '', 'later/pacgum-results.json': '{ "version": 2 }' })
  expect(pacgum(['arena', ...flags.split(' ')], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(join(folder, 'kept'))).toBe(false)
})
