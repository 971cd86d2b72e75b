import { expect, onTestFinished, test, vi } from 'vitest'
import { Maker } from '../../../test/maker.ts'
import { makeDraft, parseDraft } from '../../formats/level/draft.ts'
import { editSketch } from './opening.ts'

const sketchOf = (name, row = '#@..#') => ({ name, game: 'ascii', rows: [row], legend: null })
const namesIn = ({ drafts }) =>
  Object.values(drafts)
    .map((text) => parseDraft(text).sketch.name)
    .sort()

async function galleryOf(drafts, options = {}) {
  const texts = Object.fromEntries(Object.entries(drafts).map(([id, draft]) => [id, makeDraft(draft)]))
  const maker = new Maker({ drafts: texts, ...options })
  await maker.choose('Level editor')
  return maker
}

test('the last draft to be changed comes first, and each has its date', async () => {
  const maker = await galleryOf({
    1: { sketch: sketchOf('Changed'), time: new Date(2026, 4, 2, 9, 30).getTime() },
    [`${new Date(2026, 2, 1, 12).getTime()}-a`]: { sketch: sketchOf('Undated') },
  })
  expect(maker.screen.items.slice(0, 2).map(({ detail }) => detail)).toEqual(['2 May 2026, 09:30', '1 Mar 2026, 12:00'])
  expect(await maker.text()).toMatch(/Changed +2 May 2026[^]*Open {2}Duplicate {2}Delete/)
})

test('a duplicate has a name of its own, the same options, and no file', async () => {
  const options = { 'arcade.lives': 1 }
  const maker = await galleryOf({ 1: { sketch: sketchOf('Mine'), origin: { file: 'a.txt' }, options } })
  await maker.press('right', 'enter')
  const [, copy] = Object.values(maker.drafts).map(parseDraft)
  expect(copy).toEqual({ sketch: sketchOf('Mine 2'), options, time: expect.any(Number) })
})

test('a deletion is asked about, and can be taken back', async () => {
  const maker = await galleryOf({ 1: { sketch: sketchOf('Mine') } })
  await maker.press('left', 'enter', 'enter')
  expect(namesIn(maker)).toEqual(['Mine'])
  await maker.press('left', 'enter')
  await maker.choose('Delete it')
  expect(namesIn(maker)).toEqual([])
  await maker.choose('Bring back Mine')
  await maker.choose('Mine')
  expect(maker.rows).toEqual(['#@..#'])
})

test('what another window draws meanwhile is not deleted', async () => {
  const maker = await galleryOf({ 1: { sketch: sketchOf('Mine') } })
  await maker.press('left', 'enter')
  maker.storage.store.write('draft/1', makeDraft({ sketch: sketchOf('Mine', '#@.o#') }))
  await maker.choose('Delete it')
  expect(namesIn(maker)).toEqual(['Mine'])
})

test('no two drafts get one name, by a link, a second window or a renaming', async () => {
  const maker = new Maker({ hasDisk: false })
  for (const row of ['#@..#', '#@.o#', '#@.o#', '#@oo#']) {
    maker.app.open(editSketch(maker.host, sketchOf('My maze 2', row)))
    maker.wait(300)
  }
  expect(namesIn(maker)).toEqual(['My maze 2', 'My maze 2 (2)', 'My maze 2 (3)'])
  const other = await Maker.starting('My maze 2 (3)', { hasDisk: false, kept: maker.storage.kept })
  for (const [window, brush] of [
    [maker, '1'],
    [other, '5'],
  ]) {
    await window.press(brush, ' ')
    window.wait(300)
  }
  await other.press('u')
  expect(other.screen.name).toBe('My maze 2 (4)')
  await other.press('i', ...Array.from('My maze 2'), 'enter')
  expect([other.screen.name, other.app.toast]).toEqual(['My maze 2 (4)', expect.stringContaining('already')])
})

test('two terminals that each begin a maze give them two names', async () => {
  const first = await Maker.starting('Blank')
  const second = await Maker.starting('Blank', { kept: first.storage.kept })
  for (const maker of [first, second]) {
    await maker.press(' ')
    maker.wait(300)
  }
  expect(namesIn(first)).toEqual(['My maze', 'My maze 2'])
})

test("a link to a maze leaves its draft's options alone", () => {
  const maker = new Maker({ hasDisk: false })
  const sketch = { ...sketchOf('Mine'), game: 'arcade' }
  // Drafts that are begun in one millisecond are listed in any order.
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  for (const lives of ['1', '5', '1']) {
    vi.setSystemTime(Date.now() + 1000)
    maker.app.open(editSketch(maker.host, sketch, undefined, { lives }))
    maker.wait(300)
  }
  const drafts = Object.values(maker.drafts).map(parseDraft)
  expect(drafts.map(({ options }) => options['arcade.lives'])).toEqual([1, 5])
})
