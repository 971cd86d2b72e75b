import { expect, test } from 'vitest'
import { resultOf } from '../core/result.ts'
import { GHOST_TEAM, PACMAN_TEAM } from '../core/seats.ts'
import { createGame } from '../games/setup.ts'
import { BotFailure } from './bot.ts'
import { Driver, seated } from './driver.ts'
import { NOT_YET } from './pilot.ts'
import { Referee } from './referee.ts'

const seatsFor = (pacman, ghosts) => [...seated(PACMAN_TEAM, pacman), ...seated(GHOST_TEAM, ghosts)]
const newGame = () => createGame({ steering: { by: 'bot' } })

test('an answer is kept while another seat is still thinking', async () => {
  const game = newGame()
  const askedAt = []
  const heard = []
  let isReady = false
  const pacman = { next: ({ tick }) => (askedAt.push(tick), 'left') }
  const ghosts = {
    next(_, seat) {
      if (!game.questionFor(seat)) return null
      isReady = !isReady
      return isReady ? NOT_YET : 'down'
    },
    whenReady: async () => {},
  }
  await new Driver(seatsFor(pacman, ghosts), new Referee({ maxTicks: 600 }, game), {
    add: (inputs) => heard.push(inputs),
  }).playOut(game)
  expect(askedAt).toEqual(Array.from({ length: 600 }, (_, tick) => tick))
  expect(heard).toHaveLength(600)
  expect(heard).toContainEqual(['left', 'down', null, null, null])
})

test("the ghosts' failure is theirs, and Pac-Man plays on", async () => {
  const game = newGame()
  const ghosts = {
    next(_, seat) {
      if (game.questionFor(seat)) throw new BotFailure('crashed', 'oops')
      return null
    },
  }
  const ending = await new Driver(
    seatsFor({ next: () => 'left' }, ghosts),
    new Referee({ maxTicks: 1e5 }, game),
  ).playOut(game)
  expect(resultOf(game, 1, ending)).toMatchObject({
    outcome: 'lost',
    ghostFailure: { outcome: 'crashed', reason: 'oops' },
  })
})
