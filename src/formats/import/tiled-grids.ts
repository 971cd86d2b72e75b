// The maps of the editor Tiled, in JSON and as TMX.

import { decompressSync } from 'fflate'
import { holds } from '../../core/area.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { tooLarge } from '../level/sketch.ts'
import { folded } from './flat-lists.ts'
import type { Grid } from './grid.ts'
import { type MapObject, type PlacedMark, placedMarkOf, type TileSize } from './tiled-objects.ts'

/** The bits above these say how a tile is flipped. */
const TILE_BITS = 0x0fffffff
const MOST_TILES = 8 * LIMITS.levelSide ** 2
const TAG = /<(map|layer|data|chunk|objectgroup|object)\b([^<>]*)>((?:[^<]+|<tile\b[^<>]*>)*)/g

/** A layer, a group of layers, or a chunk of an endless map. What it does not say, it takes from the one that holds it. */
interface Layer extends TileSize {
  readonly name?: string
  readonly x?: number
  readonly y?: number
  readonly width?: number
  readonly height?: number
  readonly compression?: string
  readonly data?: string | number[]
  readonly layers?: Layer[]
  readonly chunks?: Layer[]
  readonly objects?: MapObject[]
}

type Piece = Layer & Required<Pick<Layer, 'width' | 'height' | 'data'>>

function piecesOf({ layers, chunks, ...layer }: Layer): Layer[] {
  const inner = layers ?? chunks?.map((chunk) => ({ ...layer, ...chunk }))
  return inner ? inner.flatMap(piecesOf) : [layer]
}

/** As the JSON has it, but with a layer for each tag. */
function mapOfTmx(text: string): Layer {
  let [map, layer]: Layer[] = [{}, {}]
  const layers = Array.from(text.matchAll(TAG)).flatMap(([, tag, attributes, inside]): Layer[] => {
    const pairs = Array.from(attributes.matchAll(/\b(\w{1,12})=["']([^"']{0,40})/g), ([, key, value]) => [
      key,
      /^-?[\d.]+$/.test(value) ? Number(value) : value,
    ])
    const own = Object.fromEntries(pairs)
    if (tag === 'map') map = own
    // A tileset has nameless groups too, for its tiles' outlines.
    if (tag === 'object') return layer.name === undefined ? [] : [{ name: layer.name, objects: [own] }]
    layer = { ...((tag === 'data' || tag === 'chunk') && layer), ...own }
    const tiles = inside.match(/<tile[ /][^>]*/g)?.map((tile) => Number(/\d+/.exec(tile)?.[0] ?? 0))
    const data = tiles ?? (inside.includes(',') ? inside.split(',').map(Number) : inside.trim())
    return tag === 'data' || tag === 'chunk' ? [{ ...layer, data }] : []
  })
  return { ...map, layers }
}

function tilesOf({ data, compression, width, height }: Piece): number[] {
  if (typeof data !== 'string') return data
  // It would be taken for a bare deflate stream.
  if (compression === 'zstd') throw new Error(compression)
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0))
  const { buffer } = compression ? decompressSync(bytes, { out: new Uint8Array(width * height * 4) }).slice() : bytes
  return Array.from(new Uint32Array(buffer))
}

/** Each tile is that of the uppermost layer that has one, unless a thing stands on it. */
function stacked(pieces: readonly Piece[], things: readonly PlacedMark[], lines: [number, number]): Grid {
  const edge = (of: (piece: Piece) => number): number => pieces.reduce((most, it) => Math.max(most, of(it)), -Infinity)
  const [left, top] = [-edge(({ x = 0 }) => -x), -edge(({ y = 0 }) => -y)]
  const width = edge((piece) => (piece.x ?? 0) + piece.width) - left
  const height = edge((piece) => (piece.y ?? 0) + piece.height) - top
  const area = pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0)
  if (Math.max(width, height) > LIMITS.levelSide || area > MOST_TILES) throw tooLarge()
  const cells = Array<string>(width * height).fill('0')
  for (const piece of pieces) {
    const corner = ((piece.y ?? 0) - top) * width + (piece.x ?? 0) - left
    for (const [index, tile] of tilesOf(piece)
      .slice(0, piece.width * piece.height)
      .entries())
      if (tile) cells[corner + Math.floor(index / piece.width) * width + (index % piece.width)] = `${tile & TILE_BITS}`
  }
  for (const { x, y, mark } of things)
    if (holds({ x: left, y: top, width, height }, { x, y })) cells[(y - top) * width + x - left] = mark
  return { rows: folded({ cells, lines }, width) }
}

/** All the layers together, and then each alone, in case one is only a picture. Undefined if it is no such map. */
export function findTiledGrids(text: string, lineCount: number): Grid[] | undefined {
  const isTmx = /^\s*</.test(text) && /<map\s/.test(text)
  if (!isTmx && !(/^\s*\{/.test(text) && text.includes('"tilelayer"'))) return undefined
  try {
    const map: Layer = isTmx ? mapOfTmx(text) : JSON.parse(text)
    const all = piecesOf(map)
    const pieces = all.filter(({ data, width = 0, height = 0 }) => data && width >= 1 && height >= 1) as Piece[]
    if (pieces.length === 0) return []
    const isEndless = pieces.some(({ x, y }) => x || y)
    const alone = pieces.length > 1 && !isEndless ? pieces.map((piece) => [piece]) : []
    const objects = all.flatMap(({ name, objects: own = [] }) => own.map((object) => ({ ...object, layer: name })))
    const things = objects.flatMap((object) => placedMarkOf(object, map) ?? [])
    const objectsLeftOut = objects.length - things.length
    return [pieces, ...alone].map((layers) => ({ ...stacked(layers, things, [1, lineCount]), objectsLeftOut }))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('the layers of this Tiled map cannot be read: save it with the layer format CSV')
  }
}
