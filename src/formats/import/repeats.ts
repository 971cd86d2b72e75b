// Rows that code builds by repeating a tile, such as `[1] * 28` or `"#" + ".".repeat(26) + "#"`.

import { LIMITS } from '../../core/limits.ts'

const LONGEST_ROW = 32 * LIMITS.levelSide
const LITERAL = String.raw`\[[^[\]()*\n]{1,80}\]|"[^"\\\n]{0,600}"|'[^'\\\n]{0,600}'`
const COUNT = String.raw`\d{1,3}\b`
const TERM = String.raw`(${LITERAL})(?: ?\* ?(${COUNT})|\.repeat\((${COUNT})\))?|(?:new )?Array\((${COUNT})\)\.fill\(([^()\n]{1,24})\)`
const TERMS = new RegExp(TERM, 'g')
/** No row is made of more parts. */
const SUMS = new RegExp(String.raw`(?:${TERM})(?: ?\+ ?(?:${TERM})){0,40}`, 'g')

/** One list or string, or the sum itself if it repeats nothing or mixes the two. */
function workedOut(sum: string): string {
  const terms = Array.from(sum.matchAll(TERMS), ([, literal, times, repeats, length, filling]) => ({
    isList: !literal || literal.startsWith('['),
    inside: filling ?? literal.slice(1, -1),
    count: (times ?? repeats ?? length) as string | undefined,
  }))
  const [{ isList }] = terms
  if (terms.every(({ count }) => !count) || terms.some((term) => term.isList !== isList)) return sum
  const size = terms.reduce((all, { inside, count = 1 }) => all + (inside.length + 1) * Number(count), 0)
  if (size > LONGEST_ROW) return sum
  const parts = terms.flatMap(({ inside, count = 1 }) => Array<string>(Number(count)).fill(inside))
  return isList ? `[${parts.join()}]` : JSON.stringify(parts.join(''))
}

/** The code with those rows written out, each on its own line still. It grows by about a file's limit at most. */
export function withRepeatsWritten(code: string): string {
  let growth = 0
  return code.replace(SUMS, (sum) => {
    const written = growth < LIMITS.smallFileBytes ? workedOut(sum) : sum
    growth += written.length - sum.length
    return written
  })
}
