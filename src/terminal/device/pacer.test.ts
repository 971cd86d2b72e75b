import { expect, test } from 'vitest'
import { Pacer } from './pacer.ts'

/** Sends 100-byte frames until the pacer objects, and counts them. */
function framesUntilBehind(pacer) {
  let frames = 0
  for (; frames < 1000 && !pacer.isBehind(0); frames++) pacer.probeAfter(100, 0)
  return frames
}

test('a terminal that stops answering gets about a kilobyte more, and then no frames until it answers', () => {
  const pacer = new Pacer()
  pacer.probeAfter(100, 0)
  pacer.noteAnswer()
  expect(framesUntilBehind(pacer)).toBe(12)
  pacer.noteAnswer()
  expect(framesUntilBehind(pacer)).toBe(4)
  expect(pacer.isBehind(6000)).toBe(false)
})

test('a terminal that never answers is asked once, and gets every frame', () => {
  const pacer = new Pacer()
  expect([pacer.probeAfter(900, 0), pacer.probeAfter(900, 0), framesUntilBehind(pacer)]).toEqual(['\x1b[5n', '', 1000])
})
