import type { Board } from './board.ts'
import type { Transfer } from './transfer.ts'

export const NO_FOOD = 0
export const DOT = 1
export const PELLET = 2
export type Food = typeof NO_FOOD | typeof DOT | typeof PELLET

const MARKS = ' .o'

// Sixteen dots to a word keeps each word a small integer in every JavaScript engine.
const WORD_SHIFT = 4
const BIT_MASK = 15

interface DotIndex {
  readonly board: Board
  /** For each tile, the number of its dot, or -1. */
  readonly dotOfTile: Int32Array
  readonly tileOfDot: readonly number[]
  readonly foodOfDot: readonly Food[]
  readonly fullWords: readonly number[]
  readonly fullRows: readonly string[]
}

interface Drawing {
  readonly rows: readonly string[]
  readonly words: readonly number[]
}

/** The dots and pellets still on a board: a bit each, copied only when a clone first eats. */
export class Dots {
  private readonly index: DotIndex
  private words: number[]
  private isShared: boolean
  private drawing: Drawing

  private constructor(index: DotIndex, words: number[], drawing: Drawing) {
    this.index = index
    this.words = words
    this.isShared = true
    this.drawing = drawing
  }

  static fromRows(rows: readonly string[], board: Board): Dots {
    const dotOfTile = new Int32Array(board.size).fill(-1)
    const tileOfDot: number[] = []
    const foodOfDot: Food[] = []
    const words: number[] = []
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== '.' && row[x] !== 'o') continue
        const dot = tileOfDot.push(board.tileAt(x, y)) - 1
        dotOfTile[board.tileAt(x, y)] = dot
        foodOfDot.push(row[x] === 'o' ? PELLET : DOT)
        words[dot >> WORD_SHIFT] |= 1 << (dot & BIT_MASK)
      }
    }
    return new Dots({ board, dotOfTile, tileOfDot, foodOfDot, fullWords: words, fullRows: rows }, words, {
      rows,
      words,
    })
  }

  /** The board as text when it was full, which is always the same list. */
  get fullRows(): readonly string[] {
    return this.index.fullRows
  }

  clone(): Dots {
    this.isShared = true
    return new Dots(this.index, this.words, this.drawing)
  }

  /** How many of this food the board held when it was full. */
  total(food: Food): number {
    return this.index.foodOfDot.reduce<number>((count, other) => count + (other === food ? 1 : 0), 0)
  }

  at(tile: number): Food {
    const dot = this.index.dotOfTile[tile]
    if (dot < 0 || (this.words[dot >> WORD_SHIFT] & (1 << (dot & BIT_MASK))) === 0) return NO_FOOD
    return this.index.foodOfDot[dot]
  }

  /** Removes and returns what is on the tile. */
  eat(tile: number): Food {
    const food = this.at(tile)
    if (food === NO_FOOD) return food
    if (this.isShared) {
      this.words = this.words.slice()
      this.isShared = false
    }
    const dot = this.index.dotOfTile[tile]
    this.words[dot >> WORD_SHIFT] &= ~(1 << (dot & BIT_MASK))
    return food
  }

  transfer(transfer: Transfer): void {
    this.words = transfer.list(this.words)
  }

  /** The tiles whose food is gone, row by row. */
  eatenTiles(): number[] {
    return this.changedSince(this.index.fullWords)
  }

  /** The board as text. Only what has changed since the last call is redrawn. */
  rows(): string[] {
    const rows = this.drawing.rows.slice()
    if (this.drawing.words === this.words) return rows
    const { board } = this.index
    for (const tile of this.changedSince(this.drawing.words)) {
      const x = board.xOf(tile)
      const y = board.yOf(tile)
      rows[y] = `${rows[y].slice(0, x)}${MARKS[this.at(tile)]}${rows[y].slice(x + 1)}`
    }
    this.drawing = { rows, words: this.words }
    this.isShared = true
    return rows.slice()
  }

  private changedSince(earlier: readonly number[]): number[] {
    const { words } = this
    const tiles: number[] = []
    for (let word = 0; word < words.length; word++) {
      for (let bits = earlier[word] ^ words[word]; bits !== 0; bits &= bits - 1) {
        tiles.push(this.index.tileOfDot[(word << WORD_SHIFT) + 31 - Math.clz32(bits & -bits)])
      }
    }
    return tiles
  }
}
