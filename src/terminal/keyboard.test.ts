import { PassThrough } from 'node:stream'
import { expect, test } from 'vitest'
import { listenToKeys } from './keyboard.ts'

test.each([
  ['arrows in both of their forms', '\x1b[A\x1bOD', ['up', 'left']],
  ['letters of any script, Enter and Ctrl-C', 'W李\r\x03', ['W', '李', 'enter', '^c']],
  ['a lone Esc', '\x1b', ['escape']],
  ["the terminal's answer between keys", 'a\x1b[0n\x1b[B', ['a', 'answer', 'down']],
  ["an Esc just before the terminal's answer", '\x1b\x1b[0n', ['escape', 'answer']],
  ['no key that we do not know', '\x1b[15~p', ['p']],
])('reads %s', async (_, bytes, expected) => {
  const input = new PassThrough()
  const seen = []
  const note = (what) => void seen.push(what)
  listenToKeys(input, { onKey: note, onControl: (letter) => note(`^${letter}`), onProbeAnswer: () => note('answer') })
  input.write(bytes)
  await expect.poll(() => seen, { timeout: 10_000 }).toEqual(expected)
})
