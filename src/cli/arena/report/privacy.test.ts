import { expect, test } from 'vitest'
import { numberHiderOf } from './privacy.ts'

test("a student's address and number are hidden in anybody's words", () => {
  const students = [{ name: 'Ann', id: 'A12345', email: 'ann@example.org' }]
  const hide = numberHiderOf({ entrants: [{ bot: { name: 'Ann' }, submission: { origin: { students } } }] })
  expect(hide('by ann@example.org (A12345), score 1234')).toBe('by # (#), score 1234')
})

test('a number that no site has told us is hidden in a class, though fractions and limits stay', () => {
  const text = 'bot_204817.py: 0.12345 or 12345.6, no answer within 30000 ms'
  expect(numberHiderOf({ entrants: [{ bot: { name: 'Ann' }, submission: {} }] })(text)).toBe(
    text.replace('204817', '#'),
  )
  expect(numberHiderOf({ entrants: [{ bot: { name: 'mine' } }] })(`${text} 20231234`)).toBe(`${text} #`)
})
