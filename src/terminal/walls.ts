import type { Look } from '../games/definition.ts'
import type { Glyphs } from './glyphs.ts'

const NO_LINE = 0
const SINGLE = 1
const DOUBLE = 2

// By arms (up 1, left 2, down 4, right 8), for each pair of weights: [vertical][horizontal].
const JOINS = [
  ['▪╵╴╯╷│╮┤╶╰─┴╭├┬┼', '▪╵═╛╷│╕╡═╘═╧╒╞╤╪'],
  ['▪║╴╜║║╖╢╶╙─╨╓╟╥╫', '▪║═╝║║╗╣═╚═╩╔╠╦╬'],
]
const ASCII_JOINS = ['+|-+||++-+-+++++', '+|=+||++=+=+++++']

/**
 * The characters for a board's walls. Lines run through the centres of wall tiles: a single line where one side is
 * more wall, which outlines a block, and a double one for a wall that is only a tile thick.
 */
export class Walls {
  private readonly rows: readonly string[]
  private readonly style: Look['walls']
  private readonly glyphs: Glyphs

  constructor(rows: readonly string[], style: Look['walls'], glyphs: Glyphs) {
    this.rows = rows
    this.style = style
    this.glyphs = glyphs
  }

  /** A wall tile's own character. */
  at(x: number, y: number): string {
    if (this.style === 'text') return '#'
    const weights = [this.below(x, y - 1), this.across(x - 1, y), this.below(x, y), this.across(x, y)]
    const arms = weights.reduce((bits, weight, arm) => bits | (weight === NO_LINE ? 0 : 1 << arm), 0)
    if (arms === 0 && this.isWall(x + 1, y)) return this.inside()
    const isDoubleDown = Number(weights[0] === DOUBLE || weights[2] === DOUBLE)
    const isDoubleAcross = Number(weights[1] === DOUBLE || weights[3] === DOUBLE)
    return (this.glyphs.isAscii ? ASCII_JOINS : JOINS[isDoubleDown])[isDoubleAcross][arms]
  }

  /** The character between a tile and the next to its right. */
  between(x: number, y: number): string {
    const weight = this.across(x, y)
    if (weight === NO_LINE) return this.isWall(x, y) && this.isWall(x + 1, y) ? this.inside() : ' '
    // A short single stretch between two double ones would look like a break.
    const isDouble = weight === DOUBLE || (this.across(x - 1, y) === DOUBLE && this.across(x + 1, y) === DOUBLE)
    return (this.glyphs.isAscii ? ASCII_JOINS : JOINS[0])[Number(isDouble)][2 + 8]
  }

  /** Among thin walls the only blocks are the "42", which is filled so that it can be read. */
  private inside(): string {
    return this.style === 'thin' ? this.glyphs.block : ' '
  }

  private isWall(x: number, y: number): boolean {
    return y >= 0 && y < this.rows.length && this.rows[y].charAt(x) === '#'
  }

  /** The line from a tile to the next across (1, 0) or down (0, 1), judged by the pairs of tiles on either side. */
  private weigh(x: number, y: number, stepX: number, stepY: number): number {
    if (!this.isWall(x, y) || !this.isWall(x + stepX, y + stepY)) return NO_LINE
    const isOneSideWall = this.isWall(x - stepY, y - stepX) && this.isWall(x + stepX - stepY, y + stepY - stepX)
    const isOtherSideWall = this.isWall(x + stepY, y + stepX) && this.isWall(x + 1, y + 1)
    if (isOneSideWall && isOtherSideWall) return NO_LINE
    return isOneSideWall || isOtherSideWall || this.style === 'thin' ? SINGLE : DOUBLE
  }

  private across(x: number, y: number): number {
    return this.weigh(x, y, 1, 0)
  }

  private below(x: number, y: number): number {
    return this.weigh(x, y, 0, 1)
  }
}
