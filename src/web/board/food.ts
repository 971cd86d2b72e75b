import type { Picture } from '../../app/picture/picture.ts'
import { PELLET_FIGURE } from '../art/actors.ts'
import { FRUIT } from '../art/fruit.ts'
import { INK, type Style } from '../art/palette.ts'
import { paintFigure, paintHalo } from '../art/shapes.ts'
import type { TileRange } from './camera.ts'

/** A scrolling row is traced in steps of this many columns, rather than at every tile that goes by. */
const COLUMN_STEP = 16

interface Row {
  readonly text: string
  readonly left: number
  readonly right: number
  readonly dots: Path2D
  readonly pellets: readonly number[]
}

function traceRow(text: string, y: number, left: number, right: number, radius: number): Row {
  const dots = new Path2D()
  const pellets: number[] = []
  for (let x = left; x < right; x++) {
    if (text[x] === 'o') pellets.push(x)
    if (text[x] !== '.') continue
    dots.moveTo(x + radius, y)
    dots.arc(x, y, radius, 0, 2 * Math.PI)
  }
  return { text, left, right, dots, pellets }
}

/** Dots and pellets. A row is traced again only when something in it is eaten. */
export class FoodLayer {
  private rows: Row[] = []

  forget(): void {
    this.rows = []
  }

  draw(
    pen: CanvasRenderingContext2D,
    { view, previous, blend, clockMs, definition }: Picture,
    span: TileRange,
    style: Style,
  ): void {
    // Where he hops a tile a tick he is shown on his way to it, so its dot must wait for him.
    const { tiles } = blend < 0.55 && view.ticksPerTile === 1 && previous.level === view.level ? previous : view
    const left = span.left - (span.left % COLUMN_STEP)
    const right = Math.ceil(span.right / COLUMN_STEP) * COLUMN_STEP
    const radius = definition.look.walls === 'thin' ? 0.19 : 0.14
    const size = style.isCalm ? 0.85 : 0.85 + 0.12 * Math.sin(clockMs / 110)
    pen.fillStyle = INK.dot
    for (let y = span.top; y < span.bottom; y++) {
      const known: Row | undefined = this.rows[y]
      const isCurrent = known?.text === tiles[y] && known.left === left && known.right === right
      if (!isCurrent) this.rows[y] = traceRow(tiles[y], y, left, right, radius)
      pen.fill(this.rows[y].dots)
      for (const x of this.rows[y].pellets) {
        paintHalo(pen, INK.gum, { x, y, size: size * 1.3 })
        paintFigure(pen, PELLET_FIGURE, { x, y, size })
      }
    }
  }
}

export function paintFruit(pen: CanvasRenderingContext2D, picture: Picture, { isCalm }: Style): void {
  const { view, previous, blend, clockMs } = picture
  const { fruit } = view
  if (!fruit) return
  const isStep = previous.fruit && Math.abs(previous.fruit.x - fruit.x) + Math.abs(previous.fruit.y - fruit.y) === 1
  const from = (isStep && previous.fruit) || fruit
  const place = {
    x: from.x + (fruit.x - from.x) * blend + fruit.offsetX,
    y: from.y + (fruit.y - from.y) * blend + fruit.offsetY + (isCalm ? 0 : 0.06 * Math.sin(clockMs / 180)),
    size: 1.45,
  }
  paintHalo(pen, INK.dot, place)
  paintFigure(pen, FRUIT[fruit.kind], place)
}
