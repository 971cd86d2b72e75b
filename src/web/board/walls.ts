import type { Look } from '../../games/definition.ts'
import { INK } from '../art/palette.ts'
import { type Camera, type Size, spanOf, type TileRange } from './camera.ts'
import {
  doorBars,
  roundedPath,
  solidTestOf,
  thinWalls,
  traceOutlines,
  type WallTest,
  wallTestOf,
} from './wall-shapes.ts'

const PATCH_PIXELS = 512
const MOST_PATCHES = 96
/** A patch is traced this many tiles beyond its edge, so that neighbours meet without a seam. */
export const OVERLAP = 3

export interface WallPaint {
  readonly tiles: readonly string[]
  readonly style: Look['walls']
  readonly hue: number
  readonly isWhite: boolean
}

function paintNeon(pen: CanvasRenderingContext2D, path: Path2D, width: number, { hue, isWhite }: WallPaint): void {
  pen.shadowColor = `hsl(${hue} 100% ${isWhite ? 85 : 58}%)`
  pen.shadowBlur = pen.getTransform().a * 0.55
  pen.strokeStyle = isWhite ? INK.white : `hsl(${hue} 100% 60%)`
  pen.lineWidth = width
  pen.stroke(path)
  pen.shadowBlur = 0
  pen.strokeStyle = isWhite ? '#fff' : `hsl(${hue} 100% 80%)`
  pen.lineWidth = width * 0.36
  pen.stroke(path)
}

function paintBlocks(pen: CanvasRenderingContext2D, isWall: WallTest, span: TileRange, paint: WallPaint): void {
  const outlines = roundedPath(traceOutlines(isWall, span))
  const isThin = paint.style === 'thin'
  pen.fillStyle = `hsl(${paint.hue} 70% ${isThin ? 24 : 12}%)`
  pen.fill(outlines)
  paintNeon(pen, outlines, isThin ? 0.19 : 0.125, paint)
}

function paintDoors(pen: CanvasRenderingContext2D, tiles: readonly string[], span: TileRange): void {
  pen.fillStyle = INK.gum
  for (const { x, y, width, height } of doorBars(tiles, span)) pen.fillRect(x, y, width, height)
}

export function paintWalls(pen: CanvasRenderingContext2D, paint: WallPaint, span: TileRange): void {
  const { tiles, style, hue } = paint
  const isWall = wallTestOf(tiles, span)
  pen.lineCap = 'round'
  pen.lineJoin = 'round'
  if (style === 'thin') {
    paintNeon(pen, thinWalls(isWall, span), 0.19, paint)
    paintBlocks(pen, solidTestOf(isWall), span, { ...paint, hue: hue + 140 })
  } else {
    paintDoors(pen, tiles, span)
    paintBlocks(pen, isWall, span, paint)
  }
}

/** Glowing walls are slow to draw, so they are drawn once, in patches, as each comes into sight. */
export class WallLayer {
  private readonly patches = new Map<string, HTMLCanvasElement>()

  /** Call this when the walls or the scale change. */
  forget(): void {
    this.patches.clear()
  }

  /** The pen must be in pixels. */
  draw(pen: CanvasRenderingContext2D, { scale, originX, originY }: Camera, canvas: Size, paint: WallPaint): void {
    // Patches count from a tile above and to the left of the board.
    const corner = Math.ceil(scale)
    const patchesOver = (origin: number, pixels: number, tileCount: number): number[] => {
      const first = Math.max(0, Math.floor((corner - origin) / PATCH_PIXELS))
      const last = Math.floor((corner + Math.min(pixels - origin, tileCount * scale)) / PATCH_PIXELS)
      return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * PATCH_PIXELS - corner)
    }
    for (const top of patchesOver(originY, canvas.height, paint.tiles.length)) {
      for (const left of patchesOver(originX, canvas.width, paint.tiles[0].length)) {
        pen.drawImage(this.patchAt(left, top, scale, paint), originX + left, originY + top)
      }
    }
  }

  private patchAt(left: number, top: number, scale: number, paint: WallPaint): HTMLCanvasElement {
    const key = `${left},${top},${paint.isWhite},${paint.hue}`
    const patch = this.patches.get(key) ?? drawPatch(left, top, scale, paint)
    // A Map keeps the order of insertion, so its first key is the one longest unused.
    this.patches.delete(key)
    this.patches.set(key, patch)
    if (this.patches.size > MOST_PATCHES) this.patches.delete(this.patches.keys().next().value as string)
    return patch
  }
}

function drawPatch(left: number, top: number, scale: number, paint: WallPaint): HTMLCanvasElement {
  const patch = document.createElement('canvas')
  patch.width = PATCH_PIXELS
  patch.height = PATCH_PIXELS
  const pen = patch.getContext('2d') as CanvasRenderingContext2D
  pen.setTransform(scale, 0, 0, scale, -left, -top)
  const side = PATCH_PIXELS / scale
  paintWalls(pen, paint, spanOf({ x: left / scale, y: top / scale, width: side, height: side }, paint.tiles, OVERLAP))
  return patch
}
