import { InputError } from '../core/errors.ts'
import type { Input } from '../core/game.ts'
import { LIMITS } from '../core/limits.ts'
import { describeCharacter } from './source.ts'

const INPUTS: readonly Input[] = [null, 'up', 'left', 'down', 'right', 'stay', 'skip-level', 'extra-life']
const LETTERS = '-ULDRSNE'

/** A game's inputs, a byte a tick. As text it is runs of a letter and a count, such as `-258L-40U`. */
export class InputLog {
  length = 0
  private codes = new Uint8Array(1024)

  static parse(text: string): InputLog {
    const log = new InputLog()
    for (let offset = 0; offset < text.length; ) {
      const code = LETTERS.indexOf(text[offset])
      if (code < 0) throw new InputError(`the replay is damaged: ${describeCharacter(text, offset)} is not an input`)
      const digits = ++offset
      while (text[offset] >= '0' && text[offset] <= '9') offset++
      const end = log.length + (offset > digits ? Number(text.slice(digits, offset)) : 1)
      if (end > LIMITS.ticks) throw new InputError(`longer than the limit of ${LIMITS.ticks / 1e6} million ticks`)
      log.reserve(end)
      log.codes.fill(code, log.length, end)
      log.length = end
    }
    return log
  }

  at(index: number): Input {
    return INPUTS[this.codes[index]]
  }

  set(index: number, input: Input): void {
    this.reserve(index + 1)
    this.codes[index] = INPUTS.indexOf(input)
    this.length = Math.max(this.length, index + 1)
  }

  push(input: Input): void {
    this.set(this.length, input)
  }

  /** A copy of the first inputs. */
  slice(length: number): InputLog {
    const log = new InputLog()
    log.codes = this.codes.slice(0, length)
    log.length = length
    return log
  }

  toText(): string {
    const { length } = this
    const runs: string[] = []
    for (let start = 0, end = 1; start < length; start = end++) {
      while (end < length && this.codes[end] === this.codes[start]) end++
      runs.push(LETTERS[this.codes[start]] + (end - start > 1 ? end - start : ''))
    }
    return runs.join('')
  }

  private reserve(length: number): void {
    if (length <= this.codes.length) return
    const codes = new Uint8Array(Math.max(length, this.codes.length * 2))
    codes.set(this.codes)
    this.codes = codes
  }
}
