// What a Tiled map places on its layers of objects: mostly starts and pellets.

import type { Point } from '../../core/direction.ts'
import { meaningOfName } from './hints.ts'

/** In pixels. One with a `gid` is a tile, and hangs from its bottom corner. */
export interface MapObject extends Partial<Point> {
  readonly name?: string
  readonly type?: string
  readonly class?: string
  readonly gid?: number
  readonly width?: number
  readonly height?: number
  /** Its layer's name. */
  readonly layer?: string
}

export interface TileSize {
  readonly tilewidth?: number
  readonly tileheight?: number
}

export interface PlacedMark extends Point {
  readonly mark: string
}

/** Up to its first digit, so that objects that are numbered share a mark. */
const NAME = /\p{L}(?:\D{0,22}\p{L})?/u
/** In tiles. A larger object is a zone or a wall's outline, and no thing on a tile. */
const LARGEST = 2

export function placedMarkOf(object: MapObject, { tilewidth = 1, tileheight = 1 }: TileSize): PlacedMark | undefined {
  const { x = 0, y = 0, width = 0, height = 0, gid } = object
  const words = [object.type, object.class, object.name, object.layer].map((word) => NAME.exec(word ?? '')?.[0] ?? '')
  const mark = words.find((word) => meaningOfName(word)) ?? words.find(Boolean) ?? 'object'
  const isThing = width <= LARGEST * tilewidth && height <= LARGEST * tileheight && meaningOfName(mark) !== '#'
  const middle = { x: (x + width / 2) / tilewidth, y: (y + (gid ? -height : height) / 2) / tileheight }
  return isThing ? { mark, x: Math.floor(middle.x), y: Math.floor(middle.y) } : undefined
}
