import type { PanelItem, PanelScreen } from '../../app/editor/screens.ts'
import { flow } from '../drawing/flow.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, type CellStyle, DIM, ink, solid } from '../drawing/style.ts'
import { cellsOf, clip, wrap } from '../drawing/text.ts'
import { drawItems } from '../screens/items.ts'
import { choiceParts } from './choices.ts'
import type { SketchPainter } from './sketch-painter.ts'

const WIDTHS = { start: 34, panel: 38 }
const LEAST_PREVIEW = 20
/** Under the list, for the choices and the hint of the item with the focus. */
const FOOT_ROWS = { start: 5, panel: 7 }
const FEWEST_ITEM_ROWS = 4
/** Where a field's text starts. */
const FIELD_LEFT = 12

/** The end of a long text shows, since that is where it is typed. */
function fieldLine({ text = '' }: PanelItem, isFocused: boolean, isSelected: boolean, width: number): TextLine {
  const cells = Array.from(cellsOf(text))
  const shown = cells.length < width ? text : `...${cells.slice(4 - width).join('')}`
  return [
    [shown, isFocused && isSelected ? solid('cyan') : ink('cyan')],
    [isFocused ? '_' : '', ink('white') | BOLD],
  ]
}

/** A list, with the drawing beside it where there is room. */
export function drawPanel(grid: Grid, screen: PanelScreen, painter: SketchPainter): void {
  const { role, title, items, focus, drawing, isSelected } = screen
  const hasPreview = grid.width >= WIDTHS[role] + 3 + LEAST_PREVIEW
  const width = hasPreview ? WIDTHS[role] : grid.width - 2
  const left = grid.width - width - 1
  if (drawing && hasPreview) painter.paint(grid, { left: 0, top: 0, width: left - 2, height: grid.height - 1 }, drawing)

  const paragraphs = (texts: readonly string[], style: CellStyle): TextLine[] =>
    texts.flatMap((text) => wrap(text, width)).map((line) => [[line, style]])
  const words = [...paragraphs(screen.notices, ink('orange')), ...paragraphs(screen.lines, DIM)]
  const { hint, detail, value, text, choices } = items[focus]
  const about = [
    ...flow(choiceParts(choices ?? [], value), width),
    ...paragraphs([hint ?? '', detail ?? ''].filter(Boolean), DIM),
  ]
  const spare = grid.height - 3 - Math.min(items.length, FEWEST_ITEM_ROWS)
  const footHeight = items.some((item) => item.choices ?? item.hint) ? Math.min(FOOT_ROWS[role], spare >> 1) : 0
  const shown = words.slice(0, spare - footHeight)
  const head: TextLine[] = [[[title.toUpperCase(), ink('yellow') | BOLD]], ...shown, []]
  const rows = Math.min(items.length, grid.height - 1 - head.length - footHeight)
  const top = Math.max(0, (grid.height - 1 - head.length - Math.max(rows + footHeight, 12)) >> 1)
  const foot = about.length < footHeight ? [[], ...about] : about.slice(0, footHeight)
  for (const [y, line] of foot.entries()) grid.line(left, top + head.length + rows + y, line)
  for (const [y, line] of head.entries()) grid.line(left, top + y, line)

  const listed = items.map((item) => ({
    ...item,
    value: item.text === undefined && role !== 'start' ? item.value : undefined,
    // Only its day.
    detail: item.detail?.split(',')[0],
  }))
  const first = drawItems(grid, { items: listed, focus }, left, top + head.length, width, rows)
  for (const [row, item] of items.slice(first, first + rows).entries()) {
    const y = top + head.length + row
    if (item.key) grid.text(left + width - 2, y, item.key, ink('cyan') | BOLD)
    if (item.text !== undefined)
      grid.line(left + FIELD_LEFT, y, fieldLine(item, first + row === focus, isSelected, width - FIELD_LEFT))
  }
  const keys = [
    text !== undefined && 'Type',
    value !== undefined && 'Left/Right change',
    'Enter selects',
    'Esc goes back',
  ]
  grid.centre(grid.height - 1, clip(keys.filter(Boolean).join('   '), grid.width), DIM)
}
