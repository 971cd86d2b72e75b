import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { scratchFolder } from '../../test/command.ts'
import { randomInputs, record } from '../../test/games.ts'
import { Player } from '../../test/player.ts'
import { backUp, restore } from '../app/storage/backups.ts'
import { Storage } from '../app/storage/storage.ts'
import { parseBackup } from '../formats/backup.ts'
import { makeSave } from '../formats/replay/save.ts'
import { fileStore } from './file-store.ts'

const fileStorage = () => new Storage(fileStore)

function dataFolder(files) {
  const folder = scratchFolder(files)
  vi.stubEnv('PACGUM_DATA_DIR', folder)
  return folder
}

describe('settings', () => {
  test('two windows each keep their change, and what a later release stored stays', async () => {
    const folder = dataFolder({ 'settings.json': '{"version": 1, "future": 7, "options": {"arcade.lives": 5}}' })
    await Promise.all([
      fileStorage().changeSettings({ name: 'Ann' }),
      fileStorage().changeSettings({ options: { 'course.wrap': false } }),
    ])
    expect(JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8'))).toEqual({
      version: 1,
      future: 7,
      name: 'Ann',
      options: { 'arcade.lives': 5, 'course.wrap': false },
    })
  })

  test.each(['utf8', 'utf16le'])('a file in %s with a byte-order mark is read', (encoding) => {
    dataFolder({ 'settings.json': Buffer.from('\uFEFF{"name": "Zoë"}', encoding) })
    expect(fileStorage().readSettings().name).toBe('Zoë')
  })

  test('a damaged file is kept', async () => {
    const folder = dataFolder({ 'settings.json': '{"name": "A' })
    expect(await fileStorage().changeSettings({ muted: true })).toEqual([expect.stringContaining('settings.json.bak')])
    expect(readFileSync(join(folder, 'settings.json.bak'), 'utf8')).toBe('{"name": "A')
  })
})

describe('saves', () => {
  const id = 'arcade-1-a'
  const table = { name: 'arcade', title: 'Arcade', subtitle: '' }
  const save = { id, table, replay: record({}, randomInputs(1), 900) }
  const text = makeSave(save, 5)
  const holding = (content) => dataFolder({ [`saves/${id}.replay`]: content })

  test('one that another process is playing is offered only once that has died', async () => {
    const folder = holding(text)
    const other = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
    writeFileSync(join(folder, `saves/${id}.playing`), `${other.pid} ${hostname()}`)
    const { saves } = fileStorage()
    expect(saves.list()).toEqual([])
    await expect(saves.take(id)).rejects.toThrow('taken up in another window')
    other.kill('SIGKILL')
    await once(other, 'exit')
    expect(saves.list()).toEqual([
      { id, game: 'arcade', time: 5, progress: `Level 1, score ${save.replay.result.score}` },
    ])
    expect((await saves.take(id)).replay.result).toEqual(save.replay.result)
    expect(saves.list()).toEqual([])
  })

  test('it goes when its score is entered', async () => {
    const folder = dataFolder()
    const storage = fileStorage()
    await storage.saves.write(save, 'playing')
    await storage.addScore(table, { name: 'A', score: 1 }, id)
    expect(readdirSync(join(folder, 'saves'))).toEqual([])
  })

  test.each([
    ['cut off', text.slice(0, 200), 'cut short'],
    ['given a better score', text.replace(/"score":\d+/, '"score":99999'), 'score differs'],
    ['pointed at another file', text.replace('"name":"arcade"', '"name":"../../x"'), 'its table'],
  ])('one that was %s is refused with the cause, and kept', async (_, damaged, cause) => {
    const folder = holding(damaged)
    const { saves } = fileStorage()
    await expect(saves.take(saves.list()[0].id)).rejects.toThrow(cause)
    expect([saves.list(), readFileSync(join(folder, `saves/${id}.replay.bak`), 'utf8')]).toEqual([[], damaged])
  })

  test.each(['"version": 1', '"rulesVersion": 1', '"version":2'])(
    'one with a later %s is left for its release',
    (field) => {
      holding(text.replace(field, field.replace(/\d/, '99')))
      expect(fileStorage().saves.list()).toEqual([{ id, game: 'arcade', time: 5, isLater: true }])
    },
  )
})

test("a backup holds a config's highscore file, and Highscores shows the copy where the file lacks its scores", async () => {
  const [ann, bob] = [
    { name: 'Ann', score: 70 },
    { name: 'Bob', score: 30 },
  ]
  const project = scratchFolder({ 'top.json': JSON.stringify([ann]) })
  const content = { notices: [], scoreFile: { path: join(project, 'top.json'), name: 'top.json' } }
  const platform = { storage: fileStorage(), readContent: async ({ config }) => (config ? content : { notices: [] }) }
  const shown = async () => {
    const player = new Player(platform)
    const tables = []
    for (const label of ['Maze', 'Highscores']) await player.choose(label)
    for (; player.screen.subtitle !== tables[0]?.[0]; await player.press('right'))
      tables.push([player.screen.subtitle, player.screen.entries])
    return tables
  }
  dataFolder()
  await platform.storage.addScore({ name: 'maze', file: join(project, 'elsewhere.json') }, bob, '')
  const backup = parseBackup(await backUp(platform))
  const others = [['a copy of elsewhere.json', [bob]]]
  expect(await shown()).toEqual([['top.json', [ann]], ...others])
  dataFolder()
  rmSync(content.scoreFile.path)
  await restore(platform.storage, backup)
  expect(await shown()).toEqual([['top.json', []], ...others, ['a copy of top.json', [ann]]])
})
