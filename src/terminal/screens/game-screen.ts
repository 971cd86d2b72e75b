import type { GameScreen } from '../../app/screens.ts'
import { boardsOf } from '../../bots/boards.ts'
import { BoardPainter } from '../board/board-painter.ts'
import { lanesOf } from '../board/lanes.ts'
import { exactly, flow } from '../drawing/flow.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, ink } from '../drawing/style.ts'
import { wrap } from '../drawing/text.ts'
import { type Arrangement, arrange, hasLegend, PANEL_GAP, PANEL_WIDTH } from './arrangement.ts'
import { keyHints, replayLine, timelineLine } from './foot-lines.ts'
import { hudParts, legendLines } from './hud.ts'
import { drawIntermission } from './intermission.ts'
import { drawPanel } from './panel.ts'
import { drawThinkingStrip, STRIP_LINES } from './thinking-lines.ts'

const WIDEST_PANEL = 62
const WIDEST_BANNER = 15

interface Arranged extends Arrangement {
  /** All that it was arranged for. */
  readonly causes: readonly unknown[]
  readonly painter: BoardPainter
}

function captionLines({ caption }: GameScreen, width: number): TextLine[] {
  const lines = caption === null ? [] : wrap(caption.trim(), width).slice(0, 3)
  return lines.map((text) => [[text, ink('cyan') | BOLD]])
}

/** Draws a game's board and HUD, as large as the window allows. */
export class GameScreenPainter {
  private arranged: Arranged | undefined

  /** Whether the board can show an actor between two tiles. */
  get isSmooth(): boolean {
    return this.arranged !== undefined && this.arranged.layout.scale.figure !== null
  }

  paint(grid: Grid, screen: GameScreen): void {
    const { picture, thinking, timeline } = screen
    if (picture.intermission) return drawIntermission(grid, picture.intermission, picture.clockMs)
    const caption = captionLines(screen, grid.width)
    const hasTimeline = timeline !== null && caption.length === 0
    const arranged = this.arrange(grid, screen, caption.length + Number(hasTimeline))
    const { hud, hasPanel, hudLines, hasKeyLine, size, painter } = arranged

    const lineWidth = Math.min(grid.width - 2, 78)
    const below = [
      ...exactly(
        hudLines,
        flow([...hudParts(screen), ...(hasKeyLine || hasTimeline ? [] : keyHints(screen))], grid.width),
      ),
      ...caption,
    ]
    if (hasTimeline) {
      const lineOf = hasKeyLine || hasPanel ? timelineLine : replayLine
      below.push(lineOf(timeline, picture.definition.tickMs, grid.glyphs, lineWidth))
    }
    const room = grid.height - below.length - Number(hasKeyLine)
    // A banner juts out over a narrow board.
    const gap = Math.max(PANEL_GAP, (WIDEST_BANNER + 1 - size.width) >> 1)
    const left = (grid.width + 1 - size.width - (hasPanel ? gap + PANEL_WIDTH : 0)) >> 1
    // The board is where it is whether or not the thoughts show, so it leaves them room if it can.
    const lowest = hasPanel ? room : Math.max(0, grid.height - size.height - below.length - STRIP_LINES)
    const top = Math.min((room - size.height) >> 1, lowest)
    painter.paint(grid, { ...size, left, top }, picture, thinking)

    const { legend } = picture.view
    if (legend && hud === 'legend') {
      for (const [index, line] of legendLines(screen).entries())
        grid.line(left + legend.x, top + legend.y + index, line)
    }
    if (hasPanel) {
      const panelLeft = left + size.width + gap
      const width = thinking ? Math.min(grid.width - panelLeft, WIDEST_PANEL) : PANEL_WIDTH
      const panel = { left: panelLeft, top: 0, width, height: room }
      const wantedTop = top + (size.height > 20 ? 1 : 0)
      drawPanel(grid, screen, panel, { wantedTop, hasKeys: !hasKeyLine, figure: painter.map.scale.figure })
    }
    for (const [index, line] of below.entries()) grid.centreLine((hasPanel ? room : top + size.height) + index, line)
    if (hasKeyLine) grid.centreLine(grid.height - 1, flow(keyHints(screen), grid.width)[0])
    if (thinking && !hasPanel) drawThinkingStrip(grid, screen, thinking, top + size.height + below.length)
  }

  private arrange(grid: Grid, screen: GameScreen, footLines: number): Arranged {
    const { picture } = screen
    const causes = [grid, boardsOf(picture.view), picture.definition, footLines]
    if (this.arranged?.causes.every((cause, index) => cause === causes[index])) return this.arranged
    const arrangement = arrange(grid, screen, lanesOf(picture.view.tiles, hasLegend(screen)), footLines)
    this.arranged = { ...arrangement, causes, painter: new BoardPainter(picture, arrangement.layout, grid) }
    return this.arranged
  }
}
