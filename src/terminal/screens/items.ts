import type { ItemList, MenuItem } from '../../app/screens.ts'
import { lineOfFigure, pacmanFigure } from '../art/sprites.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, TEXT } from '../drawing/style.ts'
import { clip, widthOf } from '../drawing/text.ts'

export function itemLine(grid: Grid, { label, detail, value }: MenuItem, isFocused: boolean, width: number): TextLine {
  const { glyphs } = grid
  const cursor = lineOfFigure(pacmanFigure({ direction: 'right', mouth: 1, death: null }, glyphs))
  const line: TextLine = [
    ...(isFocused ? cursor : [[` ${glyphs.dot} `, ink('dot')] as const]),
    [` ${clip(label, width - 4)}`, isFocused ? ink('yellow') | BOLD : TEXT],
  ]
  const room = width - widthOf(label) - 6
  if (detail !== undefined && room > 3)
    return [...line, [clip(detail, room).padStart(room + 2), isFocused ? TEXT : DIM]]
  if (value === undefined) return line
  const shown = clip(value, width - label.length - 9)
  const [before, after] = isFocused ? [glyphs.arrows.left, glyphs.arrows.right] : [' ', ' ']
  const gap = ' '.repeat(Math.max(1, width - label.length - widthOf(shown) - 8))
  return [...line, [`${gap}${before} `, DIM], [shown, ink('cyan')], [` ${after}`, DIM]]
}

/** Scrolls to keep the focus in sight if there are more items than rows. Returns the first item in sight. */
export function drawItems(
  grid: Grid,
  { items, focus }: ItemList,
  left: number,
  top: number,
  width: number,
  rows: number,
): number {
  const first = Math.max(0, Math.min(focus - (rows >> 1), items.length - rows))
  for (const [index, item] of items.slice(first, first + rows).entries()) {
    grid.line(left, top + index, itemLine(grid, item, first + index === focus, width))
  }
  if (first > 0) grid.put(left - 1, top, grid.glyphs.arrows.up, DIM)
  if (first + rows < items.length) grid.put(left - 1, top + rows - 1, grid.glyphs.arrows.down, DIM)
  return first
}
