import { MAX_SEED } from '../core/dice.ts'

const SECRET_BYTES = 16

export const randomSeed = (): number => Math.floor(Math.random() * (MAX_SEED + 1))

export const randomSecret = (): string =>
  Buffer.from(crypto.getRandomValues(new Uint8Array(SECRET_BYTES))).toString('hex')
