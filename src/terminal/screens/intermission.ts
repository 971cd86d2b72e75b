import { type Performer, tableauOf } from '../../app/picture/intermissions.ts'
import type { Picture } from '../../app/picture/picture.ts'
import { discBitmap } from '../art/actor-art.ts'
import { ACTOR_PIXELS, ghostBitmap, pacmanBitmap } from '../art/art.ts'
import type { Grid } from '../drawing/grid.ts'
import { type Bitmap, drawBitmap } from '../drawing/pixels.ts'
import { BOLD, DIM, ink } from '../drawing/style.ts'

/** The strip runs past both edges, so that players in a line keep apart. */
const LEAST_STRIP_COLUMNS = 100

function bitmapOfPlayer({ who, direction, size }: Performer, clockMs: number): Bitmap {
  if (who === 'pacman') return pacmanBitmap(ACTOR_PIXELS, direction, clockMs)
  if (who === 'pellet') return discBitmap(4, 'dot')
  if (who === 'bubble') return discBitmap(Math.max(1, Math.round(size * ACTOR_PIXELS)), 'pink')
  return ghostBitmap(who, direction, clockMs)
}

export function drawIntermission(
  grid: Grid,
  { act, progress }: NonNullable<Picture['intermission']>,
  clockMs: number,
): void {
  const { title, performers } = tableauOf(act, progress)
  const floor = Math.min((grid.height >> 1) + 7, grid.height - 3)
  const strip = Math.max(grid.width, LEAST_STRIP_COLUMNS)
  grid.centre(Math.max(0, floor - 17), title, ink('pink') | BOLD)
  grid.text(0, floor + 1, grid.glyphs.frame[4].repeat(grid.width), ink('wall'))
  for (const player of performers) {
    const bitmap = bitmapOfPlayer(player, clockMs)
    const centreX = (player.x - 0.5) * strip + grid.width / 2
    const centreY = (floor + 1) * 2 - ACTOR_PIXELS * (0.5 + player.lift)
    drawBitmap(grid, bitmap, Math.round(centreX - bitmap.width / 2), Math.round(centreY - bitmap.height / 2))
  }
  grid.centre(grid.height - 1, 'Enter skips', DIM)
}
