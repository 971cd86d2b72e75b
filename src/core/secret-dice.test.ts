import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { botSeedOf } from '../bots/bot.ts'
import { Dice } from './dice.ts'
import { GHOST_TEAM } from './seats.ts'
import { diceOf } from './secret-dice.ts'

const rolls = (dice, count = 20) => Array.from({ length: count }, () => dice.below(2 ** 32))
const SEEDING = { seed: 7, secret: 'bü' }

test('secret rolls are the words of SHA-256, which stored games depend on', () => {
  const words = ['[["bü",7,"game"],0]', '[["bü",7,"game"],8]'].flatMap((text) => {
    const hash = createHash('sha256').update(text).digest()
    return Array.from({ length: 8 }, (_, word) => hash.readUInt32BE(4 * word))
  })
  expect(rolls(diceOf(SEEDING), 16)).toEqual(words)
})

test('with no secret the dice are those of the seed', () => {
  expect(rolls(diceOf({ seed: 7 }))).toEqual(rolls(Dice.real(7)))
})

test('a copy rolls on alike, and a simulated one knows nothing of the secret', () => {
  const dice = diceOf(SEEDING)
  rolls(dice, 3)
  expect(dice.clone(5)).toStrictEqual(Dice.simulated(5))
  expect(rolls(dice.clone())).toEqual(rolls(dice))
})

test('no roll comes again in a branch, after a restart, or as the seed of a bot', () => {
  const dice = diceOf(SEEDING)
  const first = rolls(dice)
  dice.restart()
  const others = [
    dice,
    dice.branch(1),
    dice.branch(2),
    diceOf({ ...SEEDING, seed: 8 }),
    diceOf({ seed: 7, secret: 'b' }),
  ]
  const all = [
    ...first,
    ...others.flatMap((each) => rolls(each)),
    botSeedOf(SEEDING),
    botSeedOf(SEEDING, GHOST_TEAM.name),
  ]
  expect(new Set(all).size).toBe(all.length)
})
