import { LINE_BREAK, withoutByteOrderMark } from '../text/source.ts'

const MOST_SPANS = 5

/** What is copied from a web page has spaces that do not break. */
export const linesOf = (text: string): string[] =>
  withoutByteOrderMark(text).replaceAll('\u00a0', ' ').trimEnd().split(LINE_BREAK)

/** Such as "lines 1-3, 7", for numbers in order. */
export function describeLines(numbers: readonly number[]): string {
  const spans: number[][] = []
  for (const number of new Set(numbers)) {
    const last = spans.at(-1)
    if (last?.at(-1) === number - 1) last[1] = number
    else spans.push([number])
  }
  const more = spans.length > MOST_SPANS ? ` and more, up to ${numbers.at(-1)}` : ''
  const listed = spans.slice(0, MOST_SPANS).map((span) => span.join('-'))
  return `line${spans.flat().length > 1 ? 's' : ''} ${listed.join(', ')}${more}`
}
