import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { arenaJson, LACKS_PYTHON, PYTHON } from './bots.ts'
import { pacgum, ROOT, scratchFolder } from './command.ts'

function blocksOf(page: string, language: string) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8')
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, block]) => block)
}

test('the first bot measures as the manual shows, even where `npm init -y` was run', () => {
  const [command, ...output] = blocksOf('for-bot-authors.md', 'console')[0].split('\n')
  const folder = scratchFolder({
    'bot.js': blocksOf('for-bot-authors.md', 'js')[0],
    'package.json': '{ "type": "commonjs" }',
  })
  const untimed = (text) => text.replace(/[\d.]+ ms/g, 'ms')
  expect(untimed(pacgum(command.split(' ').slice(2), folder).stdout)).toBe(untimed(output.join('\n')))
})

test.skipIf(LACKS_PYTHON)("the manual's other bots play", () => {
  const folder = scratchFolder({
    'tuned.js': blocksOf('reference/bots.md', 'js')[1],
    'bot.py': blocksOf('reference/protocol.md', 'python')[0],
  })
  const { status, json } = arenaJson(
    ['course', '--bot', 'tuned.js', '--bot-cmd', `${PYTHON} bot.py`, '--games', '2'],
    folder,
  )
  expect(status).toBe(0)
  expect(json).toMatchObject([{ bot: 'tuned.js', wins: 2 }, { wins: 0 }])
})

test("the manual's ghost bot steers", () => {
  const folder = scratchFolder({ 'ghosts.js': blocksOf('reference/bots.md', 'js')[0] })
  const { status, json } = arenaJson(
    ['berkeley', '--bot', 'random', '--ghost-bot', 'ghosts.js', '--games', '1'],
    folder,
  )
  expect(status).toBe(0)
  expect(json).toMatchObject({ ghostBot: 'ghosts.js', ghostOverall: { wins: 1 } })
})

test("the library page's snippets run", () => {
  const run = (code) =>
    execFileSync(process.execPath, ['--input-type=module', '-e', code], {
      cwd: ROOT,
      encoding: 'utf8',
      timeout: 60_000,
    })
  expect(blocksOf('reference/library.md', 'js').map(run)).toEqual([
    expect.stringMatching(/^\d+ \d+\n$/),
    expect.stringMatching(/^\d+\n$/),
    '7\nnull\n',
    expect.stringMatching(/^2 5 \d+\n$/),
    'true\n',
    '7,22,23 906752 9\n',
  ])
})

test("the Berkeley page's minimax prints what its comment says", () => {
  const [code] = blocksOf('reference/berkeley.md', 'js')
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: ROOT, encoding: 'utf8' })
  expect(code.split('// ').at(-1)).toBe(printed)
})

test('the example level reads with no notice', () => {
  const { stdout } = pacgum(
    ['check', 'tiny.txt', '--json'],
    scratchFolder({ 'tiny.txt': blocksOf('reference/levels.md', 'text')[0] }),
  )
  expect(JSON.parse(stdout)).toMatchObject([{ ok: true, notices: [], level: { ghosts: 4, pellets: 1 } }])
})

test('every link in the manual leads to a file, and to its heading', () => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
  const textOf = (page) => readFileSync(join(ROOT, page), 'utf8')
  const anchorsOf = (page) =>
    Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    Array.from(textOf(page).matchAll(/\]\(([^#:)]*)(?:#([^)]*))?\)/g)).flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page
      const leads = existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
      return leads ? [] : `${page}: ${link}`
    }),
  )
  expect(broken).toEqual([])
})
