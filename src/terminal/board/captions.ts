import { type Area, clearRow, ownPlaceOf } from '../../app/picture/banner.ts'
import type { Picture } from '../../app/picture/picture.ts'
import type { Point } from '../../core/direction.ts'
import { letteringOf } from '../art/lettering.ts'
import type { Box } from '../drawing/grid.ts'
import type { Bitmap } from '../drawing/pixels.ts'
import { BOLD, type Colour, ink, opaque } from '../drawing/style.ts'
import type { Viewport } from './viewport.ts'

const BANNER_COLOURS = { ready: 'yellow', good: 'cyan', bad: 'red' } as const
/** A corridor this high holds large letters, with a pixel to spare on either side. */
const LEAST_LETTERED = 7

/** In large letters on black, where the scale has room for them. */
function largeText({ map, shown }: Viewport, text: string, colour: Colour): Bitmap | undefined {
  const letters = map.scale.walls === 'blocks' && map.scale.down >= LEAST_LETTERED && letteringOf(text, colour)
  if (!letters || letters.width + 2 > shown.width) return undefined
  const { width, height } = letters
  const at = (x: number, y: number): Colour =>
    (x >= 1 && x < width + 1 && y >= 1 && y <= height && letters.at(x - 1, y - 1)) || 'black'
  return { width: width + 2, height: height + 2, at }
}

/** Centred on a box of the map, but kept in sight. */
function write(viewport: Viewport, box: Box, text: string, colour: Colour, padding = ''): void {
  const { shown, map } = viewport
  const large = largeText(viewport, text, colour)
  if (!large) return viewport.label(map.cellOf(box), [padding + text + padding, opaque(ink(colour) | BOLD)])
  const centred = box.left + ((box.width - large.width) >> 1)
  const left = Math.max(shown.left, Math.min(centred, shown.left + shown.width - large.width))
  viewport.draw(large, { ...box, left, width: large.width })
}

export function paintPopups(viewport: Viewport, { popups }: Picture): void {
  for (const popup of popups)
    write(viewport, viewport.map.placeOf(popup), popup.text, popup.colour ?? (popup.kind === 'ghost' ? 'cyan' : 'pink'))
}

/** Just over each figure, or under one that is at the top. */
export function paintTags(viewport: Viewport, { tags, teams }: Picture): void {
  const { map, grid, shown } = viewport
  for (const tag of tags) {
    const place = map.placeOf(tag)
    if (!viewport.shows(map.boxOf(tag))) continue
    const above = Math.floor(place.top / map.unitsPerLine) - 1
    const y = above >= shown.top ? above : Math.ceil((place.top + place.height) / map.unitsPerLine)
    const text = tag.text + (tag.request ? grid.glyphs.arrows[tag.request] : '')
    viewport.label({ x: map.cellOf(place).x, y }, [text, opaque(ink((!teams && tag.colour) || 'yellow') | BOLD)])
  }
}

export function paintBanner(viewport: Viewport, picture: Picture): void {
  const { banner } = picture
  if (!banner) return
  const { map, grid, shown, box } = viewport
  const colour = BANNER_COLOURS[banner.tone]
  const place = ownPlaceOf(picture)
  const own = place && map.boxOf(place)
  if (own && viewport.indexOf(map.cellOf(own).x, map.cellOf(own).y) >= 0)
    return write(viewport, own, banner.text, colour, ' ')
  const large = largeText(viewport, banner.text, colour)
  const text = ` ${banner.text} `
  if (!large && box.top > 0) {
    grid.text(Math.max(0, box.left + ((box.width - text.length) >> 1)), box.top - 1, text, ink(colour) | BOLD)
    return
  }
  // Plain text goes on the top wall if it can, and large letters in the middle.
  const { unitsPerLine } = map
  const size = large ?? { width: text.length, height: unitsPerLine }
  const area = { x: shown.left, y: shown.top * unitsPerLine, width: shown.width, height: shown.height * unitsPerLine }
  const boundsOf = (at: Point): Area => {
    const { left, top, width, height } = map.boxOf(at)
    return { x: left, y: top, width, height }
  }
  const wanted = area.y + (large ? (area.height - size.height) >> 1 : 0)
  const top = clearRow(picture, area, size, { wanted, step: large ? 1 : unitsPerLine, boundsOf })
  write(viewport, { left: area.x, top, width: area.width, height: size.height }, banner.text, colour, ' ')
}
