import type { Grid } from '../drawing/grid.ts'
import { type CellStyle, type Colouring, escapeOf } from '../drawing/style.ts'

/** Turns each frame into the bytes for the cells that changed since the one before. */
export class Differ {
  private readonly colouring: Colouring
  private readonly escapes = new Map<number, string>()
  private pen: CellStyle | undefined
  private characters: string[] = []
  private styles = new Int32Array(0)

  constructor(colouring: Colouring) {
    this.colouring = colouring
  }

  /** The screen's contents are no longer known, so the next frame is written whole. */
  forget(): void {
    this.characters = []
    this.pen = undefined
  }

  diff({ width, characters, styles }: Grid): string {
    if (this.characters.length !== characters.length) {
      this.characters = Array<string>(characters.length).fill('\0')
      this.styles = new Int32Array(characters.length)
    }
    const { characters: shownCharacters, styles: shownStyles } = this
    let output = ''
    let cursor = -1
    for (let cell = 0; cell < characters.length; cell++) {
      const character = characters[cell]
      if (character === shownCharacters[cell] && styles[cell] === shownStyles[cell]) continue
      shownCharacters[cell] = character
      shownStyles[cell] = styles[cell]
      if (character === '') continue
      if (cell !== cursor || cell % width === 0) output += `\x1b[${Math.floor(cell / width) + 1};${(cell % width) + 1}H`
      output += styles[cell] === this.pen ? character : this.changePen(styles[cell]) + character
      cursor = cell + 1
    }
    return output
  }

  private changePen(style: CellStyle): string {
    const change = (this.pen ?? -1) * 0x10000 + style
    const escape = this.escapes.get(change) ?? escapeOf(this.pen, style, this.colouring)
    this.escapes.set(change, escape)
    this.pen = style
    return escape
  }
}
