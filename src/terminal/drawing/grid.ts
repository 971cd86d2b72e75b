import type { Glyphs } from './glyphs.ts'
import { type CellStyle, TEXT } from './style.ts'
import { cellsOf, clip, widthOf } from './text.ts'

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** A run of text in one style. */
export type Span = readonly [string, CellStyle]
export type TextLine = readonly Span[]

export function widthOfLine(line: TextLine): number {
  return line.reduce((width, [text]) => width + widthOf(text), 0)
}

/** What there is to draw with. */
export interface Palette {
  readonly glyphs: Glyphs
  readonly hasColour: boolean
}

/** A frame: a character and a style for each cell. Drawing off its edges is ignored. */
export class Grid implements Palette {
  readonly width: number
  readonly height: number
  readonly glyphs: Glyphs
  readonly hasColour: boolean
  readonly characters: string[]
  readonly styles: Int32Array
  /** Whether each ghost wears its letter, even in colour. */
  hasLetters = false

  constructor(width: number, height: number, { glyphs, hasColour }: Palette) {
    this.width = width
    this.height = height
    this.glyphs = glyphs
    this.hasColour = hasColour
    this.characters = Array<string>(width * height).fill(' ')
    this.styles = new Int32Array(width * height).fill(TEXT)
  }

  get box(): Box {
    return { left: 0, top: 0, width: this.width, height: this.height }
  }

  clear(): void {
    this.characters.fill(' ')
    this.styles.fill(TEXT)
  }

  put(x: number, y: number, character: string, style: CellStyle): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return
    const { characters } = this
    const cell = y * this.width + x
    // Half of a wide character cannot stay.
    if (character !== '' && characters[cell] === '') characters[cell - 1] = ' '
    if (x + 1 < this.width && characters[cell + 1] === '') characters[cell + 1] = ' '
    characters[cell] = character
    this.styles[cell] = style
  }

  /** Returns the column after the text. */
  text(x: number, y: number, text: string, style: CellStyle = TEXT): number {
    const cells = cellsOf(text)
    for (let index = 0; index < cells.length && x + index < this.width; index++) {
      const isHalved = cells[index] === '' ? x + index === 0 : cells[index + 1] === '' && x + index === this.width - 1
      this.put(x + index, y, isHalved ? ' ' : cells[index], style)
    }
    return x + cells.length
  }

  line(x: number, y: number, line: TextLine): number {
    return line.reduce((column, [text, style]) => this.text(column, y, text, style), x)
  }

  centre(y: number, text: string, style: CellStyle = TEXT): void {
    this.centreLine(y, [[clip(text, this.width), style]])
  }

  centreLine(y: number, line: TextLine): void {
    this.line(Math.max(0, (this.width - widthOfLine(line)) >> 1), y, line)
  }

  blank({ left, top, width, height }: Box): void {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.put(x, y, ' ', TEXT)
  }

  /** A blank box with a border. */
  panel(box: Box, style: CellStyle): void {
    const { left, top, width, height } = box
    const [topLeft, topRight, bottomLeft, bottomRight, across, down] = this.glyphs.frame
    this.blank(box)
    this.text(left, top, topLeft + across.repeat(width - 2) + topRight, style)
    this.text(left, top + height - 1, bottomLeft + across.repeat(width - 2) + bottomRight, style)
    for (let y = top + 1; y < top + height - 1; y++) {
      this.put(left, y, down, style)
      this.put(left + width - 1, y, down, style)
    }
  }

  centredBox(width: number, height: number): Box {
    return { left: (this.width - width) >> 1, top: Math.max(0, (this.height - height) >> 1), width, height }
  }
}
