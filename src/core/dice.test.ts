import { expect, test } from 'vitest'
import { Dice } from './dice.ts'
import { hashText } from './text.ts'

const rolls = (dice, count = 6) => Array.from({ length: count }, () => dice.below(1000))

test('the sequences that replays depend on never change', () => {
  expect([0, 1, 0xffffffff].map((seed) => rolls(Dice.real(seed)).join(' '))).toMatchInlineSnapshot(`
    [
      "26 2 597 191 303 72",
      "221 27 670 609 394 42",
      "425 634 102 650 529 522",
    ]
  `)
  expect(rolls(Dice.real(1).branch(2)).join(' ')).toMatchInlineSnapshot(`"532 365 182 287 955 111"`)
  expect(hashText('foobar')).toBe('bf9cf968')
})

test('neighbouring seeds give evenly spread first rolls', () => {
  const counts = [0, 0, 0, 0]
  for (let seed = 0; seed < 8000; seed++) counts[Dice.real(seed).below(4)]++
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(150)
})

test('a clone rolls the same, and a re-seeded one does not, even on the same seed', () => {
  const dice = Dice.real(5)
  const [same, reseeded] = [dice.clone(), dice.clone(5)]
  const expected = rolls(dice)
  expect(rolls(same)).toEqual(expected)
  expect(rolls(reseeded)).not.toEqual(expected)
  dice.restart()
  expect(rolls(dice)).toEqual(expected)
})
