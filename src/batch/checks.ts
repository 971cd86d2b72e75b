import { MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import { describeValue } from '../core/text.ts'

export function refusal(name: string, valid: string, given: unknown): InputError {
  return new InputError(`${name} must be ${valid}, not ${describeValue(given)}`)
}

export function isSeed(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_SEED
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1
}
