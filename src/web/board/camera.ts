import { clamp } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import { LEGEND_HEIGHT, LEGEND_WIDTH } from '../../core/level.ts'
import type { View } from '../../core/view.ts'

export interface Size {
  readonly width: number
  readonly height: number
}

/** In tiles, where a tile's centre is on whole numbers. */
export interface Area extends Point, Size {}

export interface Camera {
  /** Device pixels to a tile. */
  readonly scale: number
  /** Where the centre of tile (0, 0) falls on the canvas, in whole pixels. */
  readonly originX: number
  readonly originY: number
  /** What the canvas shows. */
  readonly visible: Area
}

/** Room round the board for the walls' glow. */
const MARGIN = 0.25

/** The board without its rows of void, and with any overhang of its legend. */
export function boundsOf({ tiles, legend }: Pick<View, 'tiles' | 'legend'>): Area {
  const isDrawn = (row: string): boolean => legend !== null || /[^_]/.test(row)
  const top = tiles.findIndex(isDrawn)
  const right = Math.max(tiles[0].length, legend ? legend.x + LEGEND_WIDTH : 0)
  const bottom = Math.max(tiles.findLastIndex(isDrawn) + 1, legend ? legend.y + LEGEND_HEIGHT : 0)
  return { x: -0.5 - MARGIN, y: top - 0.5 - MARGIN, width: right + 2 * MARGIN, height: bottom - top + 2 * MARGIN }
}

export function fittingScale(bounds: Size, room: Size): number {
  return Math.min(room.width / bounds.width, room.height / bounds.height)
}

function startOf(boardStart: number, boardLength: number, shown: number, focus: number): number {
  if (shown >= boardLength) return boardStart - (shown - boardLength) / 2
  return clamp(focus - shown / 2, boardStart, boardStart + boardLength - shown)
}

/** Centres a board that fits, and follows the focus across one that does not. */
export function aimCamera(bounds: Area, canvas: Size, scale: number, focus: Point): Camera {
  const width = canvas.width / scale
  const height = canvas.height / scale
  const x = startOf(bounds.x, bounds.width, width, focus.x)
  const y = startOf(bounds.y, bounds.height, height, focus.y)
  return { scale, originX: Math.round(-x * scale), originY: Math.round(-y * scale), visible: { x, y, width, height } }
}

export function contains(area: Area, { x, y }: Point, margin = 0): boolean {
  return (
    x >= area.x - margin &&
    x <= area.x + area.width + margin &&
    y >= area.y - margin &&
    y <= area.y + area.height + margin
  )
}

export function nearestInside(area: Area, { x, y }: Point, inset: number): Point {
  return {
    x: clamp(x, area.x + inset, area.x + area.width - inset),
    y: clamp(y, area.y + inset, area.y + area.height - inset),
  }
}

/** Tiles from `left` and `top`, up to but not including `right` and `bottom`. */
export interface TileRange {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export function spanOf({ x, y, width, height }: Area, tiles: readonly string[], margin: number): TileRange {
  return {
    left: Math.max(0, Math.floor(x - margin)),
    top: Math.max(0, Math.floor(y - margin)),
    right: Math.min(tiles[0].length, Math.ceil(x + width + margin) + 1),
    bottom: Math.min(tiles.length, Math.ceil(y + height + margin) + 1),
  }
}
