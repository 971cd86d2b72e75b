import { type FilePlace, InputError } from '../../core/errors.ts'
import { lazyPattern } from '../../core/text.ts'

/** A file that was converted for Windows twice, or even three times, has that many CRs before each LF. */
export const LINE_BREAK = /\r{0,3}\n|\r/

export function withoutByteOrderMark(text: string): string {
  return text.startsWith('\uFEFF') ? text.slice(1) : text
}

export function placeAt(text: string, offset: number, file?: string): FilePlace {
  let line = 1
  let lineStart = 0
  const breaks = new RegExp(LINE_BREAK, 'g')
  while (breaks.test(text) && breaks.lastIndex <= offset) {
    line++
    lineStart = breaks.lastIndex
  }
  return { file, line, column: offset - lineStart + 1 }
}

export function sizeError(limitBytes: number, file?: string): InputError {
  return new InputError(`larger than the limit of ${limitBytes / 2 ** 20} MB`, { file })
}

/** Refuses text that is too large or is no text at all. */
export function checkText(text: string, limitBytes: number, file?: string): void {
  if (text.length > limitBytes) throw sizeError(limitBytes, file)
  const nul = text.indexOf('\0')
  if (nul >= 0) throw new InputError('this is binary data, not text: save it as UTF-8', placeAt(text, nul, file))
}

const invisible = lazyPattern(String.raw`[\p{C}\p{Z}]`)

/** Names the character at an offset so that it can be found even if it is invisible. */
export function describeCharacter(text: string, offset: number): string {
  const code = text.codePointAt(offset)
  if (code === undefined) return 'the end of the file'
  const character = String.fromCodePoint(code)
  if (character === '\t') return 'a tab'
  if (character === '\uFFFD') return 'a byte that is not UTF-8'
  if (/[!-~]/.test(character)) return `"${character}"`
  const number = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`
  return invisible().test(character) ? `the invisible character ${number}` : `"${character}" (${number})`
}

/** A file's name without its folders and extension. */
export function stemOf(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  return name.lastIndexOf('.') > 0 ? name.slice(0, name.lastIndexOf('.')) : name
}

/** In lower case, with its dot. */
export function extensionOf(path: string): string {
  return /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? ''
}

/** The order of the names' UTF-8 bytes, which is that of their code points. */
export function inByteOrder(a: string, b: string): number {
  let index = 0
  while (index < a.length && a[index] === b[index]) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}
