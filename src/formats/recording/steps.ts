import { MOVES, type Move, type Point } from '../../core/direction.ts'
import { counted } from '../../core/text.ts'
import type { TickMoves } from '../../games/screen/moves.ts'
import { makePoint, Scanner } from './scanner.ts'

/** In the order of MOVES. */
const LETTERS = 'WAXDS'
const SHORTEST_STEP = 'S-5S'

/** A `.steps` file. It keeps the text and an offset for each step, as the steps of 64 MB would not fit as objects. */
export class Steps {
  readonly fruitStart: Point
  private readonly scanner: Scanner
  private readonly ghostCount: number
  /** Where each step starts, and where each whole tick does. */
  private readonly offsets: Uint32Array
  private readonly tickOffsets: Uint32Array

  constructor(text: string, ghostCount: number, file: string) {
    const scanner = new Scanner(text, file)
    this.scanner = scanner
    this.ghostCount = ghostCount
    this.fruitStart = scanner.point()
    const offsets = new Uint32Array(Math.ceil(text.length / SHORTEST_STEP.length))
    const tickOffsets = new Uint32Array(offsets.length)
    let steps = 0
    let ticks = 0
    while (scanner.peek() !== '') {
      const { offset } = scanner
      offsets[steps++] = offset
      if (this.readAt(offset).rest) tickOffsets[ticks++] = offset
    }
    this.offsets = offsets.subarray(0, steps)
    this.tickOffsets = tickOffsets.subarray(0, ticks)
  }

  get length(): number {
    return this.offsets.length
  }

  at(index: number): TickMoves {
    return this.readAt(this.offsets[index])
  }

  /** What followed Pac-Man's move in tick `t`, if the file goes that far. */
  restOfTick(t: number): TickMoves['rest'] {
    return t < this.tickOffsets.length ? this.readAt(this.tickOffsets[t]).rest : null
  }

  private readMove(whose: string): Move {
    return MOVES[LETTERS.indexOf(this.scanner.oneOf(LETTERS, whose))]
  }

  private readAt(offset: number): TickMoves {
    const { scanner, ghostCount } = this
    scanner.offset = offset
    const pacman = this.readMove("Pac-Man's move (W, X, A, D or S)")
    if (scanner.peek() === '(') {
      scanner.point()
      return { pacman, rest: null }
    }
    const ghostsHere = `the level has ${counted(ghostCount, 'ghost')}`
    const ghosts: Move[] = []
    while (ghosts.length < ghostCount) ghosts.push(this.readMove(`a ghost's move (${ghostsHere})`))
    const visible = scanner.oneOf('+-', `the fruit's + or - (${ghostsHere})`) === '+'
    const value = Number(scanner.oneOf('0123456789', "the fruit's digit"))
    const fruit = { visible, value, move: this.readMove("the fruit's move") }
    return { pacman, rest: { ghosts, fruit, jump: scanner.peek() === '(' ? scanner.point() : null } }
  }
}

export function letterOf(move: Move): string {
  return LETTERS[MOVES.indexOf(move)]
}

export function makeStep({ pacman, rest }: TickMoves): string {
  if (!rest) return letterOf(pacman)
  const { ghosts, fruit, jump } = rest
  const fruitText = `${fruit.visible ? '+' : '-'}${fruit.value}${letterOf(fruit.move)}`
  return [pacman, ...ghosts].map(letterOf).join('') + fruitText + (jump ? makePoint(jump) : '')
}
