import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { placeAt } from './source.ts'

/** The offset of the last character of the string or comment that starts here, or the same offset. */
function skipQuoted(text: string, start: number): number {
  const first = text[start]
  let end = start + 1
  if (first === '"') {
    while (end < text.length && text[end] !== first) end += text[end] === '\\' ? 2 : 1
  } else if (first === '#' || (first === '/' && text[end] === '/')) {
    while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++
  } else if (first === '/' && text[end] === '*') {
    end = text.indexOf('*/', end + 1) + 1 || text.length
  } else return start
  return end
}

/** Refuses deep nesting, and more values than any real file has, before a parser spends time and memory on them. */
export function checkJsonLimits(text: string, mostValues: number, file?: string): void {
  const refuse = (reason: string, offset: number): InputError => new InputError(reason, placeAt(text, offset, file))
  let depth = 0
  let values = 1
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset]
    const isOpening = character === '[' || character === '{'
    if (isOpening && ++depth > LIMITS.jsonDepth)
      throw refuse(`nested deeper than the limit of ${LIMITS.jsonDepth}`, offset)
    if ((isOpening || character === ',') && ++values > mostValues)
      throw refuse(`more than the limit of ${mostValues} values`, offset)
    if (character === ']' || character === '}') depth--
    else offset = skipQuoted(text, offset)
  }
}
