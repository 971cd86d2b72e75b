import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Keyboard } from './keyboard.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function read(chunks) {
  const seen = []
  const answers = []
  const keyboard = new Keyboard({
    onKeys: (keys) => seen.push(...keys),
    onPaste: (text) => seen.push({ pasted: text }),
    onControl: (letter) => seen.push(`^${letter}`),
    onProbeAnswer: () => answers.push('answer'),
  })
  for (const chunk of chunks) {
    if (typeof chunk === 'number') vi.advanceTimersByTime(chunk)
    else keyboard.read(Buffer.from(chunk))
  }
  vi.runAllTimers()
  return [...answers, ...seen]
}

const CASES = [
  ['arrows in all of their forms', '\x1b[A\x1bOD\x1b[1;2C', ['up', 'left', 'right']],
  ['letters of any script, Enter and Ctrl-C', 'W李\r\x03', ['W', '李', 'enter', '^c']],
  ['Tab, Backspace and Delete', '\t\x7f\x1b[3~', ['tab', 'backspace', 'backspace']],
  ['a lone Esc', '\x1b', ['escape']],
  ["the terminal's answer between keys", 'a\x1b[0n\x1b[B', ['answer', 'a', 'down']],
  ["an Esc just before the terminal's answer", '\x1b\x1b[0n', ['answer', 'escape']],
  ['no key that we do not know', '\x1b[15~\x1bOP\x1b[[A\x1b[Ip', ['p']],
  ['no mouse report', 'a\x1b[<35;120;40M\x1b[<0;3;4m\x1b[67;20;5Md', ['a', 'd']],
  ['no mouse report of the old kind', 'a\x1b[MC p\x1b[M#rbd', ['a', 'd']],
  ['none with a raw byte for a far column', Buffer.from('\x1b[MC\xe9pd', 'latin1'), ['d']],
  ['none with a far column in UTF-8', '\x1b[MCépd', ['d']],
  ['a marked paste whole', 'a\x1b[200~Zoë\r\x03\x1b[A!\x1b[201~d', ['a', { pasted: 'Zoë\r\x03!' }, 'd']],
  ['an answer inside a paste', '\x1b[200~a\x1b[0nb\x1b[201~', ['answer', { pasted: 'ab' }]],
]

test.each(CASES)('reads %s, however the bytes are split', (_, text, expected) => {
  const bytes = Buffer.from(text)
  for (let cut = 1; cut <= bytes.length; cut++)
    expect(read([bytes.subarray(0, cut), bytes.subarray(cut)].filter((part) => part.length > 0))).toEqual(expected)
})

test('Alt and a letter is no key, but Esc and then a letter is two', () => {
  expect(read(['\x1bbw', '\x1b', 5, 'w'])).toEqual(['w', 'escape', 'w'])
})

test('a paste or a sequence that is cut off does not swallow the keys for good', () => {
  expect(read(['\x1b[200~abc', 2000, '\x1b[<35;1', 2000, 'p'])).toEqual([{ pasted: 'abc' }, 'p'])
})

test('only the start of a huge paste is kept', () => {
  const [{ pasted }, key] = read(['\x1b[200~', ...Array(50).fill('x'.repeat(60_000)), '\x1b[201~p'])
  expect([pasted.length, key]).toEqual([2 ** 20 + 1, 'p'])
})
