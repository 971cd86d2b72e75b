import { actorsOf } from '../../app/editor/actors.ts'
import { BRUSHES } from '../../app/editor/commands.ts'
import { mirrorsAcross, mirrorsDown } from '../../app/editor/mirror.ts'
import type { Drawing, DrawScreen } from '../../app/editor/screens.ts'
import { twinsOf } from '../../app/editor/stroke.ts'
import type { Point } from '../../core/direction.ts'
import { ghostFigure, pacmanFigure } from '../art/actors.ts'
import { paintText } from '../art/lettering.ts'
import { INK, type Style } from '../art/palette.ts'
import { paintFigure, paintHalo } from '../art/shapes.ts'
import { skirtPoseAt } from '../board/actors.ts'
import { type Area, contains } from '../board/camera.ts'
import { pictureOf } from './brush-pictures.ts'
import { paintDeaths } from './deaths.ts'

const TONES = { error: INK.bad, notice: '#ffa53d', hint: '#7fd4ff' }
const MOST_MARKED = 1500

function outlineTiles(pen: CanvasRenderingContext2D, tiles: readonly Point[], colour: string, side: number): void {
  pen.beginPath()
  for (const { x, y } of tiles) pen.roundRect(x - side / 2, y - side / 2, side, side, side / 4)
  pen.fillStyle = `${colour}30`
  pen.fill()
  pen.strokeStyle = colour
  pen.stroke()
}

/** The bot's deaths, the problems and the actors. The pen is in tiles. */
export function paintMarks(
  pen: CanvasRenderingContext2D,
  drawing: Drawing,
  visible: Area,
  { palette }: Style,
  clockMs: number,
): void {
  const { sketch, problems = [], deathMap = [] } = drawing
  const isSeen = (at: Point): boolean => contains(visible, at, 1)
  // However far out the view is, an actor can be found.
  const least = (7 * devicePixelRatio) / pen.getTransform().a
  pen.globalAlpha = drawing.isMapStale ? 0.4 : 1
  paintDeaths(pen, deathMap, sketch.rows, least * 0.7)
  pen.globalAlpha = 1
  for (const { mark, colour, isIdle, crowd, ...at } of actorsOf(drawing).filter(isSeen)) {
    const place = { ...at, size: Math.max(1.26, least) }
    const ink = colour ? palette.ghosts[colour] : INK.pacman
    const mouth = 0.6 + 0.3 * Math.sin(clockMs / 200)
    if (!isIdle) paintHalo(pen, ink, place)
    pen.globalAlpha = isIdle ? 0.3 : 1
    paintFigure(pen, colour ? ghostFigure(ink, 'left', skirtPoseAt(clockMs / 2)) : pacmanFigure('right', mouth), place)
    pen.globalAlpha = 1
    if (crowd || (colour && palette.hasLetters))
      paintText(pen, crowd ? `x${crowd}` : mark, {
        x: at.x,
        y: at.y + 0.4,
        height: 0.4,
        colour: INK.white,
        edge: INK.night,
      })
  }
  pen.lineWidth = Math.max(0.07, least / 8)
  for (const { severity, tiles } of problems.toReversed())
    outlineTiles(pen, tiles.filter(isSeen).slice(0, MOST_MARKED), TONES[severity], tiles.length > 8 ? 0.8 : 1.4)
}

/** The mirror's lines, the selection, and the cursor with its reflections. */
export function paintGuides(pen: CanvasRenderingContext2D, screen: DrawScreen, hasCursor: boolean): void {
  const { mirror, cursor, isPenDown, brush, tool, selection, drawing } = screen
  const { rows } = drawing.sketch
  const [right, bottom] = [rows[0].length - 1, rows.length - 1]
  pen.lineWidth = (1.5 * devicePixelRatio) / pen.getTransform().a
  pen.strokeStyle = `${INK.good}70`
  pen.setLineDash([3 * pen.lineWidth, 4 * pen.lineWidth])
  const across = mirrorsAcross(mirror) || mirror === 'half turn' ? `M${right / 2} -.5V${bottom + 0.5}` : ''
  pen.stroke(new Path2D(across + (mirrorsDown(mirror) ? `M-.5 ${bottom / 2}H${right + 0.5}` : '')))
  if (selection) {
    const box = [selection.x - 0.5, selection.y - 0.5, selection.width, selection.height] as const
    pen.fillStyle = `${INK.pacman}1c`
    pen.strokeStyle = INK.pacman
    pen.fillRect(...box)
    pen.strokeRect(...box)
  }
  pen.setLineDash([])
  if (!hasCursor) return
  const { mark } = BRUSHES[brush]
  const twins = twinsOf(screen)
  pen.globalAlpha = 0.45
  outlineTiles(pen, twins, INK.good, 1)
  // What a press would put there.
  if (!isPenDown && tool !== 'Select' && 'o@1'.includes(mark) && '. '.includes(rows[cursor.y][cursor.x]))
    for (const at of [cursor, ...twins]) paintFigure(pen, pictureOf(mark, INK.white), { ...at, size: 0.9 })
  pen.globalAlpha = 1
  pen.lineWidth *= 1.5
  outlineTiles(pen, [cursor], isPenDown ? INK.pacman : INK.white, 1.1)
}
