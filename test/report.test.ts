import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { verifyReplay } from '../src/formats/replay/replay-verdict.ts'
import { always } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'
import { handoutIn, unpacked } from './reports.ts'

test('a report is whole, holds no path of this machine, and replaces only an earlier one', () => {
  const folder = scratchFolder({
    'trap.txt': '#@.1.#',
    'class/=ann.js': always('right'),
    'class/bo.js': `export default () => ({ move() {
      console.log('<i>', import.meta.url, process.cwd())
      throw new Error(import.meta.filename + ';=1')
    } })`,
    'class/late.md': '',
    'site/CNAME': 'mine',
  })
  const site = join(folder, 'site')
  const read = (file) => readFileSync(join(site, file), 'utf8')
  const arena = (bot, ...flags) =>
    pacgum(
      ['arena', 'ascii', join(folder, 'trap.txt'), '--bot', bot, '--games', '2', '--report', 'site', ...flags],
      folder,
    )
  expect(arena(join(folder, 'class'))).toMatchObject({ status: 1, stderr: expect.not.stringContaining('<i>') })

  const pages = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(html|csv)$/.test(file))
  expect(pages.filter((file) => unpacked(read(file)).includes(folder))).toEqual([])
  const links = pages.flatMap((file) =>
    Array.from(read(file).matchAll(/(?:href|src)="(?!data:)([^"?]+)/g), ([, link]) =>
      join(site, dirname(file), decodeURIComponent(link)),
    ),
  )
  expect(links.filter((link) => !existsSync(link))).toEqual([])
  expect(read('index.html')).toContain('late.md')
  expect(read('entrants/ann.html')).toContain('2 deaths on trap')
  expect(read('entrants/ann.html')).toMatch(/Why it was caught.*Hunter .*no way out.*ann-1\.html\?review=\d/)
  expect(read('entrants/bo.html')).toContain('&lt;i> bo.js .<')
  expect(read('results.csv')).toMatch(/\n'=ann,1,lost,[^]*\nbo,1,crashed,.*"Error: bo.js;'=1 /)
  const handout = handoutIn(read('watch/ann-1.html'))
  expect(verifyReplay(parseReplay(handout.replay.text))).toMatchObject({ ok: true, result: { outcome: 'lost' } })

  const own = ['entrants/marks.html', 'entrants/random.html', 'watch/rules.html', 'watch/random-1.html']
  for (const file of own) writeFileSync(join(site, file), 'mine')
  expect(arena('random')).toMatchObject({ status: 2, stderr: expect.stringContaining('add --force') })
  expect(arena('random', '--force').status).toBe(0)
  expect(readdirSync(join(site, 'entrants'))).toEqual(['marks.html', 'random-2.html', 'random.html', 'report.css'])
  expect(own.map(read)).toEqual(own.map(() => 'mine'))
  expect([existsSync(join(site, 'watch/ann-1.html')), read('CNAME')]).toEqual([false, 'mine'])
})

test("a team's game keeps all its thoughts, in a page of a fraction of their size", () => {
  const folder = scratchFolder()
  const teams = ['--bot', 'raid', '--bot', 'random', '--moves', '400', '--games', '1']
  pacgum(['arena', 'capture', ...teams, '--report', 'site', '--record', 'out'], folder)
  const [page, replay] = ['site/watch/raid~random-1.html', 'out/raid/random/1.replay'].map((file) =>
    readFileSync(join(folder, file), 'utf8'),
  )
  expect(JSON.parse(handoutIn(page).replay.text)).toEqual(JSON.parse(replay))
  expect(page.length).toBeLessThan(replay.length / 3)
})
