import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BotFailure } from './bot.ts'
import { endMessage, readAnswer } from './protocol.ts'

test('an answer may carry more than its turn and move', () => {
  expect(readAnswer('{"turn":3,"move":"up","why":"dots"}', 3)).toEqual({ move: 'up', thoughts: null })
})

test("an answer's thoughts are cut to size, and what is malformed in them is dropped", () => {
  const thoughtsOf = (thoughts: unknown) => readAnswer(JSON.stringify({ turn: 0, move: 'up', thoughts }), 0).thoughts
  const terms = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`t${index}`, index]))
  const directions = [null, { move: 'stay' }, { move: 'left', score: 'high', terms }, ...Array(9).fill({ move: 'up' })]
  const thoughts = thoughtsOf({ mode: `\x1b${'x'.repeat(99)}`, directions })
  expect(thoughts).toMatchObject({ mode: `\\u001b${'x'.repeat(15)}...`, move: 'up', directions: { length: 4 } })
  expect(thoughts?.directions[0]).toMatchObject({ move: 'left', score: 0 })
  expect(Object.keys(thoughts?.directions[0].terms ?? {})).toHaveLength(8)
  expect(thoughtsOf(thoughts)).toEqual(thoughts)
  expect(thoughtsOf({ mode: 'flee' })).toEqual({ mode: 'flee', move: 'up', directions: [] })
  expect([thoughtsOf('flee'), thoughtsOf({ move: 'north' })]).toEqual([null, null])
})

test.each([
  ['hello', "sent 'hello' in place of"],
  ['null', 'standard error'],
  ['{"move":"up"}', '{"turn":3,"move":"left"}'],
  ['{"turn":2,"move":"up"}', 'answered turn 2 when asked for turn 3'],
  ['{"turn":3,"move":"UP"}', '"UP" is not a move'],
  ['{"turn":3,"move":"extra-life"}', '"extra-life" is not a move'],
  ['{"turn":3,"move":null}', 'in place of'],
])('%s is refused with a reason', (text, reason) => {
  expect(() => readAnswer(text, 3)).toThrow(reason)
})

test('any other text gives a short reason with no control characters', () => {
  const check = (text: string) => {
    let failure: unknown
    try {
      readAnswer(text, 0)
    } catch (error) {
      failure = error
    }
    expect(failure).toBeInstanceOf(BotFailure)
    expect((failure as BotFailure).message).toMatch(/^\P{Cc}{1,500}$/u)
  }
  fc.assert(fc.property(fc.oneof(fc.json(), fc.string({ unit: 'binary', size: 'large' })), check), { seed: 1 })
})

test('the end of a game does not give its seed away', () => {
  const result = { outcome: 'won', score: 1, level: 1, ticks: 2, deaths: 0 } as const
  expect(endMessage({ seed: 9, ...result })).toEqual({ type: 'end', result })
})
