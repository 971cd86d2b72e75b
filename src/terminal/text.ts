import { eastAsianWidth } from 'get-east-asian-width'
import { printable } from '../core/text.ts'

const PLAIN = /^[ -~]*$/
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u
/** Box lines, blocks and shapes, which a frame is full of. */
const isDrawing = (code: number): boolean => code >= 0x2500 && code < 0x25fd

/** What each column shows. The second column of a wide character is empty. Control characters are spelled out. */
export function cellsOf(text: string): ArrayLike<string> {
  if (PLAIN.test(text)) return text
  const cells: string[] = []
  for (const character of printable(text)) {
    const code = character.codePointAt(0) as number
    if (code < 0x7f || isDrawing(code)) cells.push(character)
    else if (!ZERO_WIDTH.test(character)) cells.push(...(eastAsianWidth(code) === 2 ? [character, ''] : [character]))
    else if (cells.length > 0) cells[cells.length - (cells.at(-1) === '' ? 2 : 1)] += character
  }
  return cells
}

export function widthOf(text: string): number {
  return cellsOf(text).length
}

/** At most this many columns, ending in dots if some are cut. */
export function clip(text: string, width: number): string {
  const cells = Array.from(cellsOf(text))
  if (cells.length <= width) return text
  const end = Math.max(0, width - 3)
  return `${cells.slice(0, cells[end] === '' ? end - 1 : end).join('')}...`
}

export function wrap(text: string, width: number): string[] {
  const lines = ['']
  for (const word of text.split(' ')) {
    const line = lines[lines.length - 1]
    if (line === '') lines[lines.length - 1] = clip(word, width)
    else if (widthOf(line) + 1 + widthOf(word) <= width) lines[lines.length - 1] = `${line} ${word}`
    else lines.push(clip(word, width))
  }
  return lines
}
