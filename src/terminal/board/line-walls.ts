import type { Look } from '../../games/definition.ts'
import type { Grid } from '../drawing/grid.ts'
import { BOLD, ink } from '../drawing/style.ts'
import { type BoardMap, DOOR, WALL } from './board-map.ts'

const NO_LINE = 0
const SINGLE = 1
const DOUBLE = 2

// By arms (up 1, left 2, down 4, right 8), for each pair of weights: [vertical][horizontal].
const JOINS = [
  ['▪╵╴╯╷│╮┤╶╰─┴╭├┬┼', '▪╵═╛╷│╕╡═╘═╧╒╞╤╪'],
  ['▪║╴╜║║╖╢╶╙─╨╓╟╥╫', '▪║═╝║║╗╣═╚═╩╔╠╦╬'],
]
const ASCII_JOINS = ['+|-+||++-+-+++++', '+|=+||++=+=+++++']

/** Walls as lines: a single one where one side is more wall, which outlines a block, and a double one for a thin wall. */
export class LineWalls {
  private readonly map: BoardMap
  private readonly style: Look['walls']

  constructor(map: BoardMap, style: Look['walls']) {
    this.map = map
    this.style = style
  }

  /** Draws a line of the board on a grid that is one line high. */
  draw(strip: Grid, y: number, isFlashing: boolean): void {
    const { glyphs } = strip
    const style = isFlashing ? ink('white') | BOLD : ink('wall')
    for (let x = 0; x < strip.width; x++) {
      const ground = this.map.groundAt(x, y)
      const isUpright = this.map.groundAt(x, y - 1) === WALL || this.map.groundAt(x, y + 1) === WALL
      const isAcross = [x - 1, x + 1].some((side) => [WALL, DOOR].includes(this.map.groundAt(side, y)))
      if (ground === DOOR) strip.put(x, 0, glyphs.doors[Number(isUpright || !isAcross)], ink('pink'))
      if (ground !== WALL) continue
      const character = this.style === 'text' ? '#' : this.joinAt(x, y, glyphs.isAscii)
      if (character !== undefined) strip.put(x, 0, character, style)
      // Among thin walls the only blocks are the "42", which is filled so that it can be read.
      else if (this.style === 'thin') strip.put(x, 0, glyphs.shade, ink('pink'))
    }
  }

  /** Nothing for the inside of a block. */
  private joinAt(x: number, y: number, isAscii: boolean): string | undefined {
    const weights = [this.below(x, y - 1), this.across(x - 1, y), this.below(x, y), this.across(x, y)]
    const arms = weights.reduce((bits, weight, arm) => bits | (weight === NO_LINE ? 0 : 1 << arm), 0)
    if (arms === 0 && this.isWall(x + 1, y)) return undefined
    const isDoubleDown = Number(weights[0] === DOUBLE || weights[2] === DOUBLE)
    const isDoubleAcross = Number(weights[1] === DOUBLE || weights[3] === DOUBLE)
    return (isAscii ? ASCII_JOINS : JOINS[isDoubleDown])[isDoubleAcross][arms]
  }

  private isWall(x: number, y: number): boolean {
    return this.map.groundAt(x, y) === WALL
  }

  /** The line from a cell to the next across (1, 0) or down (0, 1), judged by the pairs of cells on either side. */
  private weigh(x: number, y: number, stepX: number, stepY: number): number {
    if (!this.isWall(x, y) || !this.isWall(x + stepX, y + stepY)) return NO_LINE
    const isOneSideWall = this.isWall(x - stepY, y - stepX) && this.isWall(x + stepX - stepY, y + stepY - stepX)
    const isOtherSideWall = this.isWall(x + stepY, y + stepX) && this.isWall(x + 1, y + 1)
    if (isOneSideWall && isOtherSideWall) return NO_LINE
    return isOneSideWall || isOtherSideWall || this.style === 'thin' ? SINGLE : DOUBLE
  }

  private across(x: number, y: number): number {
    const weight = this.weigh(x, y, 1, 0)
    // A short single stretch between two double ones would look like a break.
    const isDoubleOn = (step: number): boolean => {
      let next = x + step
      while (Math.abs(next - x) < this.map.scale.across && this.weigh(next, y, 1, 0) === SINGLE) next += step
      return this.weigh(next, y, 1, 0) === DOUBLE
    }
    return weight === SINGLE && isDoubleOn(-1) && isDoubleOn(1) ? DOUBLE : weight
  }

  private below(x: number, y: number): number {
    return this.weigh(x, y, 0, 1)
  }
}
