import { parse } from 'valibot'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { damagedLink, laterLink, packLinkData, unpackLinkData } from '../text/link-data.ts'
import { sketchSchema } from './level-schema.ts'
import { tidyHeader } from './level-writer.ts'
import { checkSize } from './sketch.ts'

export const LINK_VERSION = 1
/** Chat programs add to a link, or take a full stop for a part of it. Neither is a reason to refuse it. */
const FRAGMENT = /#level=(\d*)\.?([\w-]*)/

export function holdsLevels(address: string): boolean {
  return FRAGMENT.test(address)
}

/** The end of an address, from its `#`. Throws an InputError if it would be too large to open. */
export async function makeFragment(sketches: readonly Sketch[]): Promise<string> {
  const json = JSON.stringify(
    sketches.map(({ name, author, game, legend, rows }) => [name, author ?? '', game ?? '', legend, rows.join('/')]),
  )
  checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
  return `#level=${LINK_VERSION}.${await packLinkData(json)}`
}

function sketchOf([name, author, game, legend, tiles]: readonly [string, string, string, unknown, string]): Sketch {
  const header = Object.entries({ author, game }).flatMap(([key, value]) => (value ? [[key, tidyHeader(value)]] : []))
  const fields = { name: tidyHeader(name) || 'level', ...Object.fromEntries(header), legend, rows: tiles.split('/') }
  return checkSize(parse(sketchSchema, fields, { abortEarly: true }))
}

/** The levels in an address, of which there is at least one. Throws an InputError. */
export async function parseFragment(address: string): Promise<Sketch[]> {
  const [, version = '', data = ''] = FRAGMENT.exec(address) ?? []
  if (Number(version) > LINK_VERSION) throw laterLink()
  const json = new TextDecoder().decode(await unpackLinkData(data))
  try {
    checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
    const sketches: Sketch[] = JSON.parse(json).map(sketchOf)
    if (Number(version) === LINK_VERSION && sketches.length > 0) return sketches
  } catch (error) {
    if (error instanceof InputError) throw error
  }
  throw damagedLink()
}
