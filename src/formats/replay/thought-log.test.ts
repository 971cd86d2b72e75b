import { expect, test } from 'vitest'
import { BUILT_IN_BOTS } from '../../bots/built-in.ts'
import { Driver } from '../../bots/driver.ts'
import { localPilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import { resolveSetup, startGame } from '../../games/setup.ts'
import { makeReplay, Recorder } from './replay.ts'
import { parseReplay } from './replay-parser.ts'
import { ThoughtLog } from './thought-log.ts'

const thinking = (mode: string, score = 1): Thoughts => ({
  mode,
  move: 'up',
  directions: [{ move: 'up', score, terms: { food: score } }],
})

async function recorded(bot: string) {
  const setup = resolveSetup({ game: 'arcade' })
  const game = startGame(setup)
  const recorder = new Recorder(setup)
  const pilot = localPilot(BUILT_IN_BOTS[bot].create(), { seed: 1 })
  const stop = await new Driver(pilot, new Referee({ maxTicks: 600 }, game), recorder).playOut(game)
  return { text: makeReplay(recorder.toReplay(game, stop)), last: pilot.thoughts?.() }
}

test("a replay keeps a bot's thoughts, to four digits", async () => {
  const { text, last } = await recorded('danger')
  const replay = parseReplay(text)
  expect(replay.thoughts?.at(0)).toBeNull()
  expect(replay.thoughts?.at(600)).toMatchObject({
    mode: last?.mode,
    move: last?.move,
    directions: last?.directions.map(({ move, score }) => ({ move, score: Number(score.toPrecision(4)) })),
  })
  expect(makeReplay(replay)).toBe(text)
})

test('a game with no thoughts has no such field', async () => {
  expect((await recorded('random')).text).not.toContain('thoughts')
})

test('thoughts are in force until the next turn, and a rewind forgets the later ones', () => {
  const log = new ThoughtLog()
  log.add(2, thinking('a'))
  log.add(5, null)
  log.add(8, thinking('b'))
  const modes = (of: ThoughtLog) => [1, 2, 4, 5, 8, 99].map((tick) => of.at(tick)?.mode ?? '-').join('')
  expect(modes(log)).toBe('-aa-bb')
  expect(modes(ThoughtLog.parse(log.toJSON()))).toBe('-aa-bb')
  expect(modes(log.slice(8))).toBe('-aa---')
  log.add(4, thinking('c'))
  expect(modes(log)).toBe('-acccc')
})

test('of a long and wordy game, the latest megabyte is stored', () => {
  const log = new ThoughtLog()
  for (let tick = 0; tick < 45_000; tick++) log.add(tick, thinking(`mode ${tick}`, tick))
  expect(JSON.stringify(log).length).toBeLessThan(1_000_100)
  const stored = ThoughtLog.parse(log.toJSON())
  expect([stored.at(0), stored.at(44_999)]).toEqual([null, thinking('mode 44999', 44_999)])
})

test("a file's thoughts are checked like a bot's", async () => {
  const replay = JSON.parse((await recorded('random')).text)
  const withThoughts = (thoughts: object) => parseReplay(JSON.stringify({ ...replay, thoughts })).thoughts
  const log = withThoughts({
    forms: [['\x1b', 'up', ['up', 'food'], ['north']]],
    turns: [
      [1, 0],
      [2, 7],
    ],
  })
  expect(log?.at(1)).toEqual(thinking('\\u001b', 0))
  expect(log?.at(2)).toBeNull()
  expect(() => withThoughts({ forms: 1 })).toThrow('thoughts.forms')
})

test('marks are kept in their order, faint ones too, and go with a rewind', () => {
  const tiles = [
    [511, 0, 1],
    [3, 40, 0.002],
    [0, 7, 0.5],
  ] as const
  const log = new ThoughtLog()
  log.add(0, thinking('plain'))
  log.add(4, { ...thinking('marking'), marks: [{ label: 'belief', tiles }] })
  const read = ThoughtLog.parse(JSON.parse(JSON.stringify(log)))
  const kept = tiles.map(([x, y, strength]) => [x, y, expect.closeTo(strength, 1.5)])
  expect([read.at(3)?.marks, read.at(9)?.marks]).toEqual([undefined, [{ label: 'belief', tiles: kept }]])
  expect(read.slice(4).toJSON()).not.toHaveProperty('marks')
})

test('marks take only the room that figures leave, and the latest stay', () => {
  const marks = [{ label: 'all', tiles: Array.from({ length: 1024 }, (_, tile) => [tile % 32, tile >> 5] as const) }]
  const log = new ThoughtLog()
  for (let tick = 0; tick < 250; tick++) log.add(tick, { ...thinking('searching'), marks })
  const text = JSON.stringify(log)
  const read = ThoughtLog.parse(JSON.parse(text))
  expect(text.length).toBeLessThan(1_000_100)
  expect([read.at(0)?.mode, read.at(0)?.marks, read.at(249)?.marks?.[0].tiles.length]).toEqual([
    'searching',
    undefined,
    1024,
  ])
})
