/** An SVG path and its paint. All art is lists of these, so that the canvas and the DOM draw the same things. */
export interface Shape {
  readonly d: string
  readonly fill?: string
  readonly stroke?: string
  readonly width?: number
}

/** A figure fills the square from -10 to 10. */
const FIGURE_SIDE = 20

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`
}

// Art is drawn in a fixed number of poses, which bounds this cache.
const paths = new Map<string, Path2D>()

export function pathOf(d: string): Path2D {
  const path = paths.get(d) ?? new Path2D(d)
  paths.set(d, path)
  return path
}

export interface Placement {
  readonly x: number
  readonly y: number
  readonly size: number
}

export function paintFigure(pen: CanvasRenderingContext2D, shapes: readonly Shape[], { x, y, size }: Placement): void {
  pen.save()
  pen.translate(x, y)
  pen.scale(size / FIGURE_SIDE, size / FIGURE_SIDE)
  for (const { d, fill, stroke, width = 1 } of shapes) {
    if (fill) {
      pen.fillStyle = fill
      pen.fill(pathOf(d))
    }
    if (stroke) {
      pen.strokeStyle = stroke
      pen.lineWidth = width
      pen.stroke(pathOf(d))
    }
  }
  pen.restore()
}

const halos = new Map<string, CanvasGradient>()

/** A soft light of a `#rrggbb` colour. It costs far less than a blurred shadow. */
export function paintHalo(pen: CanvasRenderingContext2D, colour: string, { x, y, size }: Placement): void {
  let halo = halos.get(colour)
  if (!halo) {
    halo = pen.createRadialGradient(0, 0, 0.25, 0, 0, 1)
    halo.addColorStop(0, `${colour}55`)
    halo.addColorStop(0.5, `${colour}18`)
    halo.addColorStop(1, `${colour}00`)
    halos.set(colour, halo)
  }
  pen.save()
  pen.translate(x, y)
  pen.scale(size, size)
  pen.fillStyle = halo
  pen.fillRect(-1, -1, 2, 2)
  pen.restore()
}
