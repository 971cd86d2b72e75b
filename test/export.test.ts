import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { exportSite } from '../src/host/web/export.ts'
import { siteFolder } from '../src/host/web/site.ts'
import { isImporter, partsOf } from '../src/web/parts.ts'
import { pacgum, scratchFolder } from './command.ts'

const hashOf = (text) => createHash('sha256').update(text).digest('hex')
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])))

const SITE = filesIn(siteFolder())
const OLDER = { 'index.html': 'older page', 'pacgum-0123456789ab.js': 'older script', 'offline.js': 'older worker' }
const pacgumFiles = Object.fromEntries(Object.entries(OLDER).map(([name, text]) => [name, hashOf(text)]))
const OLDER_EXPORT = { ...OLDER, 'pacgum-files.json': JSON.stringify({ pacgumFiles }) }

test('a first visit is at most 200 KB gzipped, with the licences of its libraries', () => {
  // A browser asks for this icon only when the page is put on a home screen.
  const visited = Object.entries(SITE).filter(([name]) => name !== 'apple-touch-icon.png' && !isImporter(name))
  expect(visited.reduce((sum, [, text]) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(200_000)
  expect(SITE['licences.txt']).toMatch(/## preact.*Permission is hereby granted/s)
})

test('iOS, which takes no SVG for a home screen, has a PNG of 180 pixels', () => {
  const [, name] = /rel="apple-touch-icon" href="(.*?)"/.exec(SITE['index.html'])
  const png = readFileSync(join(siteFolder(), name))
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 180, 180])
})

test('all that the page loads is named by its content', () => {
  const loaded = Array.from(
    SITE['index.html'].matchAll(/(?:href|src)="(?!apple-touch-icon)(.*?)"/g),
    ([, name]) => name,
  )
  expect(partsOf(SITE['index.html'])).toEqual(loaded)
  for (const name of loaded) expect(name).toContain(hashOf(SITE[name]).slice(0, 12))
  expect(loaded).toContain(JSON.parse(SITE[loaded.find((name) => name.endsWith('manifest'))]).icons[0].src)
})

test("the command exports beside a user's files, and never over one", () => {
  const folder = scratchFolder({ 'mine/index.html': 'mine', 'shared/notes.txt': 'notes' })
  const { status, stderr } = pacgum(['web', '--export', 'mine'], folder)
  expect([status, stderr]).toEqual([2, expect.stringContaining('index.html: this is in the way')])
  expect(filesIn(join(folder, 'mine'))).toEqual({ 'index.html': 'mine' })
  expect([1, 2].map(() => pacgum(['web', '--export', 'shared'], folder).status)).toEqual([0, 0])
  expect(filesIn(join(folder, 'shared'))).toEqual({ ...SITE, 'notes.txt': 'notes' })
})

test('an export takes the place of an older one, and leaves what the user added or changed', () => {
  const mine = { 'notes.txt': 'notes', 'pacgum-aaaaaaaaaaaa.js': 'named like ours' }
  const folder = scratchFolder({ ...OLDER_EXPORT, ...mine })
  exportSite(folder)
  expect(filesIn(folder)).toEqual({ ...SITE, ...mine })
  const edited = { 'pacgum-0123456789ab.js': 'edited' }
  const other = scratchFolder({ ...OLDER_EXPORT, ...edited })
  exportSite(other)
  expect(filesIn(other)).toEqual({ ...SITE, ...edited })
})

test.each(['index.html', 'offline.js', 'pacgum-files.json'])('an edited %s stops the export', (name) => {
  const files = { ...OLDER_EXPORT, [name]: 'edited' }
  const folder = scratchFolder(files)
  expect(() => exportSite(folder)).toThrow('this is in the way')
  expect(filesIn(folder)).toEqual(files)
})

test('a link is never ours', () => {
  const { 'index.html': page, ...others } = OLDER_EXPORT
  const folder = scratchFolder({ ...others, 'mine.html': page })
  symlinkSync('mine.html', join(folder, 'index.html'))
  expect(() => exportSite(folder)).toThrow('index.html: this is in the way')
  expect(lstatSync(join(folder, 'index.html')).isSymbolicLink()).toBe(true)
})

test('a zip has index.html at its top, is dated now, and replaces only a zip that is all ours', () => {
  const file = join(scratchFolder({ 'site.zip': zipOf(OLDER_EXPORT) }), 'site.zip')
  const before = new Date().getFullYear()
  exportSite(file)
  const zip = readFileSync(file)
  expect(Object.keys(unzipSync(zip)).sort()).toEqual(Object.keys(SITE).sort())
  // The first entry's date, whose top seven bits are the years since 1980.
  expect(1980 + (zip.readUInt16LE(12) >> 9)).toBeGreaterThanOrEqual(before)
  for (const mine of [zipOf({ ...OLDER_EXPORT, 'notes.txt': 'notes' }), zipOf({}), Buffer.from('no zip')]) {
    writeFileSync(file, mine)
    expect(() => exportSite(file)).toThrow('site.zip: this is in the way')
    expect(readFileSync(file).equals(mine)).toBe(true)
  }
})

test('a zip has a storage name of its own, which the next export keeps unless it is given another', () => {
  const folder = scratchFolder()
  const exported = (file, ...flags) => {
    expect(pacgum(['web', '--export', file, ...flags], folder).status).toBe(0)
    const page = Buffer.from(unzipSync(readFileSync(join(folder, file)))['index.html']).toString()
    return /name="pacgum-storage" content="(.+?)"/.exec(page)[1]
  }
  const first = exported('a.zip')
  expect([exported('a.zip'), exported('b.zip') === first]).toEqual([first, false])
  expect([exported('a.zip', '--storage', 'mine'), exported('a.zip')]).toEqual(['mine', 'mine'])
  expect(pacgum(['web', '--export', 'c', '--storage', '"><'], folder).stderr).toContain('--storage must be')
})
