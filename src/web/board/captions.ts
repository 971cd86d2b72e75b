import { clearRow, ownPlaceOf } from '../../app/picture/banner.ts'
import type { Banner, Picture } from '../../app/picture/picture.ts'
import type { Hud } from '../../app/screens.ts'
import { clamp } from '../../core/area.ts'
import { LEGEND_HEIGHT, LEGEND_WIDTH } from '../../core/level.ts'
import type { View } from '../../core/view.ts'
import { pacmanFigure } from '../art/actors.ts'
import { CAP_HEIGHT, paintText, setLine } from '../art/lettering.ts'
import { INK, type Style } from '../art/palette.ts'
import { type Placement, paintFigure } from '../art/shapes.ts'
import { type Area, contains } from './camera.ts'

const TONES: Readonly<Record<Banner['tone'], string>> = { ready: INK.pacman, good: INK.good, bad: INK.bad }
const SPARKS = 12
/** Tiles from a banner's centre to its end. */
const BANNER_REACH = 4

/** A ring and sparks that spread and fade as `age` goes from 0 to 1. */
export function paintBurst(
  pen: CanvasRenderingContext2D,
  { x, y, size }: Placement,
  age: number,
  colour: string,
): void {
  const reach = size * (1 - 0.7 * (1 - age) ** 3)
  pen.save()
  pen.globalAlpha = 1 - age
  pen.strokeStyle = colour
  pen.lineWidth = 0.2 * (1 - age) + 0.03
  pen.beginPath()
  pen.arc(x, y, reach * 0.6, 0, 2 * Math.PI)
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark / SPARKS) * 2 * Math.PI
    const far = reach * (spark % 2 === 0 ? 1 : 0.85)
    pen.moveTo(x + Math.cos(angle) * far * 0.85, y + Math.sin(angle) * far * 0.85)
    pen.lineTo(x + Math.cos(angle) * far, y + Math.sin(angle) * far)
  }
  pen.stroke()
  pen.restore()
}

export function paintPopups(pen: CanvasRenderingContext2D, { popups }: Picture, { isCalm, palette }: Style): void {
  for (const { x, y, text, kind, age, ...popup } of popups) {
    const colour = popup.colour ? palette.ghosts[popup.colour] : kind === 'ghost' ? INK.good : INK.gum
    if (!isCalm && age < 0.5) paintBurst(pen, { x, y, size: 2.4 }, age * 2, colour)
    pen.globalAlpha = Math.min(1, 5 * (1 - age))
    paintText(pen, text, { x, y: y - (isCalm ? 0 : 0.8 * age), height: 0.75, colour, edge: INK.night })
    pen.globalAlpha = 1
  }
}

const ARROW = 'M9 0L-5 9V-9Z'
const ANGLES = { right: 0, down: 0.5, left: 1, up: 1.5 }

/** A name over each person's figure, and an arrow on the side that they have asked to turn to. */
export function paintTags(
  pen: CanvasRenderingContext2D,
  { tags, teams }: Picture,
  shown: Area,
  { palette }: Style,
): void {
  for (const { x, y, text, request, ...tag } of tags.filter((it) => contains(shown, it, 0.5))) {
    // A team's own colour would be lost against its walls.
    const colour = tag.colour && !teams ? palette.ghosts[tag.colour] : INK.pacman
    const reach = request === 'up' ? 2.1 : 1.25
    const top = y - reach < shown.y + 0.4 ? y + 1.4 : y - reach
    paintText(pen, text, { x, y: top, height: 0.65, colour, edge: INK.night })
    if (!request) continue
    pen.save()
    pen.translate(x, y)
    pen.rotate(ANGLES[request] * Math.PI)
    paintFigure(pen, [{ d: ARROW, fill: colour, stroke: INK.night, width: 3 }], { x: 1.15, y: 0, size: 0.95 })
    pen.restore()
  }
}

export function paintBanner(pen: CanvasRenderingContext2D, picture: Picture, shown: Area): void {
  const { banner } = picture
  if (!banner) return
  const colour = TONES[banner.tone]
  const bannerAt = ownPlaceOf(picture)
  if (bannerAt && contains(shown, bannerAt, -BANNER_REACH))
    return paintText(pen, banner.text, { ...bannerAt, height: 0.9, colour, edge: INK.night })
  const aspect = setLine(banner.text).width / CAP_HEIGHT
  const height = Math.min(clamp(shown.width / 44, 0.65, 1.3), (0.8 * shown.width) / aspect, shown.height / 6)
  const x = shown.x + shown.width / 2
  const width = height * (aspect + 2)
  const y = clearRow(picture, shown, { width, height: 2.2 * height }) + 1.1 * height
  pen.beginPath()
  pen.roundRect(x - width / 2, y - 1.1 * height, width, 2.2 * height, 0.7 * height)
  pen.fillStyle = `${INK.night}e6`
  pen.fill()
  pen.strokeStyle = `${colour}66`
  pen.lineWidth = 0.06 * height
  pen.stroke()
  paintText(pen, banner.text, { x, y, height, colour })
}

/** The block that a level sets aside for the score and the lives. */
export function paintLegend(
  pen: CanvasRenderingContext2D,
  { legend, score }: Pick<View, 'legend' | 'score'>,
  hud: Hud | null,
): void {
  if (!legend) return
  pen.beginPath()
  pen.roundRect(legend.x - 0.2, legend.y - 0.2, LEGEND_WIDTH - 0.6, LEGEND_HEIGHT - 0.6, 0.5)
  pen.fillStyle = '#17173a'
  pen.fill()
  pen.strokeStyle = '#45458a'
  pen.lineWidth = 0.1
  pen.stroke()
  const y = legend.y + 1
  paintText(pen, `SCORE ${score}`, { x: legend.x + 6.5, y, height: 1, colour: INK.white })
  for (let life = 0; life < Math.min(hud?.spareLives ?? 0, 3); life++) {
    paintFigure(pen, pacmanFigure('left', 0.7), { x: legend.x + 17.7 - 1.7 * life, y, size: 1.3 })
  }
}
