import type { ItemList, MenuItem, MenuScreen } from '../app/screens.ts'
import { type CastMember, type GameDefinition, GHOST_COLOURS } from '../games/definition.ts'
import { drawWord, WORD_ROWS } from './art.ts'
import type { Grid, TextLine } from './grid.ts'
import { ghostFigure, lineOfFigure, pacmanFigure } from './sprites.ts'
import { BOLD, DIM, ink, TEXT } from './style.ts'
import { clip, widthOf, wrap } from './text.ts'

const TITLE = ink('yellow') | BOLD
const NOTICE = ink('orange')
/** A longer main menu scrolls, and keeps its large title. */
const TALL_MENU_ROWS = 10
const LIST_WIDTH = 36
const CHASE_MS_PER_COLUMN = 70
const TRIBUTE = "An unofficial tribute, with none of the original's assets"

function itemLine(grid: Grid, { label, value }: MenuItem, isFocused: boolean, width: number): TextLine {
  const { glyphs } = grid
  const cursor = lineOfFigure(pacmanFigure({ direction: 'right', mouth: 1, death: null }, glyphs))
  const line: TextLine = [
    ...(isFocused ? cursor : [[` ${glyphs.dot} `, ink('dot')] as const]),
    [` ${label}`, isFocused ? TITLE : TEXT],
  ]
  if (value === undefined) return line
  const shown = clip(value, width - label.length - 9)
  const [before, after] = isFocused ? [glyphs.arrows.left, glyphs.arrows.right] : [' ', ' ']
  const gap = ' '.repeat(Math.max(1, width - label.length - widthOf(shown) - 8))
  return [...line, [`${gap}${before} `, DIM], [shown, ink('cyan')], [` ${after}`, DIM]]
}

/** Scrolls to keep the focus in sight if there are more items than rows. */
export function drawItems(
  grid: Grid,
  { items, focus }: ItemList,
  left: number,
  top: number,
  width: number,
  rows: number,
): void {
  const first = Math.max(0, Math.min(focus - (rows >> 1), items.length - rows))
  for (const [index, item] of items.slice(first, first + rows).entries()) {
    grid.line(left, top + index, itemLine(grid, item, first + index === focus, width))
  }
}

export function castLine(grid: Grid, member: CastMember): TextLine {
  return [
    ...lineOfFigure(ghostFigure({ ...member, look: 'normal' }, grid.glyphs)),
    [` ${member.name.padEnd(9)}`, ink(member.colour) | BOLD],
  ]
}

/** The ghosts chase Pac-Man across the screen to a pellet, and he chases them back. */
function drawChase(grid: Grid, y: number, clockMs: number): void {
  const { glyphs } = grid
  const span = Math.min(grid.width - 4, 58)
  const left = (grid.width - span) >> 1
  const step = Math.floor(clockMs / CHASE_MS_PER_COLUMN) % (2 * span + 4)
  const isBack = step >= span
  const x = isBack ? 2 * span - step - 2 : step
  const put = (column: number, line: TextLine): void => {
    if (column >= 0 && column < span) grid.line(left + column - 1, y, line)
  }
  for (let column = 1; column < span && !isBack; column += 2) {
    if (column > x) grid.put(left + column, y, column >= span - 2 ? glyphs.pellet : glyphs.dot, ink('dot'))
  }
  for (const [index, colour] of GHOST_COLOURS.entries()) {
    put(
      x - 7 - 4 * index,
      lineOfFigure(ghostFigure({ look: isBack ? 'frightened' : 'normal', colour, letter: 'BPIC'[index] }, glyphs)),
    )
  }
  put(
    x,
    lineOfFigure(pacmanFigure({ direction: isBack ? 'left' : 'right', mouth: (step >> 1) % 2, death: null }, glyphs)),
  )
}

function drawGameCard(grid: Grid, game: GameDefinition, left: number, top: number, width: number): void {
  const tagline = wrap(game.tagline, width)
  for (const [index, text] of tagline.entries()) grid.text(left, top + index, text, ink('white') | BOLD)
  for (const [index, member] of game.cast.entries()) {
    const y = top + tagline.length + 1 + index * 2
    const end = grid.line(left, y, castLine(grid, member))
    const habit = wrap(member.habit, left + width - end)
    for (const [line, text] of habit.slice(0, 2).entries()) grid.text(end, y + line, text, DIM)
  }
}

function drawMainMenu(grid: Grid, screen: MenuScreen, clockMs: number): void {
  const { items, focus } = screen
  const isTall = grid.height >= WORD_ROWS + Math.min(items.length, TALL_MENU_ROWS) + 8
  let y = isTall ? Math.max(0, (grid.height - WORD_ROWS - items.length - 6) >> 1) : 0
  y += drawWord(grid, 'PACGUM', y, (letter) => (letter < 3 ? 'yellow' : 'pink'), isTall) + 1
  if (isTall) drawChase(grid, y, clockMs)
  y += isTall ? 2 : 0
  const hasCard = isTall && grid.width >= 78
  const left = (grid.width - (hasCard ? 76 : 22)) >> 1
  drawItems(grid, screen, left, y, 22, grid.height - y - 2)
  const { game, hint = '' } = items[focus]
  if (hasCard && game) drawGameCard(grid, game, left + 26, y, 50)
  else if (hasCard) grid.text(left + 26, y + focus, clip(hint, 50), ink('white'))
  grid.centre(grid.height - 2, 'Arrows move   Enter selects   Esc quits', DIM)
  if (isTall) grid.centre(grid.height - 1, TRIBUTE, DIM)
}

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

function drawPlainMenu(grid: Grid, screen: MenuScreen): void {
  const { title, lines, items } = screen
  const fixed = 3 + lines.length + items.length + 2
  const notices = noticeLines(screen.notices, Math.min(grid.width - 2, 100), Math.max(0, grid.height - fixed - 1))
  const noticeRows = notices.length > 0 ? notices.length + 1 : 0
  let y = Math.max(0, (grid.height - fixed - noticeRows) >> 1)
  grid.centre(y, title.toUpperCase(), TITLE)
  y += 2
  for (const line of lines) grid.centre(y++, line, DIM)
  const noticeLeft = (grid.width - Math.max(0, ...notices.map(widthOf))) >> 1
  for (const [index, notice] of notices.entries())
    grid.text(noticeLeft, y + 1 + index, notice, screen.role === 'message' ? TEXT : NOTICE)
  y += noticeRows + 1
  const width = items.some(({ value }) => value !== undefined) ? LIST_WIDTH : 16
  drawItems(grid, screen, (grid.width - width) >> 1, y, width, grid.height - y - 1)
  grid.centre(
    grid.height - 1,
    screen.role === 'game' ? 'Enter selects   Left/Right change   Esc goes back' : 'Enter goes on',
    DIM,
  )
}

function drawPauseMenu(grid: Grid, screen: MenuScreen): void {
  const box = grid.centredBox(30, Math.min(screen.items.length + 6, grid.height))
  grid.panel(box, ink('yellow'))
  grid.centre(box.top + 1, screen.title.toUpperCase(), TITLE)
  drawItems(grid, screen, box.left + 2, box.top + 3, box.width - 4, box.height - 6)
  grid.centre(box.top + box.height - 2, 'P or Esc resumes', DIM)
}

export function drawMenu(grid: Grid, screen: MenuScreen, clockMs: number): void {
  if (screen.role === 'main') drawMainMenu(grid, screen, clockMs)
  else if (screen.backdrop) drawPauseMenu(grid, screen)
  else drawPlainMenu(grid, screen)
}
