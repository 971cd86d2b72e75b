import type { Point } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkText, describeCharacter, placeAt } from '../text/source.ts'

const MOST_DIGITS = 9

export function makePoint({ x, y }: Point): string {
  return `(${x},${y})`
}

/** Reads a recording's tokens, in either letter case and with any white space between them. */
export class Scanner {
  offset = 0
  private readonly text: string
  private readonly file: string

  constructor(text: string, file: string) {
    checkText(text, LIMITS.largeFileBytes, file)
    this.text = text
    this.file = file
    if (this.peek() === '') throw new InputError('the file is empty', { file })
  }

  /** The next character, or '' at the end. */
  peek(): string {
    const { text } = this
    while (this.offset < text.length && text[this.offset].trim() === '') this.offset++
    return text.charAt(this.offset).toUpperCase()
  }

  refuse(expected: string): InputError {
    const found = describeCharacter(this.text, this.offset)
    return new InputError(`expected ${expected}, found ${found}`, placeAt(this.text, this.offset, this.file))
  }

  oneOf(characters: string, expected: string): string {
    const character = this.peek()
    if (character.length !== 1 || !characters.includes(character)) throw this.refuse(expected)
    this.offset++
    return character
  }

  number(expected: string): number {
    this.peek()
    const digits = /^-?\d+/.exec(this.text.slice(this.offset, this.offset + MOST_DIGITS))?.[0]
    if (digits === undefined) throw this.refuse(expected)
    this.offset += digits.length
    return Number(digits)
  }

  point(): Point {
    this.oneOf('(', 'a point such as (3,4)')
    const x = this.number("the point's column")
    this.oneOf(',', 'a comma')
    const y = this.number("the point's row")
    this.oneOf(')', 'a closing bracket')
    return { x, y }
  }
}
