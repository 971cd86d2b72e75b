import { type Performer, tableauOf } from '../../app/picture/intermissions.ts'
import { BUBBLE, EYES_FIGURES, frightenedFigure, ghostFigure, PELLET_FIGURE, pacmanFigure } from '../art/actors.ts'
import { paintText } from '../art/lettering.ts'
import { INK, type Style } from '../art/palette.ts'
import { paintFigure, type Shape } from '../art/shapes.ts'
import { skirtPoseAt } from './actors.ts'
import type { Size } from './camera.ts'

/** The strip's width, in actors. */
const STRIP = 13

function figureOf({ who, direction }: Performer, clockMs: number, { palette }: Style): readonly Shape[] {
  if (who === 'pacman') return pacmanFigure(direction, Math.abs(Math.sin(clockMs / 90)))
  if (who === 'pellet') return PELLET_FIGURE
  if (who === 'bubble') return BUBBLE
  if (who === 'eyes') return EYES_FIGURES[direction]
  if (who === 'frightened') return frightenedFigure(false, skirtPoseAt(clockMs))
  return ghostFigure(palette.ghosts[who], direction, skirtPoseAt(clockMs))
}

/** The pen must be in pixels. */
export function paintIntermission(
  pen: CanvasRenderingContext2D,
  canvas: Size,
  { act, progress }: { readonly act: number; readonly progress: number },
  clockMs: number,
  style: Style,
): void {
  const { title, performers } = tableauOf(act, progress)
  const scale = canvas.width / STRIP
  pen.setTransform(scale, 0, 0, scale, 0, canvas.height / 2 + scale)
  paintText(pen, `ACT ${act}`, { x: STRIP / 2, y: -5, height: 0.3, colour: INK.gum })
  paintText(pen, title, { x: STRIP / 2, y: -4.1, height: 0.6, colour: INK.white })
  pen.fillStyle = INK.fright
  pen.fillRect(0, 0.62, STRIP, 0.06)
  for (const player of performers) {
    const size = player.who === 'pellet' ? 0.5 : player.size
    paintFigure(pen, figureOf(player, clockMs, style), { x: player.x * STRIP, y: -player.lift, size })
  }
}
