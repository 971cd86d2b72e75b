import { nearestFood } from '../../app/picture/far-food.ts'
import { type GhostSprite, type PacmanSprite, type Picture, pacmenOf } from '../../app/picture/picture.ts'
import type { Point } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import {
  EYES_FIGURES,
  frightenedFigure,
  ghostFigure,
  pacmanFigure,
  SKIRT_POSES,
  swellingFigure,
} from '../art/actors.ts'
import { paintText } from '../art/lettering.ts'
import { INK, type Style } from '../art/palette.ts'
import { type Placement, paintFigure, paintHalo } from '../art/shapes.ts'
import { type Area, contains, nearestInside } from './camera.ts'
import { paintBurst } from './captions.ts'

/** Where actors hop from tile to tile they are smaller, or neighbours would seem to touch. */
const ACTOR_SIZES = { gliding: 1.48, hopping: 1.26 }
const RIVAL_OPACITY = 0.38
const MOST_MARKERS = 8
const SKIRT_POSE_MS = 36
/** The share of a death for which he swells, before he pops. */
const SWELLING = 0.62

export function skirtPoseAt(ms: number): number {
  return Math.floor(ms / SKIRT_POSE_MS) % SKIRT_POSES
}

/** Someone halfway through a tunnel is at both its ends, unless it runs on out of sight. */
function placesOf({ x, y }: Point, { tiles, tunnelMargin, ticksPerTile, agents }: View): Placement[] {
  const size = ticksPerTile === 1 || agents ? ACTOR_SIZES.hopping : ACTOR_SIZES.gliding
  const across = (at: number, side: number): number => (at < 0 ? at + side : at > side - 1 ? at - side : at)
  const twin = { x: tunnelMargin > 0 ? x : across(x, tiles[0].length), y: across(y, tiles.length), size }
  return twin.x === x && twin.y === y ? [{ x, y, size }] : [{ x, y, size }, twin]
}

function paintLetter(
  pen: CanvasRenderingContext2D,
  letter: string | undefined,
  { x, y, size }: Placement,
  style: Style,
): void {
  if (letter && style.palette.hasLetters)
    paintText(pen, letter, { x, y: y + 0.33 * size, height: 0.32 * size, colour: INK.white, edge: INK.night })
}

function paintPacman(
  pen: CanvasRenderingContext2D,
  sprite: PacmanSprite,
  { x, y, size }: Placement,
  style: Style,
): void {
  const { death, direction, mouth } = sprite
  if (death === null) {
    const colour = sprite.colour ? style.palette.ghosts[sprite.colour] : INK.pacman
    paintHalo(pen, colour, { x, y, size })
    // He lingers open and snaps shut, which reads better than an even swing.
    paintFigure(pen, pacmanFigure(direction, mouth ** 0.6, colour), { x, y, size })
    paintLetter(pen, sprite.letter, { x, y, size }, style)
  } else if (death < SWELLING) {
    const swell = death / SWELLING
    const wobble = style.isCalm ? 0 : 0.07 * Math.sin(swell * 22)
    paintFigure(pen, swellingFigure(swell), { x, y, size: size * (1 + 0.7 * swell + wobble) })
  } else if (!style.isCalm) paintBurst(pen, { x, y, size: 3.4 }, (death - SWELLING) / (1 - SWELLING), INK.gum)
}

function paintGhost(
  pen: CanvasRenderingContext2D,
  sprite: GhostSprite,
  place: Placement,
  picture: Picture,
  style: Style,
): void {
  const { look, direction } = sprite
  const pose = skirtPoseAt(picture.clockMs)
  if (look === 'eyes') return paintFigure(pen, EYES_FIGURES[direction], place)
  if (look !== 'normal') {
    paintHalo(pen, INK.fright, place)
    return paintFigure(pen, frightenedFigure(look === 'flashing', pose), place)
  }
  const colour = style.palette.ghosts[sprite.colour]
  paintHalo(pen, colour, place)
  paintFigure(pen, ghostFigure(colour, direction, pose), place)
  paintLetter(pen, sprite.letter, place, style)
}

export function paintActors(pen: CanvasRenderingContext2D, picture: Picture, visible: Area, style: Style): void {
  const { view, ghosts, rival } = picture
  if (rival) {
    pen.save()
    pen.globalAlpha = RIVAL_OPACITY
    for (const at of placesOf(rival, view)) paintFigure(pen, pacmanFigure(rival.direction, rival.mouth), at)
    pen.restore()
  }
  for (const sprite of pacmenOf(picture)) for (const at of placesOf(sprite, view)) paintPacman(pen, sprite, at, style)
  for (const ghost of ghosts) {
    for (const at of placesOf(ghost, view)) if (contains(visible, at, 1)) paintGhost(pen, ghost, at, picture, style)
  }
}

function paintMarker(pen: CanvasRenderingContext2D, visible: Area, beyond: Point, fill: string): void {
  const { x, y } = nearestInside(visible, beyond, 0.5)
  pen.save()
  pen.translate(x, y)
  pen.rotate(Math.atan2(beyond.y - y, beyond.x - x))
  paintFigure(pen, [{ d: 'M9 0L-7 8L-3 0L-7 -8Z', fill, stroke: INK.night, width: 1.5 }], { x: 0, y: 0, size: 1 })
  pen.restore()
}

/** An arrow at the edge of a scrolling board for the nearest food, and each of the nearest ghosts, beyond it. */
export function paintMarkers(pen: CanvasRenderingContext2D, picture: Picture, visible: Area, { palette }: Style): void {
  const { pacman, tunnelMargin } = picture.view
  const food = nearestFood(picture.view)
  if (food && !contains(visible, food, 0)) paintMarker(pen, visible, food, INK.white)
  const distance = ({ x, y }: Point): number => Math.hypot(x - pacman.x, y - pacman.y)
  const unseen = picture.ghosts.filter(
    (ghost) => ghost.look !== 'eyes' && !contains(visible, ghost, tunnelMargin + 0.5),
  )
  for (const ghost of unseen.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_MARKERS))
    paintMarker(pen, visible, ghost, ghost.look === 'normal' ? palette.ghosts[ghost.colour] : INK.fright)
}
