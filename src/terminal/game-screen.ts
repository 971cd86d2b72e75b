import type { Picture } from '../app/picture.ts'
import type { GameScreen } from '../app/screens.ts'
import { boardOf } from '../bots/navigation.ts'
import { LEGEND_HEIGHT, LEGEND_WIDTH } from '../core/level.ts'
import { BoardPainter, type Viewport } from './board.ts'
import { BoardMap } from './board-map.ts'
import type { Grid, TextLine } from './grid.ts'
import { flow, hudParts, keyHints, legendLines, panelLines, thinkingLines, timelineLine } from './hud.ts'
import { drawIntermission } from './intermission.ts'
import { BOLD, ink } from './style.ts'
import { wrap } from './text.ts'

const PANEL_WIDTH = 22
const PANEL_GAP = 2

/** Moves the view only when Pac-Man leaves its middle third, so that most frames change few cells. */
function follow(scroll: number, position: number, shown: number, total: number): number {
  const margin = Math.floor(shown / 3)
  const wanted = Math.min(Math.max(scroll, position - shown + margin + 1), position - margin)
  return Math.min(Math.max(wanted, 0), Math.max(0, total - shown))
}

/** Lays out a game's board and HUD for the window's size. It remembers the board's map and how far it has scrolled. */
export class GameScreenPainter {
  private maps:
    | { readonly board: object; readonly definition: object; readonly whole: BoardMap; readonly folded: BoardMap }
    | undefined
  private scrollX = 0
  private scrollY = 0

  paint(grid: Grid, screen: GameScreen): void {
    const { picture, thinking } = screen
    if (picture.intermission) return drawIntermission(grid, picture.intermission, picture.clockMs)
    const { whole, folded } = this.mapsOf(picture, grid)
    const { legend } = picture.view
    const boardWidth = Math.max(whole.width, legend ? legend.x * whole.columnsPerTile + LEGEND_WIDTH : 0)
    const legendBottom = legend ? legend.y + LEGEND_HEIGHT : 0
    const hasRoomBeside = boardWidth + PANEL_GAP + PANEL_WIDTH <= grid.width
    const hasPanel = hasRoomBeside && (thinking !== null || (picture.definition.look.hud === 'beside' && !legend))

    const extras = this.extraLines(grid, screen, hasPanel)
    const usesLegend =
      legend !== null && boardWidth <= grid.width && Math.max(whole.height, legendBottom) + extras.length <= grid.height
    const needed = [
      ...(hasPanel || usesLegend ? [] : flow(hudParts(screen), grid.width).slice(0, grid.width < 80 ? 2 : 1)),
      ...extras,
    ]
    const room = grid.height - needed.length
    const map = whole.height <= room ? whole : folded
    const height = Math.min(Math.max(map.height, usesLegend ? legendBottom : 0), room)
    const width = Math.min(usesLegend || hasPanel ? boardWidth : map.width, grid.width)
    const hints = flow(keyHints(screen), grid.width).slice(0, Math.min(1, room - height))

    const panelWidth = hasPanel ? (thinking ? Math.min(grid.width - width - PANEL_GAP, 62) : PANEL_WIDTH) : 0
    const left = (grid.width + 1 - width - (hasPanel ? PANEL_GAP + panelWidth : 0)) >> 1
    const top = (room - hints.length - height) >> 1
    const { pacman } = picture.view
    this.scrollX = follow(this.scrollX, pacman.x * map.columnsPerTile, width, map.width)
    this.scrollY = follow(this.scrollY, map.lineOf(pacman.y), height, map.height)
    const window: Viewport = { left, top, width, height, scrollX: this.scrollX, scrollY: this.scrollY }
    new BoardPainter(grid, map, window, picture).paint(thinking)

    if (legend && usesLegend) {
      for (const [index, line] of legendLines(screen).entries())
        grid.line(left + legend.x * map.columnsPerTile, top + legend.y + index, line)
    }
    if (hasPanel) {
      const thoughts = thinking ? [[], ...thinkingLines(screen, thinking, grid.glyphs, panelWidth)] : []
      const lines = [...panelLines(screen, grid.glyphs, thinking !== null || room < 16), ...thoughts].slice(0, room)
      const panelTop = Math.min(top + (height > 20 ? 1 : 0), room - lines.length)
      for (const [index, line] of lines.entries()) grid.line(left + width + PANEL_GAP, panelTop + index, line)
    }
    for (const [index, line] of needed.entries())
      grid.centreLine((hasPanel ? room - hints.length : top + height) + index, line)
    for (const line of hints) grid.centreLine(grid.height - 1, line)
  }

  /** What goes under the board whether or not it then has to scroll. */
  private extraLines(grid: Grid, screen: GameScreen, hasPanel: boolean): TextLine[] {
    const { thinking, timeline, caption, picture } = screen
    const lines = thinking && !hasPanel ? flow(thinkingLines(screen, thinking, grid.glyphs, 0), grid.width) : []
    // A steady count, so that the board does not jump as the text changes.
    if (thinking && !hasPanel) lines.splice(0, lines.length, ...[0, 1, 2].map((index) => lines[index] ?? []))
    if (caption !== null) {
      lines.push(
        ...wrap(caption.trim(), grid.width)
          .slice(0, 3)
          .map((text): TextLine => [[text, ink('cyan') | BOLD]]),
      )
    } else if (timeline)
      lines.push(timelineLine(timeline, picture.definition.tickMs, grid.glyphs, Math.min(grid.width - 2, 78)))
    return lines
  }

  private mapsOf(
    { view, definition }: Picture,
    { glyphs }: Grid,
  ): { readonly whole: BoardMap; readonly folded: BoardMap } {
    const board = boardOf(view)
    if (this.maps?.board !== board || this.maps.definition !== definition) {
      const whole = new BoardMap(view, definition.look, glyphs, false)
      this.maps = {
        board,
        definition,
        whole,
        folded: definition.look.foldsRows ? new BoardMap(view, definition.look, glyphs, true) : whole,
      }
    }
    return this.maps
  }
}
