import fc from 'fast-check'
import { expect, test } from 'vitest'
import { histogramOf, spreadOf, wilsonInterval } from './statistics.ts'

test("Wilson's interval", () => {
  const rounded = (wins: number, games: number) => wilsonInterval(wins, games).map((end) => Number(end.toFixed(4)))
  expect(rounded(50, 100)).toEqual([0.4038, 0.5962])
  expect(rounded(0, 10)).toEqual([0, 0.2775])
  expect(rounded(10, 10)).toEqual([0.7225, 1])
  expect(rounded(0, 0)).toEqual([0, 1])
})

test('the spread of scores', () => {
  expect(spreadOf([10, -2, 4, 100])).toEqual({
    least: -2,
    lowerQuartile: 2.5,
    median: 7,
    upperQuartile: 32.5,
    most: 100,
    deviation: expect.closeTo(48.249, 2),
  })
  expect(spreadOf([5])).toMatchObject({ least: 5, median: 5, most: 5, deviation: 0 })
})

test('every score falls in its own bin of a short histogram', () => {
  const check = (scores: number[]) => {
    const bins = histogramOf(scores, 10)
    expect(bins.length).toBeLessThanOrEqual(10)
    expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(scores.length)
    for (const { from, to, count } of bins) {
      expect(scores.filter((score) => score >= from && score <= to)).toHaveLength(count)
    }
  }
  fc.assert(fc.property(fc.array(fc.integer(), { minLength: 1 }), check), { seed: 1 })
})
