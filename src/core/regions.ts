import { type Point, STEP_X, STEP_Y } from './direction.ts'

export const NO_REGION = 0

/** A drawing's open tiles, grouped by which can be walked to from which. */
export class Regions {
  private readonly width: number
  private readonly numbers: Int32Array

  constructor(rows: readonly string[], open: string, wrap: boolean) {
    const width = rows[0].length
    const height = rows.length
    const unnumbered = -1
    const numbers = new Int32Array(width * height)
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < width; x++) if (open.includes(row[x])) numbers[y * width + x] = unnumbered
    }
    const stack: number[] = []
    for (let first = 0; first < numbers.length; first++) {
      if (numbers[first] !== unnumbered) continue
      numbers[first] = first + 1
      for (let tile: number | undefined = first; tile !== undefined; tile = stack.pop()) {
        for (let direction = 0; direction < 4; direction++) {
          const x = (tile % width) + STEP_X[direction]
          const y = Math.floor(tile / width) + STEP_Y[direction]
          if (!wrap && (x < 0 || x >= width || y < 0 || y >= height)) continue
          const next = ((y + height) % height) * width + ((x + width) % width)
          if (numbers[next] !== unnumbered) continue
          numbers[next] = first + 1
          stack.push(next)
        }
      }
    }
    this.width = width
    this.numbers = numbers
  }

  /** A number that the tiles of one region share. A closed tile, and any off the drawing, has NO_REGION. */
  at(x: number, y: number): number {
    const tile = y * this.width + x
    return x < 0 || x >= this.width || tile < 0 || tile >= this.numbers.length ? NO_REGION : this.numbers[tile]
  }

  /** A test for whether a tile can be walked to from this one. */
  reachFrom(start: Point): (x: number, y: number) => boolean {
    const region = this.at(start.x, start.y)
    return (x, y) => this.at(x, y) === region
  }
}
