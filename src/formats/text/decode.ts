import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

/** UTF-8, UTF-16 with a byte-order mark, or else Windows-1252, in which each byte is at least a mark of its own. */
export function decodeText(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes)
  const text = new TextDecoder(marked ?? 'utf-8').decode(bytes)
  if (marked || !text.includes('\uFFFD')) return text
  const lengthWithout = (pattern: RegExp): number => text.replace(pattern, '').length
  const isDamagedUtf8 = lengthWithout(/[^\uFFFD]+/g) * 2 <= lengthWithout(/[^\x80-\uFFFD]+/g)
  return isDamagedUtf8 ? text : new TextDecoder('windows-1252').decode(bytes)
}
