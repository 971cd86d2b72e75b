import type { Drawing } from '../../app/editor/screens.ts'
import { PELLET_FIGURE } from '../art/actors.ts'
import { INK } from '../art/palette.ts'
import { paintFigure, paintHalo } from '../art/shapes.ts'
import { type Area, type Camera, type Size, spanOf } from '../board/camera.ts'
import { paintLegend } from '../board/captions.ts'
import { OVERLAP, paintWalls } from '../board/walls.ts'

/** Changed tiles are painted again in squares of this side, with a margin for the walls' glow. */
const SQUARE = 6
const GLOW = 2
const MOST_SQUARES = 24
/** While the camera moves, the old picture is stretched. It is painted anew once the camera has rested for this long. */
const REST_MS = 120
/** In CSS pixels. Smaller tiles get no grid. */
const LEAST_RULED_TILE = 9

function changedSquares(before: readonly string[], after: readonly string[]): Area[] {
  const squares = new Map<string, Area>()
  for (const [y, row] of after.entries()) {
    for (let x = 0; row !== before[y] && x < row.length; x++) {
      if (row[x] === before[y][x]) continue
      const [left, top, side] = [x - (x % SQUARE) - GLOW, y - (y % SQUARE) - GLOW, SQUARE + 2 * GLOW - 1]
      squares.set(`${left},${top}`, { x: left, y: top, width: side, height: side })
    }
  }
  return [...squares.values()]
}

/** A drawing's floor, walls and food. Glowing walls are slow to draw, so only what has changed is drawn again. */
export class Ground {
  private readonly canvas = document.createElement('canvas')
  private painted: { readonly drawing: Drawing; readonly camera: Camera } | undefined
  private aim = ''
  private movedAt = 0

  /** The pen must be in pixels. Returns whether the picture is final. */
  draw(pen: CanvasRenderingContext2D, drawing: Drawing, camera: Camera): boolean {
    const aimOf = ({ scale, originX, originY }: Camera): string => [scale, originX, originY].join()
    if (aimOf(camera) !== this.aim) [this.aim, this.movedAt] = [aimOf(camera), performance.now()]
    let old = this.fits(drawing, pen.canvas) ? this.painted : undefined
    if (old && aimOf(old.camera) !== this.aim && performance.now() - this.movedAt > REST_MS) old = undefined
    const used = old?.camera ?? camera
    const squares = old && changedSquares(old.drawing.sketch.rows, drawing.sketch.rows)
    if (!old) Object.assign(this.canvas, { width: pen.canvas.width, height: pen.canvas.height })
    for (const area of squares && squares.length <= MOST_SQUARES ? squares : [used.visible])
      this.paint(drawing, used, area)
    this.painted = { drawing, camera: used }
    const stretch = camera.scale / used.scale
    const [x, y] = [camera.originX - used.originX * stretch, camera.originY - used.originY * stretch]
    pen.drawImage(this.canvas, x, y, this.canvas.width * stretch, this.canvas.height * stretch)
    return aimOf(used) === this.aim
  }

  /** A phone may wipe every canvas to save memory. */
  forget(): void {
    this.painted = undefined
  }

  /** Whether what is painted differs from this only tile by tile. */
  private fits(drawing: Drawing, { width, height }: Size): boolean {
    const frameOf = ({ sketch: { rows, legend }, definition }: Drawing): string =>
      JSON.stringify([rows.length, rows[0].length, legend, definition.id])
    const { canvas, painted } = this
    return (
      canvas.width === width && canvas.height === height && !!painted && frameOf(painted.drawing) === frameOf(drawing)
    )
  }

  private paint({ sketch, definition }: Drawing, { scale, originX, originY }: Camera, area: Area): void {
    const { rows, legend } = sketch
    const { walls, hue } = definition.look
    const pen = this.canvas.getContext('2d') as CanvasRenderingContext2D
    // On whole pixels, so that no seam shows.
    const [left, top] = [Math.floor(originX + area.x * scale), Math.floor(originY + area.y * scale)]
    const pixels = [left, top, Math.ceil(area.width * scale) + 1, Math.ceil(area.height * scale) + 1] as const
    pen.save()
    pen.beginPath()
    pen.rect(...pixels)
    pen.clip()
    pen.clearRect(...pixels)
    pen.setTransform(scale, 0, 0, scale, originX, originY)
    pen.beginPath()
    pen.roundRect(-0.5, -0.5, rows[0].length, rows.length, 0.6)
    pen.fillStyle = INK.night
    pen.fill()

    const span = spanOf(area, rows, OVERLAP)
    const isRuled = scale >= LEAST_RULED_TILE * devicePixelRatio
    const eachTile = (paint: (x: number, y: number, mark: string) => void): void => {
      for (let y = span.top; y < span.bottom; y++) for (let x = span.left; x < span.right; x++) paint(x, y, rows[y][x])
    }
    pen.fillStyle = `hsl(${hue} 55% 60% / 0.085)`
    if (isRuled) eachTile((x, y, mark) => mark === '#' || pen.fillRect(x - 0.46, y - 0.46, 0.92, 0.92))
    paintWalls(pen, { tiles: rows, style: walls, hue, isWhite: false }, span)
    pen.fillStyle = INK.dot
    eachTile((x, y, mark) => {
      if (mark === 'o') {
        paintHalo(pen, INK.gum, { x, y, size: 1.1 })
        paintFigure(pen, PELLET_FIGURE, { x, y, size: 0.85 })
      } else if (mark === '.' && !isRuled) pen.fillRect(x - 0.13, y - 0.13, 0.26, 0.26)
      else if (mark === '.') {
        pen.beginPath()
        pen.arc(x, y, 0.14, 0, 2 * Math.PI)
        pen.fill()
      }
    })
    paintLegend(pen, { legend, score: 0 }, null)
    pen.restore()
  }
}
