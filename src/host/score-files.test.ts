import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'tsdown'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ROOT, scratchFolder } from '../../test/command.ts'
import { definitionOf } from '../games/catalogue.ts'
import { contentOfConfig } from './config-files.ts'
import { readContent } from './content.ts'
import { addScore, openScores, readScores } from './score-files.ts'

const read = (file) => readFileSync(file, 'utf8')

function sessionIn(files) {
  const folder = scratchFolder(files)
  process.chdir(folder)
  vi.stubEnv('PACGUM_DATA_DIR', join(folder, '.data'))
  onTestFinished(() => process.chdir(ROOT))
  return folder
}

/** Returns a function that runs code in a process of its own, with `addScore` in scope. */
async function savers(folder) {
  const outDir = join(folder, 'built')
  const deps = { alwaysBundle: /./, onlyBundle: false }
  await build({
    config: false,
    cwd: ROOT,
    entry: ['src/host/score-files.ts'],
    outDir,
    deps,
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    dts: false,
    logLevel: 'silent',
  })
  const prelude = `import { addScore } from '${pathToFileURL(join(outDir, 'score-files.mjs')).href}'; const table = { name: 'x', file: 'top.json' };`
  return (code) =>
    spawn(process.execPath, ['--input-type=module', '-e', prelude + code], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
}

test('a missing file is created empty, with its folders', async () => {
  sessionIn({})
  expect(await openScores({ name: 'maze', file: 'a/b/top.json' })).toMatchObject({ entries: [], notices: [] })
  expect(JSON.parse(read('a/b/top.json'))).toEqual([])
})

test('several processes saving at once keep every qualifying score', async () => {
  const run = await savers(sessionIn({}))
  const children = [0, 1, 2, 3, 4].map((id) =>
    run(`for (let n = 0; n < 20; n++) await addScore(table, { name: 'P${id}', score: n * 5 + ${id} })`),
  )
  expect((await Promise.all(children.map((child) => once(child, 'exit')))).map(([code]) => code)).toEqual([
    0, 0, 0, 0, 0,
  ])
  expect(JSON.parse(read('top.json')).map(({ score }) => score)).toEqual([99, 98, 97, 96, 95, 94, 93, 92, 91, 90])
})

test('writers that reach a table through a link share its lock, and its mode stays', async () => {
  const run = await savers(sessionIn({ 'top.json': '[]' }))
  chmodSync('top.json', 0o666)
  symlinkSync('top.json', 'link.json')
  const children = Array.from({ length: 10 }, (_, id) =>
    run(`await addScore({ name: 'x', file: '${id % 2 ? 'link' : 'top'}.json' }, { name: 'P', score: ${id + 1} })`),
  )
  await Promise.all(children.map((child) => once(child, 'exit')))
  expect(JSON.parse(read('top.json'))).toHaveLength(10)
  expect([statSync('top.json').mode & 0o777, lstatSync('link.json').isSymbolicLink()]).toEqual([0o666, true])
})

test('looking at a table changes no file, even a damaged or a missing one', () => {
  const corrupt = '[{"name": "Ann", "score": 7}, {"name": "B'
  sessionIn({ 'top.json': corrupt })
  expect(readScores({ name: 'maze', file: 'top.json' })).toMatchObject({
    entries: [{ name: 'Ann' }],
    notices: [expect.any(String)],
  })
  expect(readScores({ name: 'maze', file: 'none.json' }).entries).toEqual([])
  expect([readdirSync('.'), read('top.json')]).toEqual([['top.json'], corrupt])
})

test('a file that cannot be read is left alone, and so is a foreign default file', async () => {
  const list = '[{"id": 1}]'
  sessionIn({ 'top.json/inside': '', 'highscore.json': list })
  const { notices } = await addScore({ name: 'maze', file: 'top.json' }, { name: 'Ann', score: 1 })
  expect([read('highscore.json'), JSON.parse(read('.data/scores/maze.json')).length]).toEqual([list, 1])
  expect(notices).toEqual([expect.stringContaining('top.json is left alone')])
})

test.each([
  ['{"port": 8080, "level": "debug"}', false],
  ['{"seed": 1, "rate": 0.1}', false],
  ['{"width": 800, "height": 600}', false],
  ['{"lives": 5}', true],
  ['{"points_per_pacgum": "many", "theme": "dark", "volume": 3}', true],
])("%s in the working directory is taken for the maze game's config: %s", async (text, isTaken) => {
  sessionIn({ 'config.json': text })
  expect((await readContent(definitionOf('maze'))).config !== undefined).toBe(isTaken)
})

test.each(['scores\\high.json', 'data\\top.json', 'my\\new\\users.json', 'scores\\\\best.json'])(
  'the path "%s" is read as it was meant',
  (path) => {
    sessionIn({ 'config.json': `{"highscore_filename": "${path}"}` })
    expect(contentOfConfig('config.json').scoreFile.name).toBe(path.replace(/\\+/g, '/'))
  },
)

test('a process killed while saving leaves a whole file, and a lock that the next can take', async () => {
  const run = await savers(sessionIn({ 'top.json': '[{"name": "Old", "score": 5}]' }))
  // It dies with the new text written, just before that would replace the file.
  const killer = `import fs from 'node:fs'; fs.fsyncSync = () => process.kill(process.pid, 'SIGKILL')`
  vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${encodeURIComponent(killer).replaceAll("'", '%27')}`)
  await once(run(`await addScore(table, { name: 'Lost', score: 9 })`), 'exit')
  vi.unstubAllEnvs()
  expect([existsSync('top.json.lock'), JSON.parse(read('top.json'))]).toEqual([true, [{ name: 'Old', score: 5 }]])
  expect((await addScore({ name: 'x', file: 'top.json' }, { name: 'New', score: 1 })).entries).toHaveLength(2)
})

test('a corrupt file is kept as .bak, no earlier backup is overwritten, and its valid entries stay', async () => {
  const corrupt = '[{"name": "Ann", "score": 7}, {"name": "B'
  sessionIn({ 'top.json': corrupt, 'top.json.bak': 'first', 'top.json.bak.1': 'second' })
  const { entries, notices } = await openScores({ name: 'maze', file: 'top.json' })
  expect([entries, JSON.parse(read('top.json'))]).toEqual(Array(2).fill([{ name: 'Ann', score: 7 }]))
  expect(notices).toEqual([expect.stringContaining('kept as top.json.bak.2')])
  expect(['', '.1', '.2'].map((number) => read(`top.json.bak${number}`))).toEqual(['first', 'second', corrupt])
})

test("another program's file is left alone, and scores go to the default file", async () => {
  const manifest = '{"name": "mine", "version": "1.0.0"}'
  sessionIn({ 'package.json': manifest })
  const { notices } = await addScore({ name: 'maze', file: 'package.json' }, { name: 'Ann', score: 1 })
  expect([read('package.json'), JSON.parse(read('highscore.json')).length]).toEqual([manifest, 1])
  expect(notices).toEqual([expect.stringContaining('package.json is left alone')])
})

test.each(['parent', 'absolute', 'link', 'itself'])(
  'a highscore_filename that leads out (%s) is not touched',
  async (kind) => {
    const outside = scratchFolder()
    const paths = {
      parent: '../escaped.json',
      absolute: join(outside, 'a.json'),
      link: 'door/a.json',
      itself: './sub/../config.json',
    }
    const config = JSON.stringify({ highscore_filename: paths[kind] })
    sessionIn({ 'config.json': config })
    symlinkSync(outside, 'door', 'junction')
    const { scoreFile, notices } = contentOfConfig('config.json')
    await addScore({ name: 'maze', file: scoreFile.path }, { name: 'Ann', score: 1 })
    expect([scoreFile.name, readdirSync(outside), existsSync('../escaped.json'), read('config.json')]).toEqual([
      'highscore.json',
      [],
      false,
      config,
    ])
    expect(notices[0]).toContain('highscore_filename must be')
  },
)

test('a table that cannot be written is still shown, and saving to it says why it failed', async () => {
  sessionIn({ blocked: 'a file where a folder should be' })
  const table = { name: 'maze', file: 'blocked/top.json' }
  expect(await openScores(table)).toEqual({ entries: [], notices: [expect.stringContaining('cannot write it')] })
  await expect(addScore(table, { name: 'Ann', score: 1 })).rejects.toThrow('blocked/top.json: cannot write it')
})
