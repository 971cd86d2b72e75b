import { expect, test } from 'vitest'
import { definitionOf } from '../../games/catalogue.ts'
import { describeEnding } from './replay-verdict.ts'

test.each([
  [{ outcome: 'lost', score: -5 }, 'A win for blue, by 5 points.'],
  [{ outcome: 'won', score: -5, reason: 'blue failed (crashed): oops' }, 'A win for red, by forfeit.'],
  [{ outcome: 'timeout', score: 5, reason: 'no answer' }, 'A win for blue, by forfeit.'],
])('a game of capture that ends as %j is told as %j', (result, words) => {
  expect(describeEnding(result, definitionOf('capture'))).toBe(words)
})
