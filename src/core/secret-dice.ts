// The output of this file is part of the replay format: changing it changes every stored game that has a secret.
import { sha256 } from '@noble/hashes/sha2.js'
import { Dice } from './dice.ts'

const ROLLS_IN_A_BLOCK = 8
const encoder = new TextEncoder()

/** What decides a game's dice. */
export interface Seeding {
  readonly seed: number
  /** With one, no roll can be worked out from the seed, or from any other rolls. */
  readonly secret?: string
}

/** SHA-256 of a name and a counter. The name is a JSON list, so no two dice ever hash the same text. */
class SecretDice extends Dice {
  /** The text of that list. */
  private readonly name: string
  private drawn: number
  private block: Uint8Array | undefined

  constructor(name: string, drawn = 0, block?: Uint8Array) {
    super(0, 0, 0)
    this.name = name
    this.drawn = drawn
    this.block = block
  }

  override clone(seed?: number): Dice {
    return seed === undefined ? new SecretDice(this.name, this.drawn, this.block) : Dice.simulated(seed)
  }

  override branch(label: number): Dice {
    return new SecretDice(JSON.stringify([...JSON.parse(this.name), label]))
  }

  /** They roll on, since a bot has seen the first rolls by now. */
  override restart(): void {}

  override below(limit: number): number {
    const place = this.drawn % ROLLS_IN_A_BLOCK
    if (place === 0 || !this.block) this.block = sha256(encoder.encode(`[${this.name},${this.drawn}]`))
    this.drawn++
    this.rolls++
    // A DataView for each block would cost more than its hash.
    const { block } = this
    const at = 4 * place
    return (((block[at] << 24) | (block[at + 1] << 16) | (block[at + 2] << 8) | block[at + 3]) >>> 0) % limit
  }
}

/** Separate dice for each purpose. */
export function secretDiceOf({ seed, secret }: Seeding, purpose: string): Dice | undefined {
  return secret === undefined ? undefined : new SecretDice(JSON.stringify([secret, seed, purpose]))
}

export function diceOf(seeding: Seeding): Dice {
  return secretDiceOf(seeding, 'game') ?? Dice.real(seeding.seed)
}
