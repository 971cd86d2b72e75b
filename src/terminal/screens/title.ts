import type { MenuItem, MenuScreen } from '../../app/screens.ts'
import { type CastMember, GHOST_COLOURS } from '../../games/definition.ts'
import { ghostArt, pacmanArt } from '../art/actor-art.ts'
import { drawWord, WORD_ROWS } from '../art/art.ts'
import { ghostFigure, lineOfFigure } from '../art/sprites.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { drawBitmap } from '../drawing/pixels.ts'
import { BOLD, type CellStyle, DIM, ink } from '../drawing/style.ts'
import { clip } from '../drawing/text.ts'
import { drawItems, itemLine } from './items.ts'

const CHASE_MS_PER_COLUMN = 70
const FIGURE = 4
const CHASE_ROWS = FIGURE / 2
const TRIBUTE = "An unofficial tribute, with none of the original's assets"
const WIDTH = 76
const LABEL_WIDTH = 22
const COLUMNS = 3
const FOOTER_ROWS = 2

export function castLine(grid: Grid, member: CastMember): TextLine {
  return [
    ...lineOfFigure(ghostFigure({ ...member, look: 'normal' }, grid.glyphs)),
    [` ${member.name.padEnd(9)}`, ink(member.colour) | BOLD],
  ]
}

/** The ghosts chase Pac-Man across the screen to a pellet, and he chases them back. It takes two lines. */
function drawChase(grid: Grid, y: number, clockMs: number): void {
  const { glyphs } = grid
  const span = Math.min(grid.width - 4, 58)
  const lane = { left: (grid.width - span) >> 1, top: y, width: span, height: CHASE_ROWS }
  const step = Math.floor(clockMs / CHASE_MS_PER_COLUMN) % (2 * span + 4)
  const isBack = step >= span
  const x = lane.left + (isBack ? 2 * span - step - 2 : step)
  const direction = isBack ? 'left' : 'right'
  for (let column = 1; column < span && !isBack; column += 2) {
    const food = column >= span - 2 ? glyphs.pellet : glyphs.dot
    if (lane.left + column > x + 2) grid.put(lane.left + column, y + 1, food, ink('dot'))
  }
  for (const [index, colour] of GHOST_COLOURS.entries()) {
    const ghost = ghostArt(FIGURE, { look: isBack ? 'frightened' : 'normal', colour, direction }, clockMs)
    drawBitmap(grid, ghost, x - 10 - 6 * index, y * 2, lane)
  }
  drawBitmap(grid, pacmanArt(FIGURE, { direction, mouth: (step >> 1) % 2, death: null }), x - 2, y * 2, lane)
}

function drawLogo(grid: Grid, y: number, isLarge: boolean): number {
  return drawWord(grid, 'PACGUM', y, (letter) => (letter < 3 ? 'yellow' : 'pink'), isLarge)
}

/** A saved game's label can be longer than the rest. */
const columnsFor = ({ label }: MenuItem): number => Math.max(LABEL_WIDTH, label.length + 6)

/** One list that scrolls, with a line about what has the focus. */
function drawNarrow(grid: Grid, screen: MenuScreen): void {
  const top = drawLogo(grid, 0, false) + 1
  const width = Math.min(grid.width - 2, Math.max(...screen.items.map(columnsFor)))
  drawItems(grid, screen, (grid.width - width) >> 1, top, width, grid.height - top - FOOTER_ROWS - 1)
  grid.centre(grid.height - FOOTER_ROWS, clip(screen.items[screen.focus].hint ?? '', grid.width), ink('white'))
  grid.centre(grid.height - 1, 'Arrows move   Enter selects   Esc quits', DIM)
}

/** Each game has a row, with its line beside it. The rest stand in columns below, and then come the ghosts. */
export function drawMainMenu(grid: Grid, screen: MenuScreen, clockMs: number): void {
  const { items, focus } = screen
  const games = items.slice(0, items.findLastIndex(({ game }) => game) + 1)
  const others = items.slice(games.length)
  const otherRows = Math.ceil(others.length / COLUMNS)
  const needed = WORD_ROWS + 1 + games.length + 1 + otherRows + FOOTER_ROWS
  if (grid.width < WIDTH + 2 || grid.height < needed) return drawNarrow(grid, screen)

  const castRows = Math.max(...games.map(({ game }) => game?.cast.length ?? 0)) + 1
  const hasCast = grid.height >= needed + castRows
  const hasChase = !grid.glyphs.isAscii && grid.height >= needed + (hasCast ? castRows : 0) + CHASE_ROWS + 1
  const left = (grid.width - WIDTH) >> 1
  const styleOf = (item: MenuItem): CellStyle => (item === items[focus] ? ink('white') : DIM)
  let y = (grid.height - needed - (hasCast ? castRows : 0) - (hasChase ? CHASE_ROWS + 1 : 0)) >> 1
  y += drawLogo(grid, y, true) + 1
  if (hasChase) drawChase(grid, y, clockMs)
  y += hasChase ? CHASE_ROWS + 1 : 0
  for (const item of games) {
    const width = columnsFor(item)
    grid.line(left, y, itemLine(grid, item, item === items[focus], width))
    grid.text(left + width, y++, clip(item.hint ?? '', WIDTH - width), styleOf(item))
  }
  for (const [index, item] of others.entries()) {
    const x = left + Math.floor(index / otherRows) * (LABEL_WIDTH + 3)
    grid.line(x, y + 1 + (index % otherRows), itemLine(grid, item, item === items[focus], LABEL_WIDTH))
  }
  const { cast = [] } = items[focus].game ?? games.find(({ game }) => game)?.game ?? {}
  for (const [index, member] of hasCast ? cast.entries() : []) {
    grid.line(left + 8, y + otherRows + 2 + index, [...castLine(grid, member), [` ${member.habit}`, DIM]])
  }
  grid.centre(grid.height - 2, 'Arrows move   Enter selects   Esc quits', DIM)
  grid.centre(grid.height - 1, TRIBUTE, DIM)
}
