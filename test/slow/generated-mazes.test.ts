import { expect, test } from 'vitest'
import { pacgum } from '../command.ts'

// Through the built command, in which a search runs several times faster than under the test runner.
test('search clears 25 generated mazes on five seeds of five', { timeout: 900_000 }, () => {
  const line = 'arena arcade --mazes generated --bot search --stop-after 25 --games 5 --json'
  expect(JSON.parse(pacgum(line.split(' ')).stdout)).toMatchObject({ wins: 5 })
})
