// Bytes as a link holds them: packed with zlib, whose checksum shows a cut or an edit, and written in base64url.

import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { sizeError } from './source.ts'

/** Markdown takes these for punctuation at the end of an address, and leaves them out of it. */
const DROPPED_ENDS = ['_', '__']
const LONGEST_DATA = 2 * LIMITS.smallFileBytes
/** What mail puts where it wraps or quotes a line, also as an address bar spells that. */
const BREAK = /[\s>]|%(?:20|0[9AD]|3E)/gi
const MOST_ENDS_TRIED = 24

export interface FoundLink {
  /** With its `?`, or empty. */
  readonly query: string
  readonly version: number
  /** With a space at each break. The last of its pieces may be words that follow the link. */
  readonly data: string
}

/** The first link with `#KEY=` in any text. Chat programs add to a link, and mail wraps it. */
export function findLink(text: string, key: string): FoundLink | undefined {
  const spaced = text.replace(BREAK, ' ').replace(/ +/g, ' ')
  const marker = Array.from(`#${key}=`).join(' ?')
  const found = new RegExp(String.raw`(\?[^?#/:]*)?${marker} ?(\d*) ?\.?([\w -]*)`).exec(spaced)
  if (!found) return undefined
  const [, query = '', version, data] = found
  return { query: query.replaceAll(' ', ''), version: Number(version), data }
}

export const damagedLink = (): InputError =>
  new InputError(
    "the link is cut short or damaged: copy all its lines and paste them on the page's main menu, or ask for it again",
  )
export const laterLink = (): InputError => new InputError('the link is from a later Pacgum: update it to open this')
const tooLarge = (): InputError => sizeError(LIMITS.smallFileBytes, 'the link')

/** Stops at the limit, however much more would come. */
async function transform(parts: BlobPart[], stream: GenericTransformStream): Promise<Uint8Array> {
  const reader = new Blob(parts).stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader()
  const chunks: BlobPart[] = []
  for (let size = 0; ; ) {
    const { value } = await reader.read()
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer())
    chunks.push(value)
    size += value.length
    if (size <= LIMITS.smallFileBytes) continue
    await reader.cancel()
    throw tooLarge()
  }
}

/**
 * Packs JSON, and any bytes after it. Spaces are added to the JSON until the result ends in a letter or a digit, which
 * no chat program drops. Throws an InputError if it would be too large to open.
 */
export async function packLinkData(json: string, ...rest: BlobPart[]): Promise<string> {
  if (new Blob([json, ...rest]).size > LIMITS.smallFileBytes) throw tooLarge()
  const packed = await transform([json, ...rest], new CompressionStream('deflate'))
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join('')).replaceAll('=', '')
  return /[+/]$/.test(base64) ? packLinkData(`${json} `, ...rest) : base64.replaceAll('+', '-').replaceAll('/', '_')
}

/** Only the checksum shows where a wrapped link ends. It is not between two lines of one length. */
function readingsOf(data: string): string[] {
  const pieces = data.trim().split(' ')
  const ends = pieces.flatMap(({ length }, index) => (length === pieces[index + 1]?.length ? [] : [index + 1]))
  return [...new Set([1, ...ends.slice(0, MOST_ENDS_TRIED)])].map((end) => pieces.slice(0, end).join(''))
}

/** Throws an InputError. A link of release 2.0.0 may have lost its end to Markdown, and is mended. */
export async function unpackLinkData(data: string): Promise<Uint8Array> {
  if (data.length > LONGEST_DATA) throw tooLarge()
  for (const text of readingsOf(data).flatMap((whole) => ['', ...DROPPED_ENDS].map((end) => whole + end))) {
    try {
      const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
      return await transform(
        [Uint8Array.from(binary, (byte) => byte.charCodeAt(0))],
        new DecompressionStream('deflate'),
      )
    } catch (error) {
      if (error instanceof InputError) throw error
    }
  }
  throw damagedLink()
}
