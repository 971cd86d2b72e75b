import type { Direction } from '../core/direction.ts'
import { FOOD, FOOD_OF_TILE, HEADING, PLANES, STATUS, VALUE_OF_HEADING, WALL, WALL_OF_TILE } from './planes.ts'
import type { Size } from './size.ts'
import type { Format, Strokes } from './strokes.ts'

/** A cell here is a tile's place among the rows and columns of the planes, and a tile is a character's code. */
export interface TileCanvas {
  /** Which of a batch's games the calls that follow are about. */
  select(index: number): void
  setTile(cell: number, old: number, tile: number): void
}

/** Turns what the planes show of a game into strokes. What is set stays, and what is marked lasts for a step. */
export interface Canvas extends TileCanvas {
  setStatus(index: number, value: number): void
  mark(cell: number, plane: number, value: number): void
  markActor(cell: number, plane: number, value: number, heading: Direction): void
}

export class PlaneCanvas implements Canvas {
  private readonly strokes: Strokes
  private readonly area: number
  private origin = 0

  constructor([rows, columns]: Size, strokes: Strokes) {
    this.strokes = strokes
    this.area = rows * columns
  }

  static formatOf([rows, columns]: Size): Format {
    const shape = [PLANES.length, rows, columns]
    return { shape, CellType: Uint8Array, cells: PLANES.length * rows * columns, figures: 0 }
  }

  select(index: number): void {
    this.origin = index * PLANES.length * this.area
  }

  setTile(cell: number, old: number, tile: number): void {
    if (WALL_OF_TILE[old] !== WALL_OF_TILE[tile]) this.set(cell, WALL, WALL_OF_TILE[tile])
    if (FOOD_OF_TILE[old] !== FOOD_OF_TILE[tile]) this.set(cell, FOOD, FOOD_OF_TILE[tile])
  }

  setStatus(index: number, value: number): void {
    this.set(index, STATUS, value)
  }

  mark(cell: number, plane: number, value: number): void {
    this.strokes.marks.add(this.origin + plane * this.area + cell, value)
  }

  markActor(cell: number, plane: number, value: number, heading: Direction): void {
    this.mark(cell, plane, value)
    this.mark(cell, HEADING, VALUE_OF_HEADING[heading])
  }

  private set(cell: number, plane: number, value: number): void {
    this.strokes.changes.add(this.origin + plane * this.area + cell, value)
  }
}
