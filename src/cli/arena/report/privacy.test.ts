import { expect, test } from 'vitest'
import { numberHiderOf } from './privacy.ts'

test("a student's address and number are hidden in anybody's words", () => {
  const students = [{ name: 'Ann', id: 'A12345', email: 'ann@example.org' }]
  const hide = numberHiderOf({ entrants: [{ bot: { name: 'Ann' }, submission: { origin: { students } } }] })
  expect(hide('by ann@example.org (A12345), score 12345')).toBe('by # (#), score 12345')
})
