import { parse } from 'valibot'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { damagedLink, findLink, laterLink, packLinkData, unpackLinkData } from '../text/link-data.ts'
import { sketchSchema } from './level-schema.ts'
import { tidyHeader } from './level-writer.ts'
import { checkSize } from './sketch.ts'

const LINK_VERSION = 1
const KEY = 'level'

export const holdsLevels = (text: string): boolean => findLink(text, KEY) !== undefined

/** The query holds the game's options and its seed. */
export const queryOfLink = (text: string): string => findLink(text, KEY)?.query ?? ''

/** The end of an address, from its `#`. Throws an InputError if it would be too large to open. */
export async function makeFragment(sketches: readonly Sketch[]): Promise<string> {
  const json = JSON.stringify(
    sketches.map(({ name, author, game, legend, rows }) => [name, author ?? '', game ?? '', legend, rows.join('/')]),
  )
  checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
  return `#${KEY}=${LINK_VERSION}.${await packLinkData(json)}`
}

function sketchOf([name, author, game, legend, tiles]: readonly [string, string, string, unknown, string]): Sketch {
  const header = Object.entries({ author, game }).flatMap(([key, value]) => (value ? [[key, tidyHeader(value)]] : []))
  const fields = { name: tidyHeader(name) || 'level', ...Object.fromEntries(header), legend, rows: tiles.split('/') }
  return checkSize(parse(sketchSchema, fields, { abortEarly: true }))
}

/** The levels in any text with the link in it, of which there is at least one. Throws an InputError. */
export async function parseFragment(text: string): Promise<Sketch[]> {
  const { version = 0, data = '' } = findLink(text, KEY) ?? {}
  if (version > LINK_VERSION) throw laterLink()
  const json = new TextDecoder().decode(await unpackLinkData(data))
  try {
    checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
    const sketches: Sketch[] = JSON.parse(json).map(sketchOf)
    if (version === LINK_VERSION && sketches.length > 0) return sketches
  } catch (error) {
    if (error instanceof InputError) throw error
  }
  throw damagedLink()
}
