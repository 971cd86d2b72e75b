import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseFragment } from '../src/formats/level/level-link.ts'
import { COMMAND, pacgum, scratchFolder } from './command.ts'

const LEVEL = { 'levels/mine.lay': '%%%%%\n%P.G%\n%%%%%\n' }

test('--link prints a link to the site that is named, and a cut-off one is refused', async () => {
  const { stdout } = pacgum(
    ['edit', 'levels/mine.lay', '--link', '--site', 'https://example.org/p/'],
    scratchFolder(LEVEL),
  )
  expect(stdout).toMatch(/^https:\/\/example\.org\/p\/#level=1\.[\w-]+\n$/)
  expect(await parseFragment(stdout)).toMatchObject([
    { name: 'mine', game: 'berkeley', rows: ['#####', '#@.1#', '#####'] },
  ])
  expect(pacgum(['edit', stdout.slice(0, -9)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut short'),
  })
})

test('an export holds its files but not their paths, and a later export replaces it', () => {
  const folder = scratchFolder(LEVEL)
  const exported = (...files) => {
    expect(pacgum(['web', ...files, '--export', 'site'], folder).status).toBe(0)
    return readFileSync(join(folder, 'site/index.html'), 'utf8')
  }
  const page = exported(join(folder, 'levels/mine.lay'))
  expect([page.includes('"mine"'), page.includes(folder), page.includes('levels/')]).toEqual([true, false, false])
  expect(exported()).not.toContain('"mine"')
})

test('the editor is no part of what the terminal loads at its start', () => {
  expect(readFileSync(COMMAND, 'utf8')).not.toContain('Make a maze')
})

test('--link moves a link to another site, with its options', () => {
  const link = pacgum(['edit', 'levels/mine.lay', '--link'], scratchFolder(LEVEL)).stdout.replace('#', '?seed=4#')
  const { stdout } = pacgum(['edit', link.trim(), '--link', '--site', 'https://example.org/p/'])
  expect(stdout).toBe(link.replace('http://127.0.0.1:1980/', 'https://example.org/p/'))
})

test("a file's options reach its link, its export, its copy and the arena, unless a flag says otherwise", () => {
  const folder = scratchFolder({ 'a.txt': 'game: course\noptions: scenario=0\n\n#####\n#P.G#\n#####\n' })
  const run = (...words) => pacgum(words, folder).stdout
  expect(run('edit', 'a.txt', '--link')).toContain('/?scenario=0#level=')
  expect(run('check', 'a.txt')).toMatch(/opens course scenario=0\n.*0 in play/)
  run('web', 'a.txt', '--export', 'site')
  expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).toContain('"options":{"scenario":0}')
  run('edit', 'a.txt', '--write', 'b.txt')
  const played = (...flags) => run('arena', 'b.txt', '--bot', 'danger', '--games', '1', ...flags)
  expect([played(), played('--scenario', '1')]).toEqual([0, 1].map((it) => expect.stringContaining(`scenario ${it}`)))
})

test("a suite plays every file with the first one's options, as its title says", () => {
  const level = (scenario) => `game: course\noptions: scenario=${scenario}\n\n#####\n#P.G#\n#####\n`
  const folder = scratchFolder({ 'a.txt': level(0), 'b.txt': level(2) })
  pacgum(['arena', 'a.txt', 'b.txt', '--suite', '--bot', 'danger', '--games', '1', '--record', 'out'], folder)
  const replays = readdirSync(join(folder, 'out'), { recursive: true }).filter((name) => name.endsWith('.replay'))
  const scenarioOf = (name) => JSON.parse(readFileSync(join(folder, 'out', name), 'utf8')).options.scenario
  expect(replays.map(scenarioOf)).toEqual([0, 0])
})
