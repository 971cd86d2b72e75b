import { PassThrough } from 'node:stream'
import { finished } from 'node:stream/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET } from '../../bots/pilot.ts'
import { BotChannel } from './channel.ts'
import { readLines } from './lines.ts'
import { moveLimit, startLimit } from './time-limits.ts'

function channelOnFakeClock() {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  return new BotChannel({ send() {} })
}

test('each answer has its own time, which runs only while it is waited for', () => {
  const channel = channelOnFakeClock()
  expect(channel.take(moveLimit({}, true))).toBe(NOT_YET)
  vi.advanceTimersByTime(29_000)
  channel.receive('first')
  expect(channel.take()).toBe('first')
  vi.advanceTimersByTime(60_000)
  expect(channel.take(moveLimit({}, false))).toBe(NOT_YET)
  vi.advanceTimersByTime(4900)
  expect(channel.take()).toBe(NOT_YET)
  vi.advanceTimersByTime(200)
  expect(() => channel.take()).toThrow('no answer within 5000 ms')
})

test('a timeout of 0 waits for ever', () => {
  const channel = channelOnFakeClock()
  channel.take(moveLimit({ moveTimeout: 0 }, false))
  vi.advanceTimersByTime(1e9)
  expect(channel.take()).toBe(NOT_YET)
})

test('a short limit on moves leaves loading its time, and a long one adds to it', () => {
  const given = [
    {},
    { moveTimeout: 10 },
    { moveTimeout: 90_000 },
    { moveTimeout: 0 },
    { moveTimeout: 0, startTimeout: 7 },
  ]
  expect(given.map((timeouts) => startLimit(timeouts).ms)).toEqual([30_000, 30_000, 90_000, 0, 7])
})

test('what a bot said before it failed is read first', () => {
  const channel = channelOnFakeClock()
  channel.receive('last')
  channel.fail(new BotFailure('crashed', 'gone'))
  expect(channel.take()).toBe('last')
  expect(() => channel.take()).toThrow('gone')
})

test('a flood fails the channel', () => {
  const channel = channelOnFakeClock()
  for (let count = 0; count < 100; count++) channel.receive('again')
  expect(channel.hasFailed).toBe(true)
})

test('lines are joined across chunks, and long ones cut', async () => {
  const stream = new PassThrough()
  const lines: [string, boolean][] = []
  readLines(stream, 6, (line, isCut) => lines.push([line, isCut]))
  for (const byte of Buffer.from('né\r\n123456\n123456789\n\nend')) stream.write(Buffer.of(byte))
  await finished(stream.end())
  expect(lines).toEqual([
    ['né', false],
    ['123456', false],
    ['123456', true],
    ['', false],
    ['end', false],
  ])
})
