import type { Hotspot } from '../../app/editor/screens.ts'
import { PELLET_FIGURE } from '../art/actors.ts'
import { paintText } from '../art/lettering.ts'
import { INK } from '../art/palette.ts'
import { paintFigure } from '../art/shapes.ts'

/** For each heat. Each is lighter than the last. */
export const HEAT_INKS = ['#7b46d9', '#ff7038', '#fff0a8'] as const

/** Only the tiles on which the bot died, under their food. The pen is in tiles. */
export function paintDeaths(
  pen: CanvasRenderingContext2D,
  deathMap: readonly Hotspot[],
  rows: readonly string[],
  leastSide: number,
): void {
  const side = Math.max(0.94, leastSide)
  for (const { x, y, deaths, heat } of deathMap.toSorted((a, b) => a.heat - b.heat)) {
    const mark = rows[y][x]
    pen.beginPath()
    pen.roundRect(x - side / 2, y - side / 2, side, side, 0.2)
    pen.fillStyle = HEAT_INKS[heat]
    pen.fill()
    if (mark === 'o' || (mark === '.' && deaths === 1)) {
      pen.beginPath()
      pen.arc(x, y, mark === 'o' ? 0.41 : 0.14, 0, 2 * Math.PI)
      pen.fillStyle = mark === 'o' ? INK.night : INK.dot
      pen.fill()
    }
    if (mark === 'o') paintFigure(pen, PELLET_FIGURE, { x, y, size: 0.75 })
    else if (deaths > 1) paintText(pen, `${deaths}`, { x, y, height: deaths > 9 ? 0.38 : 0.5, colour: INK.night })
  }
}
