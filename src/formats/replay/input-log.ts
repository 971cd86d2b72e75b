import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Input, Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt, MOST_SEATS } from '../../core/seats.ts'
import { describeCharacter } from '../text/source.ts'

const INPUTS: readonly Input[] = [null, 'up', 'left', 'down', 'right', 'stay', 'skip-level', 'extra-life']
const LETTERS = '-ULDRSNE'

const SEAT_BITS = 3
const SEAT_MASK = 2 ** SEAT_BITS - 1
const SEATS = Array.from({ length: MOST_SEATS }, (_, seat) => seat)

const codeAt = (codes: number, seat: number): number => (codes >> (seat * SEAT_BITS)) & SEAT_MASK

/** A game's inputs, two bytes a tick. As text each seat's are runs of a letter and a count: `-258L-40U|-290D-9`. */
export class InputLog {
  length = 0
  private codes = new Uint16Array(1024)

  static parse(text: string): InputLog {
    const log = new InputLog()
    const seats = text.split('|', MOST_SEATS + 1)
    if (seats.length > MOST_SEATS) throw new InputError(`the replay is damaged: it has more than ${MOST_SEATS} seats`)
    const lengths = seats.map((runs, seat) => log.addRuns(runs, seat))
    if (lengths.some((length) => length !== lengths[0]))
      throw new InputError("the replay is damaged: its seats' inputs differ in length")
    log.length = lengths[0]
    return log
  }

  at(index: number): Inputs {
    const codes = this.codes[index]
    return codes > SEAT_MASK ? SEATS.map((seat) => INPUTS[codeAt(codes, seat)]) : INPUTS[codes]
  }

  set(index: number, inputs: Inputs): void {
    this.reserve(index + 1)
    this.codes[index] = Array.isArray(inputs)
      ? SEATS.reduce((codes, seat) => codes | (INPUTS.indexOf(inputAt(inputs, seat)) << (seat * SEAT_BITS)), 0)
      : INPUTS.indexOf(inputs as Input)
    this.length = Math.max(this.length, index + 1)
  }

  push(inputs: Inputs): void {
    this.set(this.length, inputs)
  }

  /** A copy of the first inputs. */
  slice(length: number): InputLog {
    const log = new InputLog()
    log.codes = this.codes.slice(0, length)
    log.length = length
    return log
  }

  toText(): string {
    const used = this.codes.subarray(0, this.length).reduce((all, codes) => all | codes, 0)
    const seats = SEATS.filter((seat) => seat === FIRST_SEAT || used >> (seat * SEAT_BITS) !== 0)
    return seats.map((seat) => this.runsOf(seat)).join('|')
  }

  private runsOf(seat: number): string {
    const { length, codes } = this
    const runs: string[] = []
    for (let start = 0, end = 1; start < length; start = end++) {
      const code = codeAt(codes[start], seat)
      while (end < length && codeAt(codes[end], seat) === code) end++
      runs.push(LETTERS[code] + (end - start > 1 ? end - start : ''))
    }
    return runs.join('')
  }

  /** Returns how many ticks they are. */
  private addRuns(text: string, seat: number): number {
    let tick = 0
    for (let offset = 0; offset < text.length; ) {
      const code = LETTERS.indexOf(text[offset])
      if (code < 0) throw new InputError(`the replay is damaged: ${describeCharacter(text, offset)} is not an input`)
      const digits = ++offset
      while (text[offset] >= '0' && text[offset] <= '9') offset++
      const end = tick + (offset > digits ? Number(text.slice(digits, offset)) : 1)
      if (end > LIMITS.ticks) throw new InputError(`longer than the limit of ${LIMITS.ticks / 1e6} million ticks`)
      this.reserve(end)
      for (; tick < end; tick++) this.codes[tick] |= code << (seat * SEAT_BITS)
    }
    return tick
  }

  private reserve(length: number): void {
    if (length <= this.codes.length) return
    const codes = new Uint16Array(Math.max(length, this.codes.length * 2))
    codes.set(this.codes)
    this.codes = codes
  }
}
