import { type ReviewScreen, ROUTE_LEGEND } from '../../app/review/screen.ts'
import { boardsOf } from '../../bots/boards.ts'
import { BoardPainter } from '../board/board-painter.ts'
import { lanesOf } from '../board/lanes.ts'
import { ESCAPE_STYLE, TAKEN } from '../board/routes.ts'
import { fitLayout, type Layout, type Room, sizeOf } from '../board/scale.ts'
import { flow, GAP } from '../drawing/flow.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, TEXT } from '../drawing/style.ts'
import { wrap } from '../drawing/text.ts'
import { drawItems, itemLine } from './items.ts'

const TONES = { good: 'green', bad: 'red', plain: 'yellow' } as const
const LEAST_PANEL = 24
const WIDEST_PANEL = 44
const PANEL_HEIGHT = 23
const LEAST_PANEL_HEIGHT = 21
/** Room for most words, so that the board stays where it is from one death to the next. */
const MOST_CHARACTERS = 190

interface Arranged {
  readonly causes: readonly unknown[]
  readonly isBeside: boolean
  readonly size: Room
  readonly painter: BoardPainter
}

const wordRowsIn = ({ width }: Grid): number => Math.ceil(MOST_CHARACTERS / (width - 6))
const menuRowsIn = ({ width }: Grid): number => (width < 80 ? 1 : 2)

function legendOf({ picture: { routes } }: ReviewScreen, { glyphs }: Grid): TextLine[] {
  if (!routes) return []
  const taken: TextLine = [
    [TAKEN.mark, TAKEN.style],
    [` ${ROUTE_LEGEND.taken}`, DIM],
  ]
  const escape: TextLine = [
    [glyphs.arrows.right, ESCAPE_STYLE],
    [` ${ROUTE_LEGEND.escape}`, DIM],
  ]
  return routes.escape.length > 0 ? [taken, escape] : [taken]
}

const wrapped = (text: string, width: number): TextLine[] => wrap(text, width).map((line) => [[line, TEXT]])

/** Draws a review: the board, with the words beside it if there is room, and otherwise under it. */
export class ReviewPainter {
  private arranged: Arranged | undefined

  get isSmooth(): boolean {
    return this.arranged !== undefined && this.arranged.painter.map.scale.figure !== null
  }

  paint(grid: Grid, screen: ReviewScreen): void {
    const { isBeside, size, painter } = this.arrange(grid, screen)
    const title: TextLine = [[screen.title, ink(TONES[screen.tone]) | BOLD]]
    const subtitle: TextLine = [[screen.subtitle, DIM]]
    if (isBeside) {
      const width = Math.min(grid.width - size.width - 2, WIDEST_PANEL)
      const left = (grid.width - size.width - 2 - width) >> 1
      const top = (grid.height - size.height) >> 1
      painter.paint(grid, { ...size, left, top }, screen.picture, null)
      const x = left + size.width + 2
      const first = Math.max(0, Math.min(top, grid.height - PANEL_HEIGHT))
      const menuTop = Math.min(grid.height, first + PANEL_HEIGHT) - screen.items.length
      const words = screen.lines.flatMap((line) => [[], ...wrapped(line, width)])
      const lines = [title, subtitle, ...words, [], ...flow(legendOf(screen, grid), width)]
      const shown = lines.length > menuTop - first ? lines.filter((line) => line.length > 0) : lines
      for (const [index, line] of shown.slice(0, menuTop - first).entries()) grid.line(x, first + index, line)
      drawItems(grid, screen, x, menuTop, Math.min(width, LEAST_PANEL + 2), screen.items.length)
      return
    }
    const [wordRows, menuRows] = [wordRowsIn(grid), menuRowsIn(grid)]
    const top = (grid.height - size.height - 1 - wordRows - menuRows) >> 1
    painter.paint(grid, { ...size, left: (grid.width - size.width) >> 1, top }, screen.picture, null)
    const heading = flow([title, subtitle, ...legendOf(screen, grid)], grid.width).slice(0, 1)
    const words = wrapped(screen.lines.join(' '), grid.width - 2)
    // The rare words that need more rows take them from the board.
    const first = top + size.height - Math.max(0, words.length - wordRows)
    for (const [index, line] of [...heading, ...words].entries()) {
      grid.text(0, first + index, ' '.repeat(grid.width), TEXT)
      grid.centreLine(first + index, line)
    }
    const items = screen.items.map((item, index) => itemLine(grid, item, index === screen.focus, LEAST_PANEL))
    const keys: TextLine = [GAP, [`${grid.glyphs.arrows.up}${grid.glyphs.arrows.down} more`, DIM]]
    const menu = menuRows > 1 ? flow(items, grid.width) : [[...items[screen.focus], ...keys]]
    for (const [index, line] of menu.entries()) grid.centreLine(top + size.height + 1 + wordRows + index, line)
  }

  private arrange(grid: Grid, { picture }: ReviewScreen): Arranged {
    const causes = [grid, boardsOf(picture.view), picture.definition]
    if (this.arranged?.causes.every((cause, index) => cause === causes[index])) return this.arranged
    const lanes = lanesOf(picture.view.tiles, false)
    const fit = (room: Room): { layout: Layout; size: Room; shown: number } => {
      const layout = fitLayout(lanes, room, picture.definition.look, grid)
      const whole = sizeOf(layout)
      const size = { width: Math.min(whole.width, room.width), height: Math.min(whole.height, room.height) }
      return { layout, size, shown: (size.width * size.height) / (whole.width * whole.height) }
    }
    const beside = fit({ width: grid.width - 2 - LEAST_PANEL, height: grid.height })
    const above = fit({ width: grid.width, height: grid.height - 1 - wordRowsIn(grid) - menuRowsIn(grid) })
    const isBeside = grid.height >= LEAST_PANEL_HEIGHT && grid.width >= 2 * LEAST_PANEL && beside.shown >= above.shown
    const { layout, size } = isBeside ? beside : above
    this.arranged = { causes, isBeside, size, painter: new BoardPainter(picture, layout, grid) }
    return this.arranged
  }
}
