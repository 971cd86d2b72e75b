import fc from 'fast-check'
import { expect, test } from 'vitest'
import { record } from '../../../test/games.ts'
import { InputError } from '../../core/errors.ts'
import { makeReplay } from './replay.ts'
import { parseReplay } from './replay-parser.ts'
import { verifyReplay } from './replay-verdict.ts'

const STEERINGS = [{ by: 'bot' }, { by: 'pack' }, ...[0, 1, 2, 5, 6, 1e9].map((players) => ({ by: 'people', players }))]

test('a replay whose seats are edited is refused or judged, and never crashes', () => {
  const replays = ['arcade', 'berkeley', 'course'].map((game) =>
    JSON.parse(makeReplay(record({ game }, () => 'left', 60))),
  )
  const seat = fc
    .array(fc.constantFrom(...'-ULDRSNE'.split('')), { minLength: 6, maxLength: 6 })
    .map((letters) => `${letters.join('90')}90`)
  const edits = fc.record({
    steering: fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...STEERINGS) }, fc.jsonValue({ maxDepth: 1 })),
    inputs: fc.array(seat, { maxLength: 7 }).map((seats) => seats.join('|')),
  })
  const property = fc.property(fc.constantFrom(...replays), edits, (replay, edit) => {
    const result = { ...replay.result, ticks: 540 }
    const text = JSON.stringify({
      ...replay,
      version: 2,
      result,
      checkpoints: { every: 540, sums: ['00000000'] },
      ...edit,
    })
    let verdict
    try {
      verdict = verifyReplay(parseReplay(text))
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      return
    }
    expect(verdict.ok).toBe(false)
  })
  fc.assert(property)
})
