import type { TeamsPicture } from '../../app/picture/team-picture.ts'
import { DIM, recoloured } from '../drawing/style.ts'
import { CORRIDOR } from './board-map.ts'
import { tint } from './thoughts.ts'
import type { Viewport } from './viewport.ts'

const FIRST_HALF = { wall: 'rust', brick: 'rust', navy: 'hot' } as const

/** Gives the first team's walls its colour, lights the floor that is in sight, and draws the line between the halves. */
export function paintField(viewport: Viewport, { border, isInSight }: TeamsPicture, tiles: readonly string[]): void {
  const { grid, map, shown } = viewport
  const { columns, rows } = viewport.tiles
  const [before, after] = [border - 1, border].map((x) => map.cellOf(map.boxOf({ x, y: 0 })).x)
  const line = (before + after + 1) >> 1
  for (let y = rows[0]; isInSight && grid.hasColour && y <= rows[1]; y++) {
    for (let x = columns[0]; x <= columns[1]; x++)
      if (tiles[y][x] !== '#' && isInSight(x, y)) tint(viewport, map.boxOf({ x, y }), 'warm')
  }
  for (let y = shown.top; y < shown.top + shown.height; y++) {
    for (let x = shown.left; x < Math.min(line, shown.left + shown.width); x++) {
      const cell = viewport.indexOf(x, y)
      grid.styles[cell] = recoloured(grid.styles[cell], FIRST_HALF)
    }
    const isOpen = (unit: number): boolean => map.groundAt(line, unit) === CORRIDOR
    if (isOpen(y * map.unitsPerLine) && isOpen((y + 1) * map.unitsPerLine - 1))
      viewport.put(line, y, [grid.glyphs.doors[1], DIM])
  }
}
