import { expect, test } from 'vitest'
import { makeBackup, parseBackup } from '../../formats/backup.ts'
import { backUp, restore } from './backups.ts'
import { RecordStore } from './record-store.ts'
import { Storage } from './storage.ts'

async function storageWith(texts, scores = []) {
  const storage = new Storage(new RecordStore())
  for (const [key, text] of Object.entries(texts)) storage.store.write(key, text)
  for (const [name, score] of scores) await storage.addScore({ name: 'arcade' }, { name, score }, '')
  return storage
}

const contentsOf = async (storage) => parseBackup(await backUp({ storage, readContent: async () => ({}) }))
const best = (score) => JSON.stringify({ result: { score } })
const EVERYTHING = {
  'save/arcade-1': 'a',
  'draft/1': 'b',
  'day/2027-01-01-0001-a': 'c',
  'best/arcade': best(5),
  'last-game': 'd',
}
const PINNED =
  '{"format":"pacgum-backup","version":1,"sum":"a1569f6e","tables":{"arcade":[{"name":"Zoë","score":70}]},"texts":{"settings":"{\\"name\\":\\"Zoë\\"}","draft/1":"b"}}'

test('a backup brings everything to an empty storage, and a second time adds nothing', async () => {
  const texts = { ...EVERYTHING, settings: '{"name":"Ann","keys":{"up":"i"}}', display: '{"palette":"colour-blind"}' }
  const backup = await contentsOf(
    await storageWith(texts, [
      ['Ann', 70],
      ['Ann', 70],
    ]),
  )
  const storage = await storageWith({})
  expect((await restore(storage, backup)).lines[0]).toBe(
    'Added 2 scores, 1 saved game, 1 level, 1 daily result, 1 best run.',
  )
  const restored = await contentsOf(storage)
  expect(restored).toMatchObject({ texts: EVERYTHING, tables: backup.tables })
  expect(storage.readSettings()).toMatchObject({ name: 'Ann', keys: { up: 'i' }, palette: 'colour-blind' })
  await restore(storage, backup)
  expect(await contentsOf(storage)).toEqual(restored)
})

test('restoring loses nothing that is there, not even a score that falls out of the top ten', async () => {
  const tenOf = (name, from) => Array.from({ length: 10 }, (_, place) => [name, from + place])
  const ours = { 'save/arcade-1': 'ours', 'draft/1': 'ours', 'best/arcade': best(9), 'last-game': 'ours' }
  const storage = await storageWith({ ...ours, settings: '{"name":"Bob"}' }, tenOf('Bob', 1))
  const backup = await contentsOf(await storageWith({ ...EVERYTHING, settings: '{"name":"Ann"}' }, tenOf('Ann', 6)))
  for (const _ of ['once', 'again']) await restore(storage, backup)
  const { texts, tables } = await contentsOf(storage)
  expect(texts).toMatchObject(ours)
  expect(Object.values(texts).filter((text) => text === 'a' || text === 'b')).toEqual(['a', 'b'])
  expect(
    Object.values(tables)
      .flat()
      .filter(({ name }) => name === 'Bob').length,
  ).toBe(10)
  expect([tables.arcade[0], storage.readSettings().name]).toEqual([{ name: 'Ann', score: 15 }, 'Bob'])
})

test("a save's score goes to the copy of its highscore file, whose path is neither given away nor taken", async () => {
  const save = JSON.stringify({ save: { table: { name: 'maze-1', file: '/home/ann/top.json' } } })
  const [ours, other] = [await storageWith({ 'save/maze-1': save }), await storageWith({})]
  const backup = await contentsOf(ours)
  await restore(ours, backup)
  await restore(other, { texts: { 'save/maze-1': save }, tables: {} })
  expect(JSON.parse(backup.texts['save/maze-1']).save.table).toEqual({ name: expect.stringMatching(/^maze-copy-top-/) })
  expect([ours.store.idsOf('save'), other.store.read('save/maze-1')]).toEqual([['maze-1'], backup.texts['save/maze-1']])
})

test('a storage that fills up says so, and the rest is restored next time', async () => {
  const backup = await contentsOf(await storageWith(EVERYTHING))
  const items = {}
  const set = (target, key, text) => Object.keys(target).length < 2 && Reflect.set(target, key, text)
  await expect(restore(new Storage(new RecordStore(new Proxy(items, { set }))), backup)).rejects.toThrow(
    /full.*Only a part/,
  )
  const storage = new Storage(new RecordStore(items))
  await restore(storage, backup)
  expect((await contentsOf(storage)).texts).toMatchObject(EVERYTHING)
})

test('a backup of version 1 opens, even as Windows saves it', () => {
  expect(parseBackup(`\uFEFF${PINNED.replaceAll(',"', ',\r\n"')}`)).toEqual({
    tables: { arcade: [{ name: 'Zoë', score: 70 }] },
    texts: { settings: '{"name":"Zoë"}', 'draft/1': 'b' },
  })
})

test.each([
  ['cut short', PINNED.slice(0, -9)],
  ['has been changed', PINNED.replace(':70', ':7000')],
  ['has been changed', makeBackup({ texts: { 'draft/../../x': '' }, tables: {} })],
  ['has been changed', makeBackup({ texts: {}, tables: { '../x': [] } })],
  ['from a later Pacgum', PINNED.replace('"version":1', '"version":2')],
  ['not a Pacgum backup', '{"lives": 3}'],
  ['not a Pacgum backup', ''],
  ['larger than the limit of 64 MB', PINNED + ' '.repeat(2 ** 26)],
  [
    'at most 2000 tables',
    PINNED.replace('"arcade"', `${Array.from({ length: 2001 }, (_, table) => `"t${table}":[]`).join()},"arcade"`),
  ],
])('is refused: %s', (reason, text) => {
  expect(() => parseBackup(text, 'a.backup')).toThrow(reason)
})
