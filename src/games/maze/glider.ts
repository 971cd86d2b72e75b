import type { Board } from '../../core/board.ts'
import { type Direction, headingOf, NONE, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { ActorView } from '../../core/view.ts'
import { UNITS_PER_CELL, UNITS_PER_TILE } from './config.ts'

/** An actor on the lines between cell centres. Its position is in units. */
export class Glider {
  x: number
  y: number
  direction: Direction
  /** Units to the centre ahead, or 0 on a centre. */
  toCentre: number

  constructor(from: Pick<Glider, 'x' | 'y' | 'direction' | 'toCentre'>) {
    // V8 may hand over a point's whole numbers as floats, which would make every actor slower to move and to copy.
    this.x = from.x | 0
    this.y = from.y | 0
    this.direction = from.direction
    this.toCentre = from.toCentre
  }

  static on({ x, y }: Point): Glider {
    return new Glider({ x: x * UNITS_PER_TILE, y: y * UNITS_PER_TILE, direction: NONE, toCentre: 0 })
  }

  get tileX(): number {
    return ((this.x + UNITS_PER_TILE / 2) / UNITS_PER_TILE) | 0
  }

  get tileY(): number {
    return ((this.y + UNITS_PER_TILE / 2) / UNITS_PER_TILE) | 0
  }

  tileOn(board: Board): number {
    return board.tileAt(this.tileX, this.tileY)
  }

  /** From a centre. */
  setOff(direction: Direction): void {
    this.direction = direction
    this.toCentre = UNITS_PER_CELL
  }

  /** Between centres. */
  turnBack(): void {
    this.direction ^= 2
    this.toCentre = UNITS_PER_CELL - this.toCentre
  }

  /** Goes at most to the next centre, and returns the units left over. */
  glide(units: number): number {
    const used = Math.min(units, this.toCentre)
    this.x += STEP_X[this.direction] * used
    this.y += STEP_Y[this.direction] * used
    this.toCentre -= used
    return units - used
  }

  /** Along the axes. Under one tile this is the distance by corridor, so it never reaches through a wall. */
  distanceTo(other: Glider): number {
    return Math.abs(this.x - other.x) + Math.abs(this.y - other.y)
  }

  view(): ActorView {
    const { tileX: x, tileY: y } = this
    const offsetX = (this.x - x * UNITS_PER_TILE) / UNITS_PER_TILE
    const offsetY = (this.y - y * UNITS_PER_TILE) / UNITS_PER_TILE
    return { x, y, offsetX, offsetY, direction: headingOf(this.direction) }
  }
}
