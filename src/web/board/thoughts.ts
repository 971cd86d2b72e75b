import type { Picture } from '../../app/picture/picture.ts'
import type { Thinking } from '../../app/picture/thinking.ts'
import { HEADINGS } from '../../core/direction.ts'
import { INK, MARK_INKS, type Style } from '../art/palette.ts'
import { paintFigure } from '../art/shapes.ts'
import { type Area, nearestInside, type TileRange } from './camera.ts'
import { paintChevron, tracePath } from './routes.ts'

const WAY_INKS = { safe: INK.good, risky: undefined, trap: INK.bad, wall: undefined }
const TARGET = 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0M0-10V-3M0 3V10M-10 0H-3M3 0H10'

export function paintHeat(pen: CanvasRenderingContext2D, { heat }: Thinking, width: number, span: TileRange): void {
  pen.fillStyle = '#ff4a2e'
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const danger = heat[y * width + x] ?? 0
      if (danger < 0.03) continue
      pen.globalAlpha = 0.08 + 0.55 * Math.min(danger, 1)
      pen.fillRect(x - 0.46, y - 0.46, 0.92, 0.92)
    }
  }
  pen.globalAlpha = 1
}

/** Each set's squares are smaller than the last's, so that all show where they share a tile. */
export function paintMarks(pen: CanvasRenderingContext2D, { marks }: Thinking): void {
  pen.lineWidth = 0.1
  for (const [index, { tiles }] of marks.entries()) {
    const side = 0.8 - 0.16 * index
    pen.fillStyle = pen.strokeStyle = MARK_INKS[index]
    for (const [x, y, strength = 1] of tiles) {
      pen.globalAlpha = 0.2 + 0.8 * Math.sqrt(strength)
      pen.strokeRect(x - side / 2, y - side / 2, side, side)
      pen.globalAlpha *= 0.35
      pen.fillRect(x - side / 2, y - side / 2, side, side)
    }
  }
  pen.globalAlpha = 1
}

/** Where each ghost is going and what it aims at, and his safe ways or the one that the bot would take. */
export function paintPlans(
  pen: CanvasRenderingContext2D,
  picture: Picture,
  thinking: Thinking,
  shown: Area,
  style: Style,
): void {
  const paths = thinking.paths()
  for (const sprite of picture.ghosts) {
    if (!sprite.ghost) continue
    const index = picture.view.ghosts.indexOf(sprite.ghost)
    const colour = style.palette.ghosts[sprite.colour]
    // Side by side, where several share a corridor.
    const shift = ((index % 4) - 1.5) * 0.13
    pen.strokeStyle = colour
    pen.lineWidth = 0.15
    tracePath(pen, sprite, paths[index].slice(1), shift)
    pen.stroke()
    if (!sprite.ghost.target) continue
    const target = nearestInside(shown, sprite.ghost.target, 0.7)
    pen.lineWidth = 0.05
    pen.setLineDash([0.15, 0.3])
    pen.beginPath()
    pen.moveTo(sprite.x, sprite.y)
    pen.lineTo(target.x, target.y)
    pen.stroke()
    pen.setLineDash([])
    paintFigure(pen, [{ d: TARGET, stroke: colour, width: 1.8 }], { ...target, size: 1.3 })
  }
  const move = thinking.figures?.thoughts?.move
  for (const heading of HEADINGS) {
    const colour = thinking.figures ? heading === move && INK.good : WAY_INKS[thinking.ways?.[heading] ?? 'wall']
    if (colour && picture.pacman) paintChevron(pen, picture.pacman, heading, colour)
  }
}
