import { expect, test } from 'vitest'
import type { Result } from '../../core/result.ts'
import { compare, pairedTTest, signTest } from './comparison.ts'

const game = (isWon: boolean, score = 0): Result => ({
  seed: 0,
  outcome: isWon ? 'won' : 'lost',
  score,
  level: 1,
  ticks: 1,
  deaths: 0,
})

test('the sign test is exact, for few games and for very many', () => {
  expect([signTest(0, 0), signTest(3, 3), signTest(5, 0), signTest(1, 9)]).toEqual(
    [1, 1, 2 / 32, 22 / 1024].map((p) => expect.closeTo(p, 12)),
  )
  expect(signTest(50_310, 49_690)).toBeCloseTo(0.05, 3)
})

test.each([
  [1, 12.706],
  [2, 4.303],
  [9, 2.262],
  [30, 2.042],
  [1000, 1.962],
])("with %i degrees of freedom, Student's t of %f has a p of 0.05", (freedom, t) => {
  // Differences whose mean has a standard error of 1.
  const count = freedom + 1
  const reach = Math.sqrt((count * freedom) / 2)
  expect(pairedTTest([reach, -reach, ...Array(count - 2).fill(0)].map((value) => value + t))).toBeCloseTo(0.05, 3)
})

test('one game, or no difference, shows nothing', () => {
  expect([pairedTTest([]), pairedTTest([5]), pairedTTest([0, 0]), pairedTTest([4, -4])]).toEqual([1, 1, 1, 1])
})

test('197 wins beat 173 of 300, where 66 and 42 are won by only one', () => {
  const kinds = [
    [true, true, 131],
    [true, false, 66],
    [false, true, 42],
    [false, false, 61],
  ] as const
  const [first, second] = ([0, 1] as const).map((side) =>
    kinds.flatMap((kind) => Array(kind[2]).fill(game(kind[side]))),
  )
  first[140] = game(true, 9)
  expect(compare(first, second)).toMatchObject({
    onlyWins: [66, 42],
    winsP: expect.closeTo(0.026, 3),
    verdict: 'wins more',
    toWatch: [
      [140, 131, 132],
      [197, 198, 199],
    ],
  })
})

test('bots that win alike are told apart by their scores, if those differ enough', () => {
  const scoring = (...scores: number[]) => scores.map((score) => game(false, score))
  const base = scoring(10, 500, 90, 7)
  expect(compare(scoring(20, 511, 99, 17), base)).toMatchObject({
    verdict: 'scores more',
    scoreLead: 10,
    toWatch: [[1, 0, 3], []],
  })
  expect(compare(scoring(20, 480, 99, 17), base).verdict).toBe('too close')
  expect(compare(base, base).verdict).toBe('same')
})
