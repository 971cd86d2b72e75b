import type { FruitKind } from '../../core/view.ts'
import { type Bitmap, kept } from '../drawing/pixels.ts'
import type { Colour } from '../drawing/style.ts'

/** A line with round ends, in a square that is 12 a side. A disc is one that has no length. */
type Stroke = readonly [colour: Colour, radius: number, x: number, y: number, toX?: number, toY?: number]

/** Each from the front to the back. */
const FRUITS: Readonly<Record<FruitKind, readonly Stroke[]>> = {
  cherry: [
    ['red', 2.7, 2.8, 8.4],
    ['red', 2.7, 9.2, 9.2],
    ['green', 0.6, 3, 6, 9, 1],
    ['green', 0.6, 9, 7, 9, 1],
  ],
  strawberry: [
    ['green', 0.9, 3, 2, 9, 2],
    ['green', 0.6, 6, 0, 6, 3],
    ['red', 3, 4, 5.4, 8, 5.4],
    ['red', 2.4, 4.6, 7, 6, 9.6],
    ['red', 2.4, 7.4, 7, 6, 9.6],
  ],
  orange: [
    ['green', 0.9, 6, 1.8, 9.5, 1],
    ['orange', 5, 6, 7],
  ],
  apple: [
    ['green', 0.6, 6, 3, 7.5, 0.5],
    ['red', 3.4, 4, 6, 4.6, 8.4],
    ['red', 3.4, 8, 6, 7.4, 8.4],
  ],
  melon: [
    ['white', 0.5, 4, 0.8, 8, 0.8],
    ['leaf', 0.6, 4, 4, 4, 10],
    ['leaf', 0.6, 8, 4, 8, 10],
    ['green', 5.2, 6, 6.8],
  ],
  flagship: [
    ['red', 1.5, 6, 1.6, 6, 3],
    ['yellow', 0.9, 6, 4, 6, 11.4],
    ['yellow', 1.1, 2.4, 4, 6, 7],
    ['yellow', 1.1, 9.6, 4, 6, 7],
    ['cyan', 0.8, 1, 2, 1, 8],
    ['cyan', 0.8, 11, 2, 11, 8],
  ],
  bell: [
    ['yellow', 3.4, 6, 3.8, 6, 6],
    ['yellow', 1.2, 1.6, 8.4, 10.4, 8.4],
    ['white', 1.4, 6, 10.6],
  ],
  key: [
    ['cyan', 2.2, 4.6, 2.4, 7.4, 2.4],
    ['white', 0.9, 6, 4, 6, 11.4],
    ['white', 0.6, 6, 7.5, 9, 7.5],
    ['white', 0.6, 6, 10.5, 9, 10.5],
  ],
}
const SIDE = 12

function distanceTo([, , fromX, fromY, toX = fromX, toY = fromY]: Stroke, x: number, y: number): number {
  const [alongX, alongY] = [toX - fromX, toY - fromY]
  const share = ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1)
  const nearest = Math.min(Math.max(share, 0), 1)
  return Math.hypot(x - fromX - nearest * alongX, y - fromY - nearest * alongY)
}

export function fruitArt(size: number, kind: FruitKind): Bitmap {
  const pixel = SIDE / size
  // A stalk stays half a pixel thick, however small the fruit.
  const at = (x: number, y: number): Colour | undefined =>
    FRUITS[kind].find(
      (stroke) => distanceTo(stroke, (x + 0.25) * pixel, (y + 0.5) * pixel) <= Math.max(stroke[1], 0.4 * pixel),
    )?.[0]
  return kept(`${kind} ${size}`, () => ({ width: size, height: size, at }))
}
