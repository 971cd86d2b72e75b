import type { Picture } from '../../app/picture/picture.ts'
import { headingBetween, type Point } from '../../core/direction.ts'
import { BOLD, type CellStyle, ink } from '../drawing/style.ts'
import type { Viewport } from './viewport.ts'

/** Marks differ as well as colours, for a terminal that has none. */
export const TAKEN = { mark: 'x', style: ink('red') | BOLD }
export const ESCAPE_STYLE = ink('green') | BOLD
const GHOST_MARK = '+'

/** The way that he took, the ghost's, and a way out. Where they share a tile, the start of the way out shows. */
export function paintRoutes(viewport: Viewport, { routes, ghosts, view }: Picture): void {
  if (!routes) return
  const { map, grid } = viewport
  const mark = (tile: Point, character: string, style: CellStyle): void => {
    const { x, y } = map.cellOf(map.boxOf(tile))
    viewport.put(x, y, [character, style])
  }
  const { escape, taken, ghost, killer } = routes
  const markEscape = (length: number): void => {
    for (let index = Math.min(length, escape.length) - 1; index > 0; index--) {
      const heading = index + 1 < escape.length ? headingBetween(escape[index], escape[index + 1]) : undefined
      mark(escape[index], grid.glyphs.arrows[heading ?? headingBetween(escape[index - 1], escape[index])], ESCAPE_STYLE)
    }
  }
  const colour = ghosts.find((sprite) => sprite.ghost === view.ghosts[killer])?.colour ?? 'white'
  for (const tile of ghost) mark(tile, GHOST_MARK, ink(colour) | BOLD)
  markEscape(escape.length)
  for (const tile of taken) mark(tile, TAKEN.mark, TAKEN.style)
  markEscape(2)
}
