import type { GameScreen } from '../../app/screens.ts'
import { LEGEND_HEIGHT, LEGEND_WIDTH } from '../../core/level.ts'
import type { BoardLanes } from '../board/lanes.ts'
import { fitLayout, type Layout, type Room, sizeOf } from '../board/scale.ts'
import type { Grid } from '../drawing/grid.ts'

export const PANEL_WIDTH = 20
export const PANEL_GAP = 2

/** How a game's board and HUD share the window. */
export interface Arrangement {
  readonly layout: Layout
  /** `legend` is the block that a level file sets aside. */
  readonly hud: 'beside' | 'below' | 'legend'
  readonly hasPanel: boolean
  /** Lines under the board for the HUD, and whether the window's last is for the keys. */
  readonly hudLines: number
  readonly hasKeyLine: boolean
  /** What the board takes, which is less than its whole if it scrolls. */
  readonly size: Room
  readonly isWhole: boolean
}

type Choice = Pick<Arrangement, 'hud' | 'hasKeyLine'>

function arrangeAs(choice: Choice, grid: Grid, screen: GameScreen, lanes: BoardLanes, footLines: number): Arrangement {
  const { view, definition } = screen.picture
  const hasPanel = choice.hud === 'beside'
  const hudLines = choice.hud !== 'below' ? 0 : grid.width < 80 ? 2 : 1
  const room = {
    width: grid.width - (hasPanel ? PANEL_GAP + PANEL_WIDTH : 0),
    height: grid.height - footLines - hudLines - Number(choice.hasKeyLine),
  }
  const layout = fitLayout(lanes, room, definition.look, grid)
  let { width, height } = sizeOf(layout)
  if (choice.hud === 'legend' && view.legend) {
    width = Math.max(width, view.legend.x + LEGEND_WIDTH)
    height = Math.max(height, view.legend.y + LEGEND_HEIGHT)
  }
  const size = { width: Math.min(width, room.width), height: Math.min(height, room.height) }
  return { ...choice, layout, hasPanel, hudLines, size, isWhole: width <= room.width && height <= room.height }
}

/** Whether a level's legend can be where its file puts it, which needs a character for each tile. */
export const hasLegend = ({ picture }: GameScreen): boolean =>
  picture.view.legend !== null && picture.definition.look.columnsPerTile === 1

/** The whole board comes first, then large figures, then the game's own liking. `footLines` are taken in any case. */
export function arrange(grid: Grid, screen: GameScreen, lanes: BoardLanes, footLines: number): Arrangement {
  const likesPanel = screen.picture.definition.look.hud === 'beside' && !hasLegend(screen)
  const under: Arrangement['hud'][] = hasLegend(screen) ? ['legend', 'below'] : ['below']
  const huds: Arrangement['hud'][] = likesPanel ? ['beside', ...under] : [...under, 'beside']
  const all = huds.flatMap((hud) =>
    [true, false].map((hasKeyLine) => arrangeAs({ hud, hasKeyLine }, grid, screen, lanes, footLines)),
  )
  const figureOf = ({ layout }: Arrangement): number => layout.scale.figure ?? 0
  const whole = all.filter(({ isWhole }) => isWhole)
  if (whole.length > 0) return whole.reduce((best, next) => (figureOf(next) > figureOf(best) ? next : best))
  // A board that must scroll keeps a panel only if that costs it no width.
  const fitsAcross = ({ layout, size }: Arrangement): boolean => layout.columns.length === size.width
  const scrolling = all.filter(({ hud, hasKeyLine }) => hud !== 'legend' && !hasKeyLine)
  return scrolling.find((choice) => !choice.hasPanel || fitsAcross(choice)) ?? scrolling[0]
}
