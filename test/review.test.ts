import { expect, test } from 'vitest'
import { makeReplay } from '../src/formats/replay/replay.ts'
import { startGame } from '../src/games/setup.ts'
import { pacgum, scratchFolder } from './command.ts'
import { record } from './games.ts'
import { playedBy } from './losers.ts'

const review = (text, ...flags) => pacgum(['review', 'lost.replay', ...flags], scratchFolder({ 'lost.replay': text }))

test.each([{}, { steering: { by: 'pack' } }, { secret: 'hush' }])(
  '--json gives escapes that a program can play: %j',
  (options) => {
    const replay = playedBy({ game: 'arcade', seed: 1, ...options })
    const deaths = JSON.parse(review(makeReplay(replay), '--json').stdout)
    expect(deaths).toEqual(Array(3).fill(expect.objectContaining({ cause: expect.stringMatching(/^\w+y|^Clyde/) })))
    for (const [before, { tick, escape }] of deaths.entries()) {
      const game = startGame(replay.setup)
      while (game.tick < escape.tick) game.step(replay.inputs.at(game.tick))
      while (game.tick < tick + 180) game.step(escape.inputs[game.tick - escape.tick])
      expect(game.deaths).toBe(before)
    }
  },
)

test('with no terminal it prints a line for each death', () => {
  expect(review(makeReplay(playedBy({ game: 'arcade', seed: 1 }))).stdout).toMatch(
    /^(Death \d, at \d:\d\d \(tick \d+\): .*\n){3}$/,
  )
  const unharmed = makeReplay(record({}, () => null, 10))
  expect([review(unharmed).stdout, review(unharmed, '--json').stdout]).toEqual(['Pac-Man was never caught.\n', '[]\n'])
})

test('a game that has no deaths says so', () => {
  const match = makeReplay(record({ game: 'capture' }, () => null, 10))
  expect([review(match).stdout, review(match, '--json').stdout]).toEqual([
    'The capture game has no deaths to review.\n',
    '[]\n',
  ])
})

test('an edited replay is refused, since nobody played that game', () => {
  const { status, stdout, stderr } = review(
    makeReplay(playedBy({ game: 'maze', seed: 1 })).replace('"seed": 1', '"seed": 2'),
  )
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/lost\.replay: .*tick/)])
})
