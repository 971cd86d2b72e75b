import { type Span, type TextLine, widthOfLine } from './grid.ts'
import { TEXT } from './style.ts'

export const GAP: Span = ['  ', TEXT]

/** As many of the parts as fit on each line, in order. */
export function flow(parts: readonly TextLine[], width: number): TextLine[] {
  const lines: TextLine[] = []
  for (const part of parts) {
    const last = lines.at(-1)
    if (last && widthOfLine(last) + 2 + widthOfLine(part) <= width) lines[lines.length - 1] = [...last, GAP, ...part]
    else lines.push(part)
  }
  return lines
}

/** Always this many, so that nothing jumps as the text changes. */
export const exactly = (count: number, lines: readonly TextLine[]): TextLine[] =>
  Array.from({ length: count }, (_, index) => lines[index] ?? [])
