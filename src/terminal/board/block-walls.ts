import type { Look } from '../../games/definition.ts'
import type { Grid } from '../drawing/grid.ts'
import { putQuarters } from '../drawing/pixels.ts'
import type { Colour } from '../drawing/style.ts'
import { type BoardMap, DOOR, WALL } from './board-map.ts'

/** Walls as pixels: a bright edge, with rounded corners, around a dark inside. */
export class BlockWalls {
  private readonly map: BoardMap
  private readonly inside: Colour

  constructor(map: BoardMap, style: Look['walls']) {
    this.map = map
    // Among thin walls the only blocks are the "42", which is filled so that it can be read.
    this.inside = style === 'thin' ? 'plum' : 'navy'
  }

  /** Draws a line of the board on a grid that is one line high. */
  draw(strip: Grid, line: number, isFlashing: boolean): void {
    const edge = isFlashing ? 'white' : 'brick'
    const [upper, lower] = [this.halfPixelsOf(line * 2, edge), this.halfPixelsOf(line * 2 + 1, edge)]
    for (let x = 0; x < strip.width * 2; x += 2) {
      if (upper[x] || upper[x + 1] || lower[x] || lower[x + 1])
        putQuarters(strip, x / 2, [upper[x], upper[x + 1], lower[x], lower[x + 1]])
    }
  }

  private halfPixelsOf(y: number, edge: Colour): (Colour | undefined)[] {
    const [above, row, below] = [y - 1, y, y + 1].map((at) => this.map.groundOf(at))
    const isThick = (x: number): boolean => above[x] === WALL && row[x] === WALL && below[x] === WALL
    const halves = Array<Colour | undefined>(row.length * 2).fill(undefined)
    for (let x = 0; x < row.length; x++) {
      if (row[x] === DOOR) halves.fill('pink', x * 2, x * 2 + 2)
      if (row[x] !== WALL) continue
      const colour = isThick(x) && isThick(x - 1) && isThick(x + 1) ? this.inside : edge
      // Only a wall with some body has a corner to spare.
      const body = above[x] !== WALL ? below : below[x] !== WALL ? above : undefined
      if (row[x - 1] === WALL || body?.[x + 1] !== WALL || body[x + 2] !== WALL) halves[x * 2] = colour
      if (row[x + 1] === WALL || body?.[x - 1] !== WALL || body[x - 2] !== WALL) halves[x * 2 + 1] = colour
    }
    return halves
  }
}
