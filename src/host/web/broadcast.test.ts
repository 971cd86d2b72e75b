import { expect, test } from 'vitest'
import { resolveSetup } from '../../games/setup.ts'
import { describeLiveGame, LiveGames } from '../../web/live-games.ts'
import { Broadcast } from './broadcast.ts'

const RESULT = { outcome: 'won', score: 2 }

/** A page at the far end of a socket. While it is asleep, what is sent to it waits. */
class Page {
  OPEN = 1
  readyState = 1
  isAsleep = false
  unsent = []
  offered = []
  live = new LiveGames((game) => this.offered.push(game.setup.seed))

  get bufferedAmount() {
    return this.unsent.length
  }

  get list() {
    return this.live.newestFirst.map(describeLiveGame)
  }

  on() {}

  terminate() {
    this.readyState = 3
  }

  send(bytes, _options, onSent) {
    if (this.isAsleep) this.unsent.push([bytes, onSent])
    else this.live.receive(JSON.parse(bytes))
  }

  wake() {
    this.isAsleep = false
    for (const [bytes, onSent] of this.unsent.splice(0)) {
      this.send(bytes)
      onSent()
    }
  }
}

function joined(broadcast, page = new Page()) {
  broadcast.join(page)
  return page
}

function start(broadcast, seed, ticks = 3) {
  const game = broadcast.start({ connection: 1, name: 'Ada' }, resolveSetup({ game: 'ascii', seed }))
  for (let tick = 0; tick < ticks; tick++) game.inputs.push(tick % 3 ? 'left' : 'up')
  return game
}

test('queues nothing for a page that does not read, and catches it up when it does', () => {
  const broadcast = new Broadcast()
  const page = joined(broadcast)
  page.isAsleep = true
  for (let seed = 1; seed <= 500; seed++) broadcast.end(start(broadcast, seed), RESULT)
  expect(page.unsent).toHaveLength(1)
  page.wake()
  expect(page.live.newestFirst.map(({ setup, result }) => [setup.seed, result])).toEqual(
    [500, 499, 498, 497, 496, 495, 494, 493].map((seed) => [seed, RESULT]),
  )
})

test('a page that is behind gives up its place to a new one, and one that reads does not', () => {
  const broadcast = new Broadcast()
  const pages = Array.from({ length: 64 }, () => joined(broadcast))
  expect(broadcast.makeRoom()).toBe(false)
  pages[9].isAsleep = true
  start(broadcast, 1)
  expect(broadcast.makeRoom()).toBe(true)
  expect(pages.filter((page) => page.readyState !== page.OPEN)).toEqual([pages[9]])
})

test('a page that connects again has each input once, and is offered only new games that are running', () => {
  const broadcast = new Broadcast()
  const long = start(broadcast, 1, 40_000)
  broadcast.end(start(broadcast, 2), RESULT)
  const page = joined(broadcast)
  page.terminate()
  page.live.cutOff()
  expect(page.list).toEqual(['#2 Ada, ascii, seed 2: won, 2', '#1 Ada, ascii, seed 1: cut off'])
  long.inputs.push('down')
  start(broadcast, 3)
  joined(broadcast, Object.assign(new Page(), { live: page.live }))
  expect(page.list.at(-1)).toBe('#1 Ada, ascii, seed 1: playing')
  expect(page.live.newestFirst.at(-1).inputs.toText()).toBe(long.inputs.toText())
  expect(page.offered).toEqual([1, 3])
})

test('a long game is kept when it ends, however many have ended since it began', () => {
  const broadcast = new Broadcast()
  const long = start(broadcast, 1)
  for (let seed = 2; seed <= 20; seed++) broadcast.end(start(broadcast, seed), RESULT)
  broadcast.end(long, RESULT)
  expect(joined(broadcast).list).toContainEqual(expect.stringContaining('seed 1: won'))
})
