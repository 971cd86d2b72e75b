import { describe, expect, test } from 'vitest'
import { Maker, ROOM } from '../../../test/maker.ts'
import { makeDraft } from '../../formats/level/draft.ts'

const WITH_WALL = ROOM.replace('#       #', '#   #   #')
const fail = (message) => () => {
  throw new Error(message)
}

describe('saving', () => {
  test('asks nothing if nothing would be lost, and removes the draft', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press(' ')
    maker.wait(300)
    expect(Object.keys(maker.drafts).length).toBe(1)
    await maker.press('s')
    expect([maker.files, maker.drafts, maker.screen.isChanged]).toEqual([{ 'a.txt': WITH_WALL }, {}, false])
  })

  test('says first what the format cannot hold, and then shows what the file has', async () => {
    const maker = Maker.editing('a.screen', '#####\n#@  #\n#####\n')
    await maker.press('4', ' ', '7', 'right', ' ', 's')
    expect(await maker.text()).toContain('pellets become dots')
    expect(maker.files['a.screen']).not.toContain('$')
    await maker.choose('Save anyway')
    expect([maker.files['a.screen'], maker.rows[1]]).toEqual(['#####\n#@.$#\n#####\n', '#@.1#'])
  })

  test.each([
    ['has changed on disk', ROOM, 'theirs'],
    ['has changed on disk', undefined, 'theirs'],
    ['has notes', `; by Ann\n${ROOM}`, `; by Ann\n${ROOM}`],
    ...[
      ['not UTF-8', 'name: Caf\uFFFD'],
      ['the author is given twice', 'author: Ann\nauthor: Bob'],
      ['the author is cut to 60', `author: ${'Ann and '.repeat(9)}Bob`],
      ['control characters', 'name: a\x1bb'],
    ].map(([reason, header]) => [reason, `${header}\n${ROOM}`, `${header}\n${ROOM}`]),
  ])('asks before it replaces a file that %s', async (reason, opened, meanwhile) => {
    const maker = Maker.editing('a.txt', opened)
    maker.files['a.txt'] = meanwhile
    await maker.press(' ', 's')
    expect([maker.screen.notices, maker.files['a.txt']]).toEqual([[expect.stringContaining(reason)], meanwhile])
    await maker.choose('Replace the file')
    expect(maker.files['a.txt']).toContain('#########')
  })

  test('asks again if a file has appeared while it was asking', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press('w', ...Array.from('b.txt'))
    maker.files['b.txt'] = 'theirs'
    await maker.press('enter')
    expect([maker.screen.notices, maker.files['b.txt']]).toEqual([['b.txt exists already.'], 'theirs'])
  })

  test('replaces no other file on a name and Enter alone', async () => {
    const maker = new Maker({ files: { 'a.txt': ROOM, 'b.txt': 'theirs' } }).open('a.txt')
    await maker.press('w', ...Array.from('b.txt'), 'enter', 'enter', 'enter')
    expect(maker.files['b.txt']).toBe('theirs')
    await maker.choose('Replace the file')
    expect([maker.files['b.txt'], maker.screen.file]).toEqual([expect.stringContaining(ROOM), 'b.txt'])
  })

  test('marks the start in a format that needs one', async () => {
    const maker = Maker.editing('a.txt', '#####\n#. .#\n#####\n')
    await maker.press('w', ...Array.from('a.lay'), 'enter')
    expect(maker.files['a.lay']).toBe('%%%%%\n%.P.%\n%%%%%\n')
  })

  test('that fails says why, and keeps the draft', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    maker.host.save = fail('the disk is full')
    await maker.press(' ', 'escape', 'enter')
    expect([maker.screen.notices, Object.keys(maker.drafts).length]).toEqual([['the disk is full'], 1])
  })

  test.each([
    ['a.txt', ''],
    ['a.lay', '%%%%\n%12%\n%%%%\n'],
    ['a.screen', '####\n#$\n##\n'],
    ['a.txt', '#####\n#PP\n'],
  ])('works on a broken level: %s with %j', async (file, text) => {
    const maker = Maker.editing(file, text)
    await maker.press('s')
    expect(maker.app.toast).toBe(`Saved ${file}`)
    expect(new Maker({ files: maker.files }).open(file).rows).toEqual(maker.rows)
  })
})

describe('a draft', () => {
  test('outlasts a crash with the pen down, and an undo leads back to the file', async () => {
    const crashed = Maker.editing('a.txt', ROOM)
    await crashed.press('enter', 'down')
    crashed.wait(300)
    const maker = Maker.editing('a.txt', ROOM, { drafts: crashed.drafts })
    expect(maker.rows).toEqual(crashed.rows)
    await maker.press('u')
    expect(maker.rows[2]).toBe('#       #')
  })

  test('remembers what its file held, so that a change since is not overwritten', async () => {
    const first = Maker.editing('a.txt', ROOM)
    await first.press(' ')
    await first.app.interrupt()
    const maker = Maker.editing('a.txt', ROOM.replace('P ', 'P.'), { drafts: first.drafts })
    await maker.press('s')
    expect(maker.screen.notices).toEqual(['a.txt has changed on disk since you began.'])
  })

  test('that two windows session on becomes two', async () => {
    const first = await Maker.starting('Blank', { hasDisk: false })
    first.wait(300)
    const second = await Maker.starting('My maze', { hasDisk: false, kept: first.storage.kept })
    for (const [maker, brush] of [
      [first, '4'],
      [second, '5'],
    ]) {
      await maker.press(brush, ' ')
      maker.wait(300)
    }
    expect(Object.values(first.drafts).map((text) => / ([o=]) {2}/.exec(text)[1])).toEqual(['o', '='])
  })

  test('is not left behind by a look at a level', async () => {
    const maker = await Maker.starting('arcade', { hasDisk: false })
    maker.wait(300)
    await maker.press('escape')
    expect(maker.drafts).toEqual({})
  })

  test('keeps a Surprise that nobody has drawn on, and the gallery offers another', async () => {
    const maker = await Maker.starting('Surprise', { hasDisk: false })
    const { rows } = maker
    await maker.press('escape')
    await maker.choose('Surprise')
    expect(maker.rows).not.toEqual(rows)
    await maker.press('escape')
    await maker.choose('My maze')
    expect(maker.rows).toEqual(rows)
  })

  test('keeps a file that was brought into a browser, once however often it is opened', async () => {
    const maker = new Maker({ files: { 'a.txt': ROOM }, hasDisk: false })
    for (const _ of ['once', 'again']) await maker.open('a.txt').press('escape')
    expect(Object.values(maker.drafts)).toEqual([expect.stringContaining('#@      #')])
  })

  test("is offered in a terminal for a maze from another program's file", async () => {
    const maker = Maker.editing('a.js', 'const maze = [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]')
    await maker.choose('Open it')
    await maker.press('escape')
    expect(maker.screen.title).toBe('Not saved')
  })

  test('that cannot be written is a reason to ask before leaving', async () => {
    const maker = await Maker.starting('Blank', { hasDisk: false })
    maker.storage.store.write = fail('storage is full')
    await maker.press(' ', 'escape')
    expect(maker.app.toast).toBe('Could not keep a draft, so save your level: storage is full')
    expect(maker.screen.items.map(({ label }) => label)).toEqual(['Save', 'Throw the changes away', 'Cancel'])
  })

  const sound = makeDraft({ sketch: { name: 'Mine', rows: ['#@.#'], legend: null } })
  test.each([
    ['is damaged', sound.slice(0, -20)],
    ['is damaged', sound.replace('#@.#', '#@x#')],
    ['is damaged', sound.replace('Mine', 'x'.repeat(5000))],
    ['from a later Pacgum', sound.replace('"version": 2', '"version": 3')],
    ['at most 512 x 512', sound.replace('#@.#', '#'.repeat(513))],
    ['larger than the limit', sound + ' '.repeat(2_000_000)],
  ])('is refused by name and kept: %s', async (reason, text) => {
    const maker = await Maker.starting('Unreadable draft', { hasDisk: false, drafts: { 1: text, 2: sound } })
    expect(maker.screen.notices).toEqual([expect.stringContaining(reason)])
    await maker.choose('Download it')
    expect([maker.files['draft-1.json'] === text, maker.drafts[1] === text]).toEqual([true, true])
    await maker.choose('Delete it')
    await maker.choose('Mine')
    expect([Object.keys(maker.drafts), maker.rows]).toEqual([['2'], ['#@.#']])
  })
})
