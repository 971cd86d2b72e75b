import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { Maker } from '../../../test/maker.ts'
import { anySketch } from '../../../test/sketches.ts'
import { InputError } from '../../core/errors.ts'
import { parseDraft } from '../../formats/level/draft.ts'
import { LEVEL_EXTENSIONS } from '../../formats/level/level-formats.ts'
import { readSketch } from '../../formats/level/sketch.ts'
import { COMMANDS, TOOLS } from './commands.ts'
import { editSketch } from './opening.ts'

const KEYS = [
  ...Object.values({ ...COMMANDS, ...TOOLS }).map(({ key }) => key),
  ...Array.from('1234567q é'),
  ...'up down left right enter enter enter escape backspace'.split(' '),
]
const tile = fc.tuple(fc.integer({ min: -2, max: 12 }), fc.integer({ min: -2, max: 9 }))
const step = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...KEYS).map((key) => ({ key })) },
  { weight: 3, arbitrary: fc.record({ stroke: fc.array(tile, { minLength: 1, maxLength: 3 }) }) },
  { weight: 2, arbitrary: fc.record({ ms: fc.constantFrom(50, 300, 3000) }) },
  {
    weight: 1,
    arbitrary: fc.record({ window: fc.tuple(fc.integer({ min: 20, max: 140 }), fc.integer({ min: 8, max: 50 })) }),
  },
)

test('whatever is done in the editor, it draws, stores no game, and loses no drawing', async () => {
  const setting = fc.record({ hasDisk: fc.boolean(), isAscii: fc.boolean(), colourBits: fc.constantFrom(1, 8) })
  const steps = fc.array(step, { minLength: 20, maxLength: 60 })
  const property = fc.asyncProperty(anySketch, fc.constantFrom(...LEVEL_EXTENSIONS), setting, steps, async (...all) => {
    const [sketch, extension, options, taken] = all
    const notices = []
    const maker = new Maker({ ...options, onNotice: (text) => notices.push(text) })
    maker.app.open(editSketch(maker.host, sketch, { file: `a${extension}` }))
    const { session } = maker
    for (const { key, stroke, ms, window } of taken) {
      const { origin } = session
      if (key) await maker.press(key)
      if (stroke) maker.draw(...stroke)
      if (ms) maker.wait(ms, ms / 2)
      if (window) maker.resize(...window)
      maker.frame()
      if (session.origin !== origin)
        expect(readSketch(maker.files[session.file], session.file).sketch).toEqual(session.sketch)
      if (!maker.session) break
    }
    await maker.app.interrupt()
    if (session.isChanged) expect(parseDraft(maker.drafts[session.id]).sketch).toEqual(session.sketch)
    expect(maker.storage.kept).toMatchObject({ lastReplay: null })
    expect([maker.storage.kept.saves, maker.storage.kept.tables]).toEqual([{}, {}])
    expect(notices.filter((text) => text.startsWith('Could not'))).toEqual([])
  })
  await fc.assert(property, { numRuns: runs(25) })
})

test('any text opens in the editor, under any meanings', async () => {
  const pieces = [
    ...Array.from('##..%% 0112PG@$&o-xX,,"\'[]\t;é🟦'),
    '\n',
    '\n',
    '\n',
    '10',
    '],[',
    'constructor',
    '#####\n',
  ]
  const line = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 })
  const text = fc.array(fc.tuple(line, fc.nat(3)), { maxLength: 5 })
  const property = fc.asyncProperty(text, fc.constantFrom(...LEVEL_EXTENSIONS), fc.array(fc.nat()), async (...all) => {
    const [lines, extension, turns] = all
    const maker = Maker.editing(`a${extension}`, lines.map(([one, times]) => `${one}\n`.repeat(times + 1)).join(''))
    if (maker.screen.role === 'panel') {
      for (const turn of turns) maker.app.handle({ type: 'adjust', index: turn % maker.screen.items.length, by: 1 })
      maker.frame()
      if (maker.screen.notices.length > 0) return
      await maker.choose('Open it')
    }
    await maker.press('4', ' ')
    maker.frame()
    await maker.app.interrupt()
    // A draft is checked as it is read.
    for (const draft of Object.values(maker.drafts)) expect(() => parseDraft(draft)).not.toThrow(InputError)
  })
  await fc.assert(property, { numRuns: runs(100) })
})
