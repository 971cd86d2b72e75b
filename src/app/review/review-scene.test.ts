import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { record } from '../../../test/games.ts'
import { CASES, playedBy } from '../../../test/losers.ts'
import { Player } from '../../../test/player.ts'
import { inputAt } from '../../core/seats.ts'
import { parseReplay } from '../../formats/replay/replay-parser.ts'
import { Playthrough } from '../play/playthrough.ts'
import { WatchScene, watchableOf } from '../scenes/watch.ts'
import { reviewsOf } from './review.ts'
import { ReviewScene } from './review-scene.ts'

const isWorkedOut = ({ lines, items }) => lines.length === 2 && !items.at(-2).value.endsWith('+')
const labelsOf = ({ items }) => items.map(({ label }) => label)

function reviewing(replay, options) {
  const player = new Player(options)
  player.app.open(new ReviewScene(player.app, Playthrough.of(replay)))
  player.waitFor(isWorkedOut)
  return player
}

/** Presses each key at its own tick, until the try is over. */
async function tryWith(player, inputFor) {
  await player.choose('Try again')
  const { tickMs } = player.screen.picture.definition
  for (let pressedAt = -1; player.screen.kind === 'game'; player.app.update(tickMs / 2)) {
    const { tick } = player.view
    const move = tick > pressedAt && inputAt(inputFor(tick), 0)
    pressedAt = tick
    if (move) player.app.handle(move === 'stay' ? { type: 'stay' } : { type: 'direction', direction: move })
  }
  return player.screen.title
}

describe.each(CASES.filter(({ steering }) => !steering))('in $game (%#)', (options) => {
  const replay = [2, 1, 4].map((seed) => playedBy({ ...options, seed })).find(({ result }) => result.deaths > 0)
  const [{ escape, tick, cause }] = reviewsOf(Playthrough.of(replay))

  test('Try again waits for a key, says when he has escaped, and stores nothing', async () => {
    const player = reviewing(replay)
    await player.choose('Try again')
    player.wait(3000)
    expect([player.view.tick, player.screen.picture.banner.text]).toEqual([escape.tick, 'MOVE TO START'])
    expect(await player.text()).not.toContain('HIGH')
    await player.press('escape')
    expect(await tryWith(player, (now) => escape.inputs[now - escape.tick] ?? null)).toBe('You escaped!')
    expect([player.storage.kept.items, player.storage.kept.tables]).toEqual([{}, {}])
  })

  test('one film ends in the death and the other does not, and both come back to the moment', async () => {
    const player = reviewing(replay)
    for (const [label, deaths] of [
      ['See the death', 1],
      ['See the way out', 0],
    ]) {
      player.events.length = 0
      await player.choose(label)
      let last = 0
      player.waitFor(({ playing, picture }) => ((last = Math.max(last, picture.view.tick)), playing === null))
      expect([player.events.filter(({ type }) => type === 'death').length, player.view.tick]).toEqual([
        deaths,
        escape.tick,
      ])
      expect(last).toBeGreaterThanOrEqual(tick)
    }
  })

  test.each([
    [80, 24],
    [40, 14],
    [132, 50],
  ])('all its words show at %i x %i', async (columns, rows) => {
    const player = reviewing(replay, { columns, rows })
    const text = await player.text()
    for (const word of [...player.screen.lines.join(' ').split(' '), 'Try again']) expect(text).toContain(word)
    expect(player.screen.lines[0]).toBe(cause)
  })
})

test('the longest words are never cut short', async () => {
  const player = reviewing(playedBy({ game: 'arcade', seed: 1 }))
  const lines = [
    'A ghost was taking the shortest way to you, and you turned back right into it. Another ghost blocked the other way.',
    'That was bad luck: what you did works nearly every time. A way out, this time, began with carrying on right, then back left, but only for a few seconds.',
  ]
  Object.defineProperty(player, 'screen', { value: { ...player.screen, lines } })
  for (const [columns, rows] of [
    [40, 14],
    [60, 18],
    [80, 21],
    [80, 24],
    [50, 40],
  ]) {
    player.resize(columns, rows)
    expect(await player.text(), `${columns} x ${rows}`).toMatch(/A ghost was[^]*seconds\.[^]*Try again/)
  }
})

test('a try that ends as the game did is caught again, against the pack too', async () => {
  for (const steering of [undefined, { by: 'pack' }]) {
    const replay = record({ game: 'arcade', steering }, () => null, 2000)
    expect(await tryWith(reviewing(replay), () => 'left')).toBe('Caught again')
  }
})

test('the end screen leads to it and back, with the score still to be entered', async () => {
  const player = await Player.playing('arcade')
  await player.press('left')
  player.waitFor(({ kind }) => kind === 'end')
  player.wait(2000)
  await player.choose('Review')
  player.waitFor(isWorkedOut)
  const pages = []
  for (const key of ['right', 'n', 'right', 'left']) {
    await player.press(key)
    player.waitFor(isWorkedOut)
    pages.push(player.screen.items.at(-2).value)
  }
  expect(pages).toEqual(['2 of 3', '3 of 3', '1 of 3', '3 of 3'])
  await player.press('escape')
  expect(labelsOf(player.screen)).toContain('Enter your name')
})

test('a replay opens it at the next death, and waits where it was', async () => {
  const replay = playedBy({ game: 'arcade', seed: 1 })
  const player = new Player()
  player.app.open(new WatchScene(player.app, [watchableOf(replay)]))
  await player.press('n', 'n')
  const { tick } = player.view
  await player.press('e')
  player.waitFor(isWorkedOut)
  expect(player.screen.items.at(-2).value).toBe('2 of 3')
  await player.press('escape')
  expect([player.view.tick, player.screen.timeline.isPaused]).toEqual([tick, true])
})

test('a very long game is searched over many frames, and can be left meanwhile', async () => {
  const replay = parseReplay(readFileSync('examples/best-arcade.replay', 'utf8'))
  const player = new Player()
  player.app.open(new ReviewScene(player.app, Playthrough.of(replay), replay.inputs.length))
  expect(player.screen.lines).toEqual([expect.stringMatching(/^Looking for a death\.\.\. \d\d?%$/)])
  await player.press('enter', 'right', 'escape')
  expect(player.app.isAtMainMenu).toBe(true)
})

test('a game with no death says so', () => {
  const player = new Player()
  player.app.open(new ReviewScene(player.app, Playthrough.of(record({}, () => null, 0))))
  expect([player.screen.lines, labelsOf(player.screen)]).toEqual([['Pac-Man was never caught.'], ['Back']])
})
