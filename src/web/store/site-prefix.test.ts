import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RecordStore } from '../../app/storage/record-store.ts'
import { claimPrefix } from './site-prefix.ts'

const firstRelease = () => JSON.parse(readFileSync('test/first-release/local-storage.json', 'utf8'))
const visit = (items, path, name) => new RecordStore(items, claimPrefix(items, path, name))

test('each folder has its own keys, whichever page of it is open', () => {
  const items = {}
  for (const path of ['/', '/a/', '/a/b/index.html']) visit(items, path).write('draft/1', path)
  const found = ['/index.html', '/a/index.html', '/a/b/', '/c/'].map((path) => visit(items, path).read('draft/1'))
  expect(found).toEqual(['/', '/a/', '/a/b/index.html', undefined])
})

test('each starts with all that was once shared, and what one deletes does not come back', async () => {
  const items = firstRelease()
  const tables = await new RecordStore(firstRelease()).tables.list()
  visit(items, '/a/').remove('last-game')
  expect(await visit(items, '/a/').tables.list()).toEqual(tables)
  expect(visit(items, '/a/').read('last-game')).toBeUndefined()
  expect(visit(items, '/b/').read('last-game')).toBe(firstRelease()['pacgum/last-game'])
  expect(items).toMatchObject(firstRelease())
})

test('what a site has stored is not overwritten by the shared copy if the list of sites is damaged', () => {
  const items = firstRelease()
  visit(items, '/a/').write('last-game', 'newer')
  items['pacgum-sites'] = '{'
  expect(visit(items, '/a/').read('last-game')).toBe('newer')
})

test('a named export keeps its keys in a new folder, and a folder keeps its keys under a new name', () => {
  const items = {}
  visit(items, '/html/1/index.html', 'mine').write('settings', 'kept')
  expect(visit(items, '/html/2/index.html', 'mine').read('settings')).toBe('kept')
  expect(visit(items, '/html/2/index.html', 'renamed').read('settings')).toBe('kept')
  expect(visit(items, '/html/3/index.html', 'theirs').read('settings')).toBeUndefined()
})

test('with no room for a copy, the shared keys stay in use and nothing is half copied', () => {
  const items = firstRelease()
  const room = Object.keys(items).length + 3
  const set = (target, key, text) => Object.keys(target).length < room && Reflect.set(target, key, text)
  expect(claimPrefix(new Proxy(items, { set }), '/a/')).toBe('pacgum/')
  expect(Object.keys(items).filter((key) => key.startsWith('pacgum@'))).toEqual([])
})
