import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { verifyReplay } from '../src/formats/replay/replay-verdict.ts'
import { always, arenaJson } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'

/** The first of a team's agents goes so far into the other half, and back. */
const raider = (steps) => `export default () => {
  let moves = 0
  return { move({ agent }) {
    const [out, back] = agent === 0 ? ['right', 'left'] : ['left', 'right']
    return agent > 1 ? 'stay' : moves++ < ${steps} ? out : back
  } }
}`
const FILES = {
  'lanes.lay': ['%%%%%%%%%%%%', '%3..%1.....%', '%%%%%%%%%%%%', '%.....2%..4%', '%%%%%%%%%%%%'].join('\n'),
  'class/two.js': raider(2),
  'class/one.js': raider(1),
  'class/twin.js': raider(1),
  'class/quits.js': always('north'),
}
const GAME = ['lanes.lay', '--moves', '24', '--games', '1']
const rowsOf = (json) =>
  json.map(({ rank, bot, wins, draws, games }) => [rank, /\w+(?=\.js)/.exec(bot)[0], wins, draws, games])

test('every pair plays from both sides, and teams are ranked by wins and draws', () => {
  const folder = scratchFolder(FILES)
  const { json } = arenaJson([...GAME, '--bot', 'class', '--record', 'out', '--report', 'site'], folder)
  expect(rowsOf(json)).toEqual([
    [1, 'two', 6, 0, 6],
    [2, 'one', 2, 2, 6],
    [2, 'twin', 2, 2, 6],
    [4, 'quits', 0, 0, 6],
  ])
  expect(json[1]).toMatchObject({ pointShare: 0.5, againstNext: { verdict: 'same' } })
  expect(json[1].against.map(({ meanScore }) => meanScore)).toEqual([-1, 0, 0])
  expect(json[0].results.filter(({ opponent }) => opponent.endsWith('one.js'))).toMatchObject([
    { team: 'red', outcome: 'won', score: 1 },
    { team: 'blue', outcome: 'won', score: 1 },
  ])
  for (const [pair, outcome] of Object.entries({ 'one/two': 'lost', 'one/twin': 'drawn', 'one/quits': 'won' })) {
    const replay = parseReplay(readFileSync(join(folder, 'out', pair, '1.replay'), 'utf8'))
    expect([replay.result.outcome, verifyReplay(replay).ok]).toEqual([outcome, true])
  }
  const table = /id="pairs".*?<\/section>/.exec(readFileSync(join(folder, 'site/index.html'), 'utf8'))[0]
  const games = Array.from(table.matchAll(/href="(watch[^"]+)"/g), ([, link]) => decodeURIComponent(link))
  expect(games.filter((link) => existsSync(join(folder, 'site', link)))).toHaveLength(12)
})

test("with --against, a team's results are those that it has alone", () => {
  const folder = scratchFolder({ ...FILES, 'staff.js': raider(1) })
  const play = (...bots) =>
    arenaJson([...GAME, ...bots, '--against', 'staff.js', '--against', 'random', '--secret', 's'], folder).json
  const whole = play('--bot', 'class')
  expect(whole.map(({ games }) => games)).toEqual([4, 4, 4, 4])
  expect(play('--bot', join('class', 'two.js')).results).toEqual(whole[0].results)
})

test('the summary has the cross-table, and the command that shows a game from its sides', () => {
  const { stdout } = pacgum(['arena', ...GAME, '--bot', 'class/one.js', '--bot', 'class/two.js'], scratchFolder(FILES))
  expect(stdout).toMatch(/Won +Drawn +Points.*\n +1 +2\/2 +0 +100.0%/)
  expect(stdout).toMatch(/ - +100.0% \(1\) +two\n0.0% \(-1\) +- +one/)
  expect(stdout).toContain('play capture lanes.lay --moves 24 --bot class/one.js --bot class/two.js --seed 1')
})

test.each([
  ['course --against random', '--against is for a game of two teams'],
  ['capture --bot danger', 'danger plays one Pac-Man, and no team: choose'],
  ['course --bot raid', 'raid is a team'],
  ['capture --moves 0', 'moves must be'],
])('arena %s is refused', (words, message) => {
  expect(pacgum(['arena', ...words.split(' ')])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
})

test('namesakes keep a replay from each side', () => {
  const folder = scratchFolder()
  pacgum(
    ['arena', 'capture', '--bot', 'random', '--against', 'random', '--moves', '4', '--games', '1', '--record', 'out'],
    folder,
  )
  const files = readdirSync(join(folder, 'out'), { recursive: true }).filter((name) => name.endsWith('.replay'))
  expect(new Set(files)).toEqual(
    new Set([join('random-2', 'random', '1.replay'), join('random', 'random-2', '1.replay')]),
  )
})
