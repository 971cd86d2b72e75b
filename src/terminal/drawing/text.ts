import { eastAsianWidth } from 'get-east-asian-width'
import { lazyPattern, printable } from '../../core/text.ts'

/** ASCII, and the dots, box lines, blocks and shapes that a frame is full of. Each takes one column. */
const PLAIN = /^[ -~\u00b7\u2500-\u25fc]*$/
const zeroWidth = lazyPattern(String.raw`[\p{Mn}\p{Me}\p{Cf}]`)

/** What each column shows. The second column of a wide character is empty. Control characters are spelled out. */
export function cellsOf(text: string): ArrayLike<string> {
  if (PLAIN.test(text)) return text
  const cells: string[] = []
  for (const character of printable(text)) {
    const code = character.codePointAt(0) as number
    if (PLAIN.test(character)) cells.push(character)
    else if (!zeroWidth().test(character)) cells.push(...(eastAsianWidth(code) === 2 ? [character, ''] : [character]))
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
