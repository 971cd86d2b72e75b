import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { placeAt } from './source.ts'

/** The offset of the last character of the string or comment that starts here, or the same offset. */
function skipQuoted(text: string, start: number): number {
  const first = text[start]
  let end = start + 1
  if (first === '"' || first === "'") {
    while (end < text.length && text[end] !== first) end += text[end] === '\\' ? 2 : 1
  } else if (first === '#' || (first === '/' && text[end] === '/')) {
    while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++
  } else if (first === '/' && text[end] === '*') {
    end = text.indexOf('*/', end + 1) + 1 || text.length
  } else return start
  return end
}

/** Refuses deep nesting before a parser spends time and memory on it. */
export function checkDepth(text: string, file?: string): void {
  let depth = 0
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset]
    if (character === ']' || character === '}') depth--
    else if (character !== '[' && character !== '{') offset = skipQuoted(text, offset)
    else if (++depth > LIMITS.jsonDepth) {
      throw new InputError(`nested deeper than the limit of ${LIMITS.jsonDepth}`, placeAt(text, offset, file))
    }
  }
}
