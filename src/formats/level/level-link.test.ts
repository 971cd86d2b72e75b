import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySketch } from '../../../test/sketches.ts'
import { Dice } from '../../core/dice.ts'
import { InputError } from '../../core/errors.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { generateLevel } from '../../games/arcade/generator/generator.ts'
import { makeDraft, parseDraft } from './draft.ts'
import { examineSketch } from './level.ts'
import { holdsLevels, makeFragment, parseFragment, queryOfLink } from './level-link.ts'
import { tidyHeader, writeSketch } from './level-writer.ts'

const TINY = { name: 'Tiny', author: 'Zoë', game: 'course', rows: ['#####', '#@.2#', '#####'], legend: null }
const fragmentOf = (json) => `#level=1.${deflateSync(json).toString('base64url')}`
const linkTo = (tiles, name = 'a') => fragmentOf(JSON.stringify([[name, '', '', null, tiles]]))
const mazeOf = (seed) => sketchOfLevel(generateLevel(Dice.real(seed))).rows

test('a link of version 1 opens, whatever follows it', async () => {
  const link =
    'https://example.org/?game=course#level=1.eJyLjlYKycyrVNJRiso_vFpJRyk5v7SoOFVJJ680J0dHSRkE9JUd9IyU9cFspdhYAJtwDfo'
  for (const tail of ['', '.', '&from=chat', ')']) expect(await parseFragment(link + tail)).toEqual([TINY])
  expect([link, 'https://example.org/#top'].map(holdsLevels)).toEqual([true, false])
})

test('a link to a 28 x 31 maze with no symmetry is under 400 characters, address and all', async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const right = mazeOf(seed + 100)
    const rows = mazeOf(seed).map((row, y) => row.slice(0, 14) + right[y].slice(14))
    const fragment = await makeFragment([{ ...TINY, name: 'The maze that I made today', author: 'Annabel', rows }])
    expect(`https://someone.example.org/games/pacgum/${fragment}`.length).toBeLessThan(400)
  }
})

test.each(['\n', '\r\n', '\r\n> > ', ' ', '%20', '%0D%0A%3E%20'])(
  'a link opens with its options wherever mail has wrapped it with %j',
  async (wrap) => {
    const sketch = { ...TINY, rows: mazeOf(1) }
    const link = `https://example.org/pacgum/?scenario=0&seed=12${await makeFragment([sketch])}`
    for (let width = 45; width < 57; width++) {
      const lines = link.match(new RegExp(`.{1,${width}}`, 'g'))
      const mail = (kept) => ['Seen this? Try', ...kept, 'and tell me how far you get'].join(wrap)
      expect([await parseFragment(mail(lines)), queryOfLink(mail(lines))]).toEqual([[sketch], '?scenario=0&seed=12'])
      await expect(parseFragment(mail(lines.toSpliced(-2, 1)))).rejects.toThrow('cut short or damaged')
    }
  },
)

test('a link that is cut off anywhere says so', async () => {
  const fragment = await makeFragment([TINY])
  for (let length = '#level='.length; length < fragment.length; length++)
    await expect(parseFragment(fragment.slice(0, length))).rejects.toThrow('the link is cut short or damaged')
})

test('the limits hold after unpacking', async () => {
  await expect(parseFragment(linkTo('#'.repeat(50_000_000)))).rejects.toThrow('larger than the limit of 1 MB')
  await expect(parseFragment(linkTo('#'.repeat(513)))).rejects.toThrow('at most 512 x 512')
  await expect(parseFragment(linkTo(`${'#/'.repeat(512)}#`))).rejects.toThrow('at most 512 x 512')
  await expect(parseFragment(fragmentOf('['.repeat(500_000)))).rejects.toThrow(InputError)
  const largest = { ...TINY, rows: Array(512).fill('.'.repeat(512)) }
  expect(await parseFragment(await makeFragment([largest]))).toEqual([largest])
  await expect(makeFragment(Array(4).fill(largest))).rejects.toThrow('larger than the limit of 1 MB')
  expect(await parseFragment(linkTo('@.', `\x1b[2J\n${'x'.repeat(999)}`))).toMatchObject([
    { name: `[2J ${'x'.repeat(56)}` },
  ])
})

test('a later version is refused by name', async () => {
  await expect(parseFragment('#level=2.abc')).rejects.toThrow('from a later Pacgum')
  expect(() => parseDraft('{"format":"pacgum-draft","version":3}')).toThrow('from a later Pacgum')
})

test('a draft of version 1 opens', () => {
  const text = `{"format":"pacgum-draft","version":1,"origin":{"file":"/a.txt","hash":"0a1b2c3d"},"sketch":
    {"name":"Tiny","author":"Zoë","game":"course","rows":["#####","#@.2#","#####"],"legend":null}}`
  expect(parseDraft(text)).toEqual({ sketch: TINY, origin: { file: '/a.txt', hash: '0a1b2c3d' } })
})

test('any sketch comes through a link and a draft', () =>
  fc.assert(
    fc.asyncProperty(anySketch, async (sketch) => {
      const { rows, legend, game } = sketch
      const [linked] = await parseFragment(await makeFragment([sketch]))
      expect([linked.rows, linked.legend, linked.game]).toEqual([rows, legend, game])
      expect(linked.name).toBe(tidyHeader(sketch.name) || 'level')
      expect(parseDraft(makeDraft({ sketch }))).toEqual({ sketch })
    }),
  ))

test('whatever a link or a draft holds, it is refused or can be worked on', () => {
  const fields = fc.tuple(anySketch, fc.constantFrom('name', 'author', 'game', 'legend', 'rows'), fc.jsonValue())
  const useOrRefuse = async (read) => {
    try {
      for (const sketch of await read()) writeSketch(sketch, `${examineSketch({ sketch }, 'a.txt').game.id}.screen`)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  }
  return fc.assert(
    fc.asyncProperty(fields, fc.nat(), fc.string(), async ([sound, key, value], at, noise) => {
      const sketch = { ...sound, [key]: value }
      const { name, author, game, legend, rows } = sketch
      const tiles = Array.isArray(rows) && key !== 'rows' ? rows.join('/') : rows
      const spoil = (text) => text.slice(0, at % text.length) + noise + text.slice((at % text.length) + 1)
      const fragment = await makeFragment([sound])
      await useOrRefuse(() => parseFragment(fragmentOf(JSON.stringify([[name, author, game, legend, tiles]]))))
      await useOrRefuse(() => parseFragment(fragmentOf(JSON.stringify(value))))
      await useOrRefuse(() => parseFragment(spoil(fragment)))
      await useOrRefuse(() => [parseDraft(makeDraft({ sketch })).sketch])
      await useOrRefuse(() => [parseDraft(spoil(makeDraft({ sketch: sound }))).sketch])
    }),
  )
})

test('no link ends in what Markdown drops, and an older one that has lost its end still opens', async () => {
  let mended = 0
  for (let number = 0; number < 600; number++) {
    const name = `Maze ${number} ${(number ** 3).toString(36)}`
    expect(await makeFragment([{ ...TINY, name }])).toMatch(/[a-z\d]$/i)
    const older = linkTo('#@.#', name)
    if (!older.endsWith('_')) continue
    expect(await parseFragment(older.replace(/_+$/, ''))).toMatchObject([{ name }])
    mended++
  }
  expect(mended).toBeGreaterThan(0)
})
