import { type Direction, NONE, opposite } from '../../core/direction.ts'
import { hasExit, listExits, withoutExit } from '../../core/exits.ts'
import type { Surroundings } from './surroundings.ts'

/** A sequence of moves, as its last move and the line before that. */
export interface Line<Self> {
  readonly parent: Self | null
  readonly move: Direction
  readonly tile: number
  /** The way he last moved. */
  readonly heading: Direction
  /** Ticks of play since the search began. */
  readonly time: number
  readonly value: number
}

/** Plays one more move, or returns null if the line is not worth going on with. After `isLast`, the parent is done. */
export type Grow<Item> = (line: Item, move: Direction, isLast: boolean) => Item | null

const WITH_STAY: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, exits) => [
  ...listExits(exits),
  NONE,
])

/** The moves that lead to different places. Turning back twice running only dithers, and is left out. */
export function movesAfter<Item extends Line<Item>>(line: Item, where: Surroundings): readonly Direction[] {
  const { parent, heading } = line
  const open = where.board.exits[line.tile]
  const hasTurnedBack = parent !== null && heading !== NONE && line.move === opposite(parent.heading)
  const exits = (hasTurnedBack && withoutExit(open, opposite(heading))) || open
  // An actor that glides between tiles stops only at a wall.
  const canStop = where.ticksPerTile === 1 || !hasExit(open, heading)
  return canStop ? WITH_STAY[exits] : listExits(exits)
}

export function movesOf<Item extends Line<Item>>(line: Item): Direction[] {
  const moves: Direction[] = []
  for (let step = line; step.parent !== null; step = step.parent) moves.push(step.move)
  return moves.reverse()
}

function byValue(a: { readonly value: number }, b: { readonly value: number }): number {
  return b.value - a.value
}

/** A beam search in layers of one tile's time, so that lines are compared after the same ticks of play. */
export class Beam<Item extends Line<Item>> {
  /** The number of the layer that is grown next. */
  depth: number
  private layers: Item[][]
  private readonly where: Surroundings
  private readonly grow: Grow<Item>

  constructor(first: Item, where: Surroundings, grow: Grow<Item>) {
    this.where = where
    this.grow = grow
    this.depth = this.layerOf(first)
    this.layers = [[first]]
  }

  get isEmpty(): boolean {
    return this.layers.length === 0
  }

  /** The lines that are grown next. */
  get front(): readonly Item[] {
    return this.layers[0] ?? []
  }

  get best(): Item | undefined {
    let best: Item | undefined
    for (const line of this.front) if (best === undefined || line.value > best.value) best = line
    return best
  }

  layerOf(line: Item): number {
    return Math.floor(line.time / this.where.ticksPerTile)
  }

  /** Grows the best `width` lines of the front. At most `perPlace` may end alike, or one trap could take them all. */
  advance(width: number, perPlace: number): void {
    const front = this.layers[0].sort(byValue)
    const crowds = new Map<number, Item[]>()
    let grown = 0
    for (let index = 0; index < front.length && grown < width; index++) {
      const line = front[index]
      const place = line.tile * 5 + line.heading
      const crowd = crowds.get(place)
      if (crowd === undefined) crowds.set(place, [line])
      else if (crowd.length < perPlace && crowd[crowd.length - 1].value !== line.value) crowd.push(line)
      else continue
      this.branch(line)
      grown++
    }
    this.layers[0] = []
    this.dropEmptyLayers()
  }

  keepOnly(isKept: (line: Item) => boolean): void {
    this.layers = this.layers.map((layer) => layer.filter(isKept))
    this.dropEmptyLayers()
  }

  private branch(line: Item): void {
    const moves = movesAfter(line, this.where)
    for (let index = 0; index < moves.length; index++) {
      const child = this.grow(line, moves[index], index === moves.length - 1)
      if (child === null) continue
      const ahead = this.layerOf(child) - this.depth
      while (this.layers.length <= ahead) this.layers.push([])
      if (ahead > 0) this.layers[ahead].push(child)
      else this.branch(child)
    }
  }

  private dropEmptyLayers(): void {
    while (this.layers.length > 0 && this.layers[0].length === 0) {
      this.layers.shift()
      this.depth++
    }
  }
}
