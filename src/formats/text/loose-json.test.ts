import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../core/errors.ts'
import { parseLooseJson } from './loose-json.ts'

test('strict JSON reads as it does anywhere', () =>
  fc.assert(
    fc.property(fc.json({ maxDepth: 5, stringUnit: 'binary' }), (text) => {
      expect(parseLooseJson(text).value).toEqual(JSON.parse(text))
    }),
  ))

test.each([
  ['# one "\n{"a": 1, // two\n /* " # */ "b": "# // /*",}', { a: 1, b: '# // /*' }],
  ['[+1, .5, 5., 007, 0x10, 1_000, 1e-3, -.5,]', [1, 0.5, 5, 7, 16, 1000, 0.001, -0.5]],
  [String.raw`["\q", "\x41", "\u{1F600}", "\u00e9\n"]`, ['q', 'A', '😀', 'é\n']],
  ['{"a": 1,,},', { a: 1 }],
  [' // nothing', undefined],
])('%j is read as it was meant', (text, value) => {
  expect(parseLooseJson(text).value).toEqual(value)
})

test.each([
  ['{"a": "b\n}', 'line 1, column 7: not JSON: a string is not closed'],
  ['["a\tb"]', 'a control character'],
  ['{} /*', 'never closed'],
  ['[1-2]', 'not JSON'],
  ['[--1]', 'not JSON'],
  ['# a\n{a: 1}', 'line 2, column 2: not JSON: did not expect "a"'],
])('%j is refused with its place', (text, message) => {
  expect(() => parseLooseJson(text)).toThrow(message)
})

test('stray closing brackets do not make room for deep nesting', () => {
  expect(() => parseLooseJson(`[${'}'.repeat(40_000)},${'['.repeat(40_000)}`)).toThrow(InputError)
})
