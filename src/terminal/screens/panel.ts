import type { GameScreen } from '../../app/screens.ts'
import { pacmanArt } from '../art/actor-art.ts'
import { fruitArt } from '../art/fruit-art.ts'
import { fruitSpan, lineOfFigure, pacmanFigure } from '../art/sprites.ts'
import { exactly, flow } from '../drawing/flow.ts'
import type { Glyphs } from '../drawing/glyphs.ts'
import type { Box, Grid, Span, TextLine } from '../drawing/grid.ts'
import { type Bitmap, drawBitmap } from '../drawing/pixels.ts'
import { TEXT } from '../drawing/style.ts'
import { PANEL_WIDTH } from './arrangement.ts'
import { keyHints } from './foot-lines.ts'
import { badgesOf, hudParts, scoreLines, VALUE } from './hud.ts'
import { thinkingLines } from './thinking-lines.ts'

const LIFE = { direction: 'right', mouth: 0.7, death: null } as const
const MOST_LIFE_ICONS = 5
/** Under this many lines, the HUD closes up. */
const LEAST_OPEN_HEIGHT = 16
/** What the HUD takes above the thoughts. */
const CLOSED_LINES = 4

export interface PanelOptions {
  readonly wantedTop: number
  /** Whether the keys are shown nowhere else. */
  readonly hasKeys: boolean
  /** The size of the board's figures, if they are drawn in pixels. */
  readonly figure: number | null
}

/** A line of text, or a row of pictures that takes several lines. */
type Row = TextLine | { readonly icons: readonly Bitmap[]; readonly size: number; readonly after?: Span }

const heightOf = (row: Row): number => ('icons' in row ? Math.ceil(row.size / 2) : 1)

function characterRows({ hud, picture }: GameScreen, glyphs: Glyphs): Row[] {
  const icon = lineOfFigure(pacmanFigure(LIFE, glyphs))
  const lives: TextLine =
    hud.spareLives > MOST_LIFE_ICONS
      ? [...icon, [` x ${hud.spareLives}`, VALUE]]
      : Array.from({ length: hud.spareLives }, () => icon).flat()
  return [lives, [], picture.view.fruitRow.flatMap((kind): Span[] => [[' ', TEXT], fruitSpan(kind, glyphs)])]
}

function iconRows({ hud, picture }: GameScreen, size: number): Row[] {
  const perRow = Math.floor((PANEL_WIDTH + 1) / (size + 1))
  const life = pacmanArt(size, LIFE)
  const lives: Row =
    hud.spareLives > perRow
      ? { icons: [life], size, after: [`x ${hud.spareLives}`, VALUE] }
      : { icons: Array<Bitmap>(hud.spareLives).fill(life), size }
  const fruit = picture.view.fruitRow.slice(-perRow).map((kind) => fruitArt(size, kind))
  return fruit.length > 0 ? [lives, [], { icons: fruit, size }] : [lives]
}

function hudRows(grid: Grid, screen: GameScreen, { height }: Box, figure: number | null): Row[] {
  if (screen.thinking || height < LEAST_OPEN_HEIGHT) {
    const parts = hudParts(screen).filter(([[label]]) => label !== 'HIGH ')
    return screen.thinking ? exactly(CLOSED_LINES, flow(parts, PANEL_WIDTH)) : flow(parts, PANEL_WIDTH)
  }
  const tallies =
    figure === null || grid.glyphs.isAscii ? characterRows(screen, grid.glyphs) : iconRows(screen, Math.min(figure, 6))
  return [...scoreLines(screen), [], ...tallies, [], ...badgesOf(screen)]
}

/** The HUD beside the board, and under it what everyone thinks, and the keys. */
export function drawPanel(
  grid: Grid,
  screen: GameScreen,
  box: Box,
  { wantedTop, hasKeys, figure }: PanelOptions,
): void {
  const { thinking } = screen
  const keys = hasKeys ? flow(keyHints(screen), box.width) : []
  const room = box.height - keys.length
  const rows = [
    ...hudRows(grid, screen, { ...box, height: room }, figure),
    ...(thinking ? thinkingLines(screen, thinking, grid.glyphs, box.width) : []),
  ]
  let y = Math.max(0, Math.min(wantedTop, room - rows.reduce((sum, row) => sum + heightOf(row), 0)))
  for (const row of rows) {
    if (y + heightOf(row) > room) break
    if ('icons' in row) {
      for (const [index, icon] of row.icons.entries()) drawBitmap(grid, icon, box.left + index * (row.size + 1), y * 2)
      if (row.after) grid.line(box.left + row.size + 1, y + (row.size >> 2), [row.after])
    } else grid.line(box.left, y, row)
    y += heightOf(row)
  }
  for (const [index, line] of keys.entries()) grid.line(box.left, room + index, line)
}
