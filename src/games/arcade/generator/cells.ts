// The left half of a maze is planned on a coarse grid of cells. Each belongs to a block of wall, and corridors run along
// the lines between different blocks. So no corridor is wider than a tile, and none is a dead end.

import type { Dice } from '../../../core/dice.ts'

/** The last column is the maze's middle, which both halves share. */
export const COLUMNS = 5
export const ROWS = 9
export const MIDDLE = COLUMNS - 1

/** Lines are numbered by the cell to their right, or below them. */
export const HOUSE = { left: 3, top: 3, bottom: 5 }
export const START_LINE = 7

export const FREE = 0
export const HOUSE_BLOCK = 1

/** For each cell, the number of its block. The outer wall is a negative one, which changes at each tunnel. */
export class Cells {
  readonly blocks = new Int8Array(COLUMNS * ROWS)
  /** The lines that they are on, from the top. */
  readonly tunnels: readonly number[]

  constructor(tunnels: readonly number[]) {
    this.tunnels = tunnels
    for (let row = HOUSE.top; row < HOUSE.bottom; row++) {
      this.blocks.fill(HOUSE_BLOCK, cellAt(HOUSE.left, row), cellAt(COLUMNS, row))
    }
  }

  outerWallAt(row: number): number {
    let block = -1
    for (const line of this.tunnels) if (line <= row) block--
    return block
  }

  blockAt(column: number, row: number): number {
    return column < 0 || row < 0 || row >= ROWS ? this.outerWallAt(row) : this.blocks[cellAt(column, row)]
  }

  hasCorridorLeftOf(column: number, row: number): boolean {
    return this.blockAt(column - 1, row) !== this.blockAt(column, row)
  }

  hasCorridorAbove(column: number, row: number): boolean {
    return this.blockAt(column, row - 1) !== this.blockAt(column, row)
  }

  /** How many corridors meet at a cell's top left corner. */
  waysAt(column: number, row: number): number {
    return (
      Number(this.hasCorridorLeftOf(column, row - 1)) +
      Number(this.hasCorridorLeftOf(column, row)) +
      Number(this.hasCorridorAbove(column - 1, row)) +
      Number(this.hasCorridorAbove(column, row))
    )
  }
}

export function cellAt(column: number, row: number): number {
  return row * COLUMNS + column
}

/** An index into the weights, each with a chance in proportion to its own. */
export function pickWeighted(dice: Dice, weights: readonly number[]): number {
  let total = 0
  for (let index = 0; index < weights.length; index++) total += weights[index]
  let index = 0
  for (let roll = dice.below(total); roll >= weights[index]; index++) roll -= weights[index]
  return index
}
