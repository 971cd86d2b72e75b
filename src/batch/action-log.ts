import { type Direction, MOVES } from '../core/direction.ts'

/** So many make a small integer. A typed array for each episode would cost more than its steps. */
const DIGITS_IN_A_WORD = 12

/** An episode's actions, as digits of numbers in base five. */
export class ActionLog {
  length = 0
  private word = 0
  private words: number[] = []

  add(action: Direction): void {
    this.word = this.word * MOVES.length + action
    if (++this.length % DIGITS_IN_A_WORD !== 0) return
    this.words.push(this.word)
    this.word = 0
  }

  clone(): ActionLog {
    const copy = new ActionLog()
    copy.length = this.length
    copy.word = this.word
    copy.words = this.words.slice()
    return copy
  }

  /** A digit each. */
  toText(): string {
    const digitsOf = (word: number, count: number): string => word.toString(MOVES.length).padStart(count, '0')
    const rest = this.length % DIGITS_IN_A_WORD
    return this.words.map((word) => digitsOf(word, DIGITS_IN_A_WORD)).join('') + (rest ? digitsOf(this.word, rest) : '')
  }
}
