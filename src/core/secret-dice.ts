// The output of this file is part of the replay format: changing it changes every stored game that has a secret.
import { sha256 } from '@noble/hashes/sha2.js'
import { Dice } from './dice.ts'

const ROLLS_IN_A_BLOCK = 8

/** What decides a game's dice. */
export interface Seeding {
  readonly seed: number
  /** With one, no roll can be worked out from the seed, or from any other rolls. */
  readonly secret?: string
}

/** SHA-256 of a name and a counter. The name is a JSON list, so no two dice ever hash the same text. */
class SecretDice extends Dice {
  private readonly name: readonly unknown[]
  private drawn: number
  private block: DataView | undefined

  constructor(name: readonly unknown[], drawn = 0, block?: DataView) {
    super(0, 0, 0)
    this.name = name
    this.drawn = drawn
    this.block = block
  }

  override clone(seed?: number): Dice {
    return seed === undefined ? new SecretDice(this.name, this.drawn, this.block) : Dice.simulated(seed)
  }

  override branch(label: number): Dice {
    return new SecretDice([...this.name, label])
  }

  /** They roll on, since a bot has seen the first rolls by now. */
  override restart(): void {}

  override below(limit: number): number {
    const place = this.drawn % ROLLS_IN_A_BLOCK
    if (place === 0 || !this.block) {
      this.block = new DataView(sha256(new TextEncoder().encode(JSON.stringify([this.name, this.drawn]))).buffer)
    }
    this.drawn++
    this.rolls++
    return this.block.getUint32(4 * place) % limit
  }
}

/** Separate dice for each purpose. */
export function secretDiceOf({ seed, secret }: Seeding, purpose: string): Dice | undefined {
  return secret === undefined ? undefined : new SecretDice([secret, seed, purpose])
}

export function diceOf(seeding: Seeding): Dice {
  return secretDiceOf(seeding, 'game') ?? Dice.real(seeding.seed)
}
