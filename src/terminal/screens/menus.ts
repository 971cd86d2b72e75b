import type { MenuItem, MenuScreen } from '../../app/screens.ts'
import type { Grid } from '../drawing/grid.ts'
import { BOLD, DIM, ink, TEXT } from '../drawing/style.ts'
import { widthOf, wrap } from '../drawing/text.ts'
import { drawItems } from './items.ts'
import { drawMainMenu } from './title.ts'

const TITLE = ink('yellow') | BOLD
const NOTICE = ink('orange')
const LIST_WIDTH = 38
/** Notices may leave a longer list this many rows, in which it scrolls. */
const FEWEST_ITEM_ROWS = 7

/** As many whole notices as fit, and a count of the rest. */
export function noticeLines(notices: readonly string[], width: number, rows: number): string[] {
  const lines: string[] = []
  for (const [index, notice] of notices.entries()) {
    const wrapped = wrap(notice, width)
    const isLast = index === notices.length - 1
    if (lines.length + wrapped.length > rows - (isLast ? 0 : 1)) {
      const start = lines.length === 0 ? wrapped : lines
      return [
        ...start.slice(0, Math.max(0, rows - 1)),
        `(${notices.length - index} more, which "pacgum check" lists)`,
      ].slice(0, rows)
    }
    lines.push(...wrapped)
  }
  return lines
}

const FOOTERS: Readonly<Partial<Record<MenuScreen['role'], string>>> = {
  game: 'Enter selects   Left/Right change   Esc goes back',
  settings: 'Enter selects   Left/Right change   Esc goes back',
  list: 'Enter selects   Esc goes back',
  plain: 'Enter selects   Esc goes back',
}

function columnsFor({ label, detail, value }: MenuItem): number {
  return value === undefined ? widthOf(label) + 4 + (detail ? widthOf(detail) + 3 : 0) : LIST_WIDTH
}

/** A detail that the list is too narrow for is shown as a hint. */
function hintOf(item: MenuItem, width: number): string {
  return item.hint ?? (item.detail && columnsFor(item) > width ? item.detail : '')
}

function drawPlainMenu(grid: Grid, screen: MenuScreen): void {
  const { title, items, focus, role } = screen
  const lines = screen.lines.flatMap((line) => wrap(line, grid.width - 2))
  const hintRows = items.some((item) => hintOf(item, grid.width - 2)) && (grid.height >= 20 || role === 'plain') ? 3 : 0
  const fixed = 3 + lines.length + Math.min(items.length, FEWEST_ITEM_ROWS) + hintRows + 2
  const notices = noticeLines(screen.notices, Math.min(grid.width - 2, 100), Math.max(0, grid.height - fixed - 1))
  const noticeRows = notices.length > 0 ? notices.length + 1 : 0
  let y = Math.max(0, (grid.height - fixed - noticeRows - Math.max(0, items.length - FEWEST_ITEM_ROWS)) >> 1)
  grid.centre(y, title.toUpperCase(), TITLE)
  y += 2
  for (const line of lines) grid.centre(y++, line, DIM)
  const noticeLeft = (grid.width - Math.max(0, ...notices.map(widthOf))) >> 1
  for (const [index, notice] of notices.entries())
    grid.text(noticeLeft, y + 1 + index, notice, role === 'game' ? NOTICE : TEXT)
  y += noticeRows + 1
  const widest = Math.max(...items.map(columnsFor))
  const width = Math.min(Math.max(widest, 16), grid.width - 2)
  const rows = Math.min(items.length, grid.height - y - 1 - hintRows)
  drawItems(grid, screen, (grid.width - width) >> 1, y, width, rows)
  for (const [index, line] of wrap(hintOf(items[focus], width), grid.width - 2).entries())
    if (index < hintRows - 1) grid.centre(y + rows + 1 + index, line, ink('white'))
  const isPlain = role === 'game' && items.every(({ value }) => value === undefined)
  grid.centre(grid.height - 1, FOOTERS[isPlain ? 'list' : role] ?? 'Enter goes on', DIM)
}

function drawPauseMenu(grid: Grid, screen: MenuScreen): void {
  const box = grid.centredBox(30, Math.min(screen.items.length + 6, grid.height))
  grid.panel(box, ink('yellow'))
  grid.centre(box.top + 1, screen.title.toUpperCase(), TITLE)
  drawItems(grid, screen, box.left + 2, box.top + 3, box.width - 4, box.height - 6)
  grid.centre(box.top + box.height - 2, `${screen.backdrop?.keys.pause} or Esc resumes`, DIM)
}

export function drawMenu(grid: Grid, screen: MenuScreen, clockMs: number): void {
  if (screen.role === 'main') drawMainMenu(grid, screen, clockMs)
  else if (screen.backdrop) drawPauseMenu(grid, screen)
  else drawPlainMenu(grid, screen)
}
