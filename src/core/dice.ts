// The output of this file is part of the replay format: changing it changes every stored game.

export const MAX_SEED = 0xffffffff

const REAL_STRIDE = 0x1e3779b9
const SIMULATED_STRIDE = 0x2c1b3c6d

export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return bits ^ (bits >>> 15)
}

/** A scrambled counter. Real and simulated dice count in different strides, so no seed makes one follow the other. */
export class Dice {
  private readonly origin: number
  private readonly stride: number
  private counter: number
  /** How often this copy has been rolled. */
  rolls = 0

  protected constructor(origin: number, stride: number, counter: number) {
    this.origin = origin
    this.stride = stride
    this.counter = counter
  }

  static real(seed: number): Dice {
    return Dice.seeded(seed, REAL_STRIDE)
  }

  static simulated(seed: number): Dice {
    return Dice.seeded(seed, SIMULATED_STRIDE)
  }

  private static seeded(seed: number, stride: number): Dice {
    const origin = scramble((seed + stride) | 0)
    return new Dice(origin, stride, origin)
  }

  /** The same dice, or with a seed, simulated ones. */
  clone(seed?: number): Dice {
    return seed === undefined ? new Dice(this.origin, this.stride, this.counter) : Dice.simulated(seed)
  }

  /** Separate dice that depend on the seed and the label, not on the rolls so far. */
  branch(label: number): Dice {
    return Dice.seeded(this.origin ^ scramble(label), this.stride)
  }

  restart(): void {
    this.counter = this.origin
  }

  /** A whole number from 0 to limit - 1. */
  below(limit: number): number {
    this.rolls++
    this.counter = (this.counter + this.stride) | 0
    return (scramble(this.counter) >>> 1) % limit
  }

  chance(times: number, outOf: number): boolean {
    return this.below(outOf) < times
  }
}
