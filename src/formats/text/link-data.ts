// Bytes as a link holds them: packed with zlib, whose checksum shows a cut or an edit, and written in base64url.

import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { sizeError } from './source.ts'

/** Markdown takes these for punctuation at the end of an address, and leaves them out of it. */
const DROPPED_ENDS = ['_', '__']
const LONGEST_DATA = 2 * LIMITS.smallFileBytes

export const damagedLink = (): InputError =>
  new InputError('the link is cut short or damaged: ask for it again, and copy all of it')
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

/** Throws an InputError. A link of release 2.0.0 may have lost its end to Markdown, and is mended. */
export async function unpackLinkData(data: string): Promise<Uint8Array> {
  if (data.length > LONGEST_DATA) throw tooLarge()
  for (const end of ['', ...DROPPED_ENDS]) {
    try {
      const binary = atob((data + end).replaceAll('-', '+').replaceAll('_', '/'))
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
