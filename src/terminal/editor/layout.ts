import type { Drawing } from '../../app/editor/screens.ts'
import { Axis } from '../board/axis.ts'
import { type Layout, type Room, type Scale, sizeOf } from '../board/scale.ts'
import type { Palette } from '../drawing/grid.ts'

const CHARACTER_A_TILE: Scale = { walls: 'lines', figure: null, across: 1, down: 1 }
const ONE_LINE: Scale = { ...CHARACTER_A_TILE, across: 3 }
const IN_COLOUR = [9, 7, 5, 3].map((figure): Scale => ({ walls: 'blocks', figure, across: figure, down: figure }))

function evenAxis(tiles: number, corridor: number): Axis {
  const stops = tiles > 1 ? [0, tiles - 1] : [0]
  const lanes = { first: 0, last: tiles - 1, stops, wallShares: stops.slice(1).map(() => 0) }
  return new Axis({ ...lanes, isWholeAt: [false, false] }, { corridor, step: (corridor + 1) / 2 })
}

/**
 * The largest that shows the whole drawing, or else the smallest. Unlike a game's, it gives every tile a place of its
 * own, which does not move as walls are drawn.
 */
export function evenLayout({ sketch: { rows }, definition }: Drawing, room: Room, palette: Palette): Layout {
  const hasPixels = palette.hasColour && !palette.glyphs.isAscii
  const scales = definition.look.columnsPerTile === 1 ? [CHARACTER_A_TILE] : hasPixels ? IN_COLOUR : [ONE_LINE]
  const layouts = scales.map((scale) => ({
    scale,
    columns: evenAxis(rows[0].length, scale.across),
    rows: evenAxis(rows.length, scale.down),
  }))
  const fits = (layout: Layout): boolean => sizeOf(layout).width <= room.width && sizeOf(layout).height <= room.height
  return layouts.find(fits) ?? layouts[layouts.length - 1]
}
