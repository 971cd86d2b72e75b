import type { Drawing, DrawScreen } from '../../app/editor/screens.ts'
import { clamp } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import type { Style } from '../art/palette.ts'
import { aimCamera, boundsOf, type Camera, contains, fittingScale, nearestInside } from '../board/camera.ts'
import { Ground } from './ground.ts'
import { paintGuides, paintMarks } from './marks.ts'

/** A tile's size in CSS pixels. */
const LARGEST_TILE = 64
const ROOMY_TILE = 30

/** Shows a drawing on a canvas, through a camera that can zoom and pan. */
export class SketchPainter {
  /** A finger needs no cursor. */
  hasCursor = matchMedia('(pointer: fine)').matches
  private readonly ground = new Ground()
  /** 1 shows the whole drawing. */
  private zoom = 1
  private mostZoom = 1
  private focus: Point = { x: 0, y: 0 }
  private camera: Camera | undefined
  private causes: readonly unknown[] = []
  private clockMs = 0

  /** The place under a point of the canvas, which is given in CSS pixels. A tile's centre is on whole numbers. */
  placeAt({ x, y }: Point): Point {
    const { scale = 1, originX = 0, originY = 0 } = this.camera ?? {}
    return { x: (x * devicePixelRatio - originX) / scale, y: (y * devicePixelRatio - originY) / scale }
  }

  /** Zooms by a factor, and pans so that what was under one point of the canvas is under the other. */
  move(factor: number, from: Point, to: Point): void {
    const zoom = clamp(this.zoom * factor, 1, this.mostZoom)
    const [held, under] = [this.placeAt(from), this.placeAt(to)]
    const shrink = this.zoom / zoom
    const { x, y } = this.focus
    this.focus = { x: held.x + (x - under.x) * shrink, y: held.y + (y - under.y) * shrink }
    this.zoom = zoom
  }

  /** A step closer to a tile, or from close by, back to the whole drawing. */
  stepZoom(tile: Point): void {
    const isClose = this.zoom > 1 && this.zoom / this.mostZoom >= ROOMY_TILE / LARGEST_TILE
    this.zoom = isClose ? 1 : Math.min(this.zoom * 2, this.mostZoom)
    this.focus = tile
  }

  zoomOut(): void {
    this.zoom = Math.max(1, this.zoom / 2)
  }

  /** Pans just far enough for a tile and its neighbours to be in sight. */
  reveal(tile: Point): void {
    this.hasCursor = true
    if (!this.camera || contains(this.camera.visible, tile, -2)) return
    const nearest = nearestInside(this.camera.visible, tile, 2)
    this.focus = { x: this.focus.x + tile.x - nearest.x, y: this.focus.y + tile.y - nearest.y }
  }

  /** With no screen to draw on, the whole drawing is shown, and stands still. */
  paint(pen: CanvasRenderingContext2D, drawing: Drawing, style: Style, screen?: DrawScreen, elapsedMs = 0): void {
    const { canvas } = pen
    const { sketch, definition, ghosts, problems, deathMap } = drawing
    const bounds = boundsOf({ tiles: sketch.rows, legend: sketch.legend })
    const largest = LARGEST_TILE * devicePixelRatio
    const fit = Math.min(fittingScale(bounds, canvas), largest)
    this.mostZoom = largest / fit
    const camera = aimCamera(bounds, canvas, fit * (screen ? Math.min(this.zoom, this.mostZoom) : 1), this.focus)
    const { scale, originX, originY, visible } = camera
    if (screen) this.focus = { x: visible.x + visible.width / 2, y: visible.y + visible.height / 2 }
    if (screen && !style.isCalm) this.clockMs += elapsedMs
    this.camera = camera

    const guides =
      screen &&
      JSON.stringify([
        screen.cursor,
        screen.mirror,
        screen.isPenDown,
        screen.selection,
        screen.tool,
        screen.brush,
        this.hasCursor,
      ])
    const frame = [canvas.width, canvas.height, scale, originX, originY, style.palette, this.clockMs]
    const causes = [...frame, sketch, definition, ghosts, problems, deathMap, guides]
    if (causes.every((cause, index) => cause === this.causes[index])) return
    canvas.oncontextrestored ??= () => {
      this.causes = []
      this.ground.forget()
    }
    pen.resetTransform()
    pen.clearRect(0, 0, canvas.width, canvas.height)
    this.causes = this.ground.draw(pen, drawing, camera) ? causes : []
    pen.setTransform(scale, 0, 0, scale, originX, originY)
    pen.lineCap = pen.lineJoin = 'round'
    paintMarks(pen, drawing, visible, style, this.clockMs)
    if (screen) paintGuides(pen, screen, this.hasCursor)
  }
}
