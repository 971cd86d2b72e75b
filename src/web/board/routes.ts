import type { Picture } from '../../app/picture/picture.ts'
import { directionOf, type Heading, headingBetween, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import { INK, type Style } from '../art/palette.ts'
import { paintFigure } from '../art/shapes.ts'

export function tracePath(pen: CanvasRenderingContext2D, from: Point, tiles: readonly Point[], shift: number): void {
  let last = from
  pen.beginPath()
  pen.moveTo(from.x + shift, from.y + shift)
  for (const tile of tiles) {
    const isTunnel = Math.abs(tile.x - last.x) + Math.abs(tile.y - last.y) > 3
    if (isTunnel) pen.moveTo(tile.x + shift, tile.y + shift)
    else pen.lineTo(tile.x + shift, tile.y + shift)
    last = tile
  }
}

export function paintChevron(pen: CanvasRenderingContext2D, { x, y }: Point, heading: Heading, colour: string): void {
  const direction = directionOf(heading)
  pen.save()
  pen.translate(x, y)
  pen.rotate(Math.atan2(STEP_Y[direction], STEP_X[direction]))
  paintFigure(pen, [{ d: 'M-3-7L4 0L-3 7', stroke: colour, width: 4 }], { x: 1.2, y: 0, size: 0.9 })
  pen.restore()
}

/** The way that he took, which ends in a cross, the ghost's, and a way out, which ends in an arrow. */
export function paintRoutes(pen: CanvasRenderingContext2D, { routes, ghosts, view }: Picture, style: Style): void {
  if (!routes) return
  const draw = (tiles: readonly Point[], colour: string, width: number, shift: number): void => {
    if (tiles.length === 0) return
    pen.strokeStyle = colour
    pen.lineWidth = width
    tracePath(pen, tiles[0], tiles, shift)
    pen.stroke()
  }
  const { taken, escape, ghost, killer } = routes
  const sprite = ghosts.find((it) => it.ghost === view.ghosts[killer])
  pen.setLineDash([0.01, 0.4])
  if (sprite) draw(ghost, style.palette.ghosts[sprite.colour], 0.26, 0)
  pen.setLineDash([])
  draw(escape, INK.good, 0.26, -0.12)
  draw(taken, INK.bad, 0.26, 0.12)
  const [before, last] = escape.slice(-2)
  if (last) {
    const heading = directionOf(headingBetween(before, last))
    const at = { x: last.x - 0.12 - 1.2 * STEP_X[heading], y: last.y - 0.12 - 1.2 * STEP_Y[heading] }
    paintChevron(pen, at, headingBetween(before, last), INK.good)
  }
  paintFigure(pen, [{ d: 'M-6-6L6 6M6-6L-6 6', stroke: INK.bad, width: 4 }], { ...taken[taken.length - 1], size: 1.4 })
}
