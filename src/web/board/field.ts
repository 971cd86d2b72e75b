import type { TeamsPicture } from '../../app/picture/team-picture.ts'
import { INK, type Style } from '../art/palette.ts'
import type { TileRange } from './camera.ts'

/** Each half's floor in its team's colour, and the line between them. It goes under the walls. */
export function paintHalves(
  pen: CanvasRenderingContext2D,
  { border }: TeamsPicture,
  tiles: readonly string[],
  { palette }: Style,
): void {
  const edges = [0, border - 0.5, tiles[0].length - 1]
  for (const [half, hue] of palette.halves.entries()) {
    pen.fillStyle = `hsl(${hue} 90% 50% / 0.09)`
    pen.fillRect(edges[half], 0, edges[half + 1] - edges[half], tiles.length - 1)
  }
  pen.fillStyle = `${INK.white}80`
  for (let y = 0; y < tiles.length - 1; y += 0.5) pen.fillRect(border - 0.54, y, 0.08, 0.25)
}

/** Dims all that a team cannot see. */
export function paintFog(pen: CanvasRenderingContext2D, { isInSight }: TeamsPicture, span: TileRange): void {
  if (!isInSight) return
  pen.beginPath()
  for (let y = span.top; y < span.bottom; y++)
    for (let x = span.left; x < span.right; x++) if (!isInSight(x, y)) pen.rect(x - 0.5, y - 0.5, 1, 1)
  pen.fillStyle = `${INK.night}80`
  pen.fill()
}
