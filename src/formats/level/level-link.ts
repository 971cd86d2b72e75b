import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { sizeError } from '../text/source.ts'
import { sketchSchema } from './level-schema.ts'
import { tidyHeader } from './level-writer.ts'
import { checkSize } from './sketch.ts'

export const LINK_VERSION = 1
/** Chat programs add to a link, or take a full stop for a part of it. Neither is a reason to refuse it. */
const FRAGMENT = /#level=(\d*)\.?([\w-]*)/
const LONGEST_FRAGMENT = 2 * LIMITS.smallFileBytes
const DAMAGED = 'the link is cut short or damaged: ask for it again, and copy all of it'

/** Stops at the limit, however much more would come. */
async function transform(bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader()
  const chunks: BlobPart[] = []
  for (let size = 0; ; ) {
    const { value } = await reader.read()
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer())
    chunks.push(value)
    size += value.length
    if (size <= LIMITS.smallFileBytes) continue
    await reader.cancel()
    throw sizeError(LIMITS.smallFileBytes, 'the link')
  }
}

export function holdsLevels(address: string): boolean {
  return FRAGMENT.test(address)
}

/** The end of an address, from its `#`. Throws an InputError if it would be too large to open. */
export async function makeFragment(sketches: readonly Sketch[]): Promise<string> {
  const json = JSON.stringify(
    sketches.map(({ name, author, game, legend, rows }) => [name, author ?? '', game ?? '', legend, rows.join('/')]),
  )
  if (new Blob([json]).size > LIMITS.smallFileBytes) throw sizeError(LIMITS.smallFileBytes, 'the link')
  checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
  const packed = await transform(json, new CompressionStream('deflate'))
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''))
  return `#level=${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

function sketchOf([name, author, game, legend, tiles]: readonly [string, string, string, unknown, string]): Sketch {
  const header = Object.entries({ author, game }).flatMap(([key, value]) => (value ? [[key, tidyHeader(value)]] : []))
  const fields = { name: tidyHeader(name) || 'level', ...Object.fromEntries(header), legend, rows: tiles.split('/') }
  return checkSize(sketchSchema.parse(fields))
}

/** The levels in an address, of which there is at least one. Throws an InputError. */
export async function parseFragment(address: string): Promise<Sketch[]> {
  const [, version = '', data = ''] = FRAGMENT.exec(address) ?? []
  if (Number(version) > LINK_VERSION) throw new InputError('the link is from a later Pacgum: update it to open this')
  if (data.length > LONGEST_FRAGMENT) throw sizeError(LIMITS.smallFileBytes, 'the link')
  try {
    const packed = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
    const json = new TextDecoder().decode(await transform(packed, new DecompressionStream('deflate')))
    checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
    const sketches: Sketch[] = JSON.parse(json).map(sketchOf)
    if (Number(version) === LINK_VERSION && sketches.length > 0) return sketches
  } catch (error) {
    if (error instanceof InputError) throw error
  }
  throw new InputError(DAMAGED)
}
