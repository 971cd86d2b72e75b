// A game of two equal teams that cannot see each other, which nothing outside this file knows of.
import { expect, test } from 'vitest'
import { Driver, seated } from '../../bots/driver.ts'
import { localPilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { stopFor } from '../../core/result.ts'
import { inputAt, PACMAN_TEAM } from '../../core/seats.ts'
import { Receiver } from '../../core/transfer.ts'
import { newProgress, Progress } from '../../games/progress.ts'
import { resolveSetup } from '../../games/setup.ts'
import { BotChannel } from './channel.ts'
import { remotePilot } from './remote-pilot.ts'

const RED = { ...PACMAN_TEAM, seats: [0, 2] }
const BLUE = { ...PACMAN_TEAM, seats: [1, 3], sign: -1 }

/** The seats move in turn along a line, and the team that is further right after eight moves wins. */
class Race extends Progress {
  places = [0, 0, 0, 0]

  constructor(from = { ...newProgress(1, 1), phase: 'playing', places: [0, 0, 0, 0] }) {
    super(from)
    this.places = [...from.places]
  }

  questionFor(seat) {
    return this.phase === 'playing' && this.tick % 4 === seat ? { agent: seat } : undefined
  }

  seenBy(seat) {
    const seen = new Race(this)
    seen.places = this.places.map((place, other) => (other % 2 === seat % 2 ? place : null))
    return seen
  }

  step(inputs) {
    const { places } = this
    const seat = this.tick++ % 4
    if (inputAt(inputs, seat) === 'right') places[seat]++
    if (this.tick === 8) this.score = places[0] + places[2] - places[1] - places[3]
    if (this.tick === 8) this.phase = this.score > 0 ? 'won' : 'lost'
    return []
  }

  view() {
    return { places: [...this.places] }
  }

  clone() {
    return new Race(this)
  }

  transfer(transfer) {
    this.places = transfer.list(this.places)
  }
}

/** Red is a bot in this thread, and blue a program or a module's runner. */
async function race(redMove, blueMove, isModule = false) {
  const game = new Race()
  const seen = { red: [], blue: [] }
  const red = localPilot(
    () => ({ move: ({ agent, view, simulate }) => (seen.red.push([agent, view.places, simulate().places]), redMove) }),
    { seed: 1 },
  )
  const [mirror, receiver] = [new Race(), new Receiver()]
  const channel = new BotChannel({
    send(text) {
      const { type, turn, view, position, agent, question } = JSON.parse(text)
      if (type !== 'turn') return
      if (position) receiver.apply(position, mirror)
      seen.blue.push([agent ?? question.agent, (view ?? mirror.view()).places])
      channel.receive(JSON.stringify({ turn, move: blueMove }))
    },
  })
  const blue = remotePilot(channel, resolveSetup({}), {}, false, isModule)
  const ending = await new Driver(
    [...seated(RED, red), ...seated(BLUE, blue)],
    new Referee({ maxTicks: 99 }, game),
  ).playOut(game)
  return { seen, outcomes: [RED, BLUE].map((team) => stopFor(team, game, ending).outcome) }
}

test.each([false, true])("a team's bot has its own seats' turns, and is given only what they see", async (isModule) => {
  const { seen } = await race('right', 'right', isModule)
  expect(seen.red.at(-1)).toEqual([2, [2, null, 1, null], [2, null, 1, null]])
  expect(seen.blue.map(([agent]) => agent)).toEqual([1, 3, 1, 3])
  expect(seen.blue.at(-1)[1]).toEqual([null, 2, null, 1])
})

test.each([
  ['right', 'stay', ['won', 'lost']],
  ['stay', 'right', ['lost', 'won']],
  ['north', 'stay', ['invalid', 'won']],
  ['stay', 'north', ['won', 'invalid']],
])('with red going %s and blue %s, each team has its own result', async (red, blue, outcomes) => {
  expect((await race(red, blue)).outcomes).toEqual(outcomes)
})
