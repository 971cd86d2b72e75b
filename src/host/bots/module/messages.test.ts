import { expect, test } from 'vitest'
import { resolveSetup, startGame } from '../../../games/setup.ts'
import { moduleMessages } from './messages.ts'

test("a module's process is sent neither the game's seed nor its secret", () => {
  const setup = resolveSetup({ game: 'course', seed: 31415926, secret: 'hush' })
  const [messages, game] = [moduleMessages(setup, 7, false), startGame(setup)]
  expect(JSON.stringify([messages.start(game), messages.turn(0, game, {})])).not.toMatch(/31415926|hush/)
})
