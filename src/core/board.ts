import { type Direction, DOWN, LEFT, NONE, type Point, RIGHT, STEP_X, STEP_Y, UP } from './direction.ts'
import { type Exits, hasExit } from './exits.ts'

export const NOWHERE = -1
export const UNREACHABLE = 0x3fffffff

export const OPEN_TO_PACMAN = ' .o'
export const SHORTEST_PATH_TIES: readonly Direction[] = [UP, DOWN, LEFT, RIGHT]
const CACHED_DISTANCE_BYTES = 16 * 1024 * 1024

export interface BoardShape {
  /** Whether an open tile on an edge leads to the opposite edge. */
  readonly wrap: boolean
  /** Tiles that a tunnel runs on, out of sight, beyond the left and right edges. */
  readonly margin?: number
  /** The characters that can be walked on. */
  readonly open?: string
}

/** A copy for each call would slow a search's inner loop, so one is lent again until it is sorted or the like. */
class LentDistances extends Int32Array {
  isRearranged = false

  static {
    for (const method of ['sort', 'reverse', 'fill', 'set', 'copyWithin'] as const) {
      Reflect.set(LentDistances.prototype, method, function (this: LentDistances, ...given: unknown[]): unknown {
        this.isRearranged = true
        return Reflect.apply(Int32Array.prototype[method], this, given)
      })
    }
  }
}

/** A maze as a graph. A tile is an index; a board never changes, so games and their clones share one. */
export class Board {
  readonly size: number
  readonly exits: Uint8Array
  /** The columns include a margin on each side. */
  readonly columns: number
  readonly rows: number
  readonly margin: number
  private readonly neighbours: Int32Array
  private readonly distanceCache: (Int32Array | undefined)[]
  private readonly lentDistances: (LentDistances | undefined)[]
  private readonly cachedTiles: number[] = []
  /** Set from the start, since a field that came later would give boards two shapes, and slow all that reads one. */
  private queue: Int32Array | undefined = undefined

  constructor(rows: readonly string[], { wrap, margin = 0, open = OPEN_TO_PACMAN }: BoardShape) {
    const width = rows[0].length
    const columns = width + 2 * margin
    this.columns = columns
    this.rows = rows.length
    this.margin = margin
    this.size = columns * rows.length
    this.exits = new Uint8Array(this.size)
    // Five to a tile, so that a step in direction NONE needs no test.
    this.neighbours = new Int32Array(this.size * 5)
    this.distanceCache = Array<undefined>(this.size).fill(undefined)
    this.lentDistances = Array<undefined>(this.size).fill(undefined)

    const isOpen = new Uint8Array(this.size)
    for (const [y, row] of rows.entries()) {
      const start = y * columns
      for (let x = 0; x < width; x++) if (open.includes(row[x])) isOpen[start + margin + x] = 1
      // A margin is the hidden middle of a tunnel, so it is there only if both ends are.
      if (!isOpen[start + margin] || !isOpen[start + margin + width - 1]) continue
      isOpen.fill(1, start, start + margin).fill(1, start + margin + width, start + columns)
    }
    for (let tile = 0; tile < this.size; tile++) {
      this.neighbours.fill(tile, tile * 5, tile * 5 + 5)
      if (!isOpen[tile]) continue
      const y = this.yOf(tile)
      const x = tile - y * columns - margin
      for (let direction = 0; direction < NONE; direction++) {
        if (STEP_Y[direction] !== 0 && (x < 0 || x >= width)) continue
        const column = x + margin + STEP_X[direction]
        const row = y + STEP_Y[direction]
        if (!wrap && (column < 0 || column >= columns || row < 0 || row >= rows.length)) continue
        const next = ((row + rows.length) % rows.length) * columns + ((column + columns) % columns)
        if (!isOpen[next] || next === tile) continue
        this.exits[tile] |= 1 << direction
        this.neighbours[tile * 5 + direction] = next
      }
    }
  }

  tileAt(x: number, y: number): number {
    // A point's fields may be stored as floats, which would spread to whatever holds the tile.
    return (y * this.columns + x + this.margin) | 0
  }

  xOf(tile: number): number {
    return (tile % this.columns) - this.margin
  }

  yOf(tile: number): number {
    return (tile / this.columns) | 0
  }

  pointOf(tile: number): Point {
    return { x: this.xOf(tile), y: this.yOf(tile) }
  }

  isOpen(tile: number, direction: Direction): boolean {
    return hasExit(this.exits[tile], direction)
  }

  /** The tile one step away, or the same tile if a wall is there. */
  step(tile: number, direction: Direction): number {
    return this.neighbours[tile * 5 + direction]
  }

  /** Steps between this tile and every other, for a user's code. No game or helper reads the array. */
  distancesFrom(tile: number): Int32Array {
    const lent = this.lentDistances[tile]
    if (lent !== undefined && !lent.isRearranged) return lent
    return (this.lentDistances[tile] = new LentDistances(this.sharedDistancesFrom(tile)))
  }

  /** The same for our own code, which only reads it. */
  sharedDistancesFrom(tile: number): Int32Array {
    return this.distanceCache[tile] ?? this.cacheDistances(tile)
  }

  /** The first step of a shortest path through one of these exits, or NONE. Ties go up, down, left, right. */
  directionTowards(from: number, goal: number, exits: Exits = this.exits[from]): Direction {
    const distances = this.sharedDistancesFrom(goal)
    let best = NONE
    let shortest = UNREACHABLE
    for (let index = 0; index < 4; index++) {
      const direction = SHORTEST_PATH_TIES[index]
      const distance = distances[this.step(from, direction)]
      if (distance < shortest && hasExit(exits, direction)) {
        best = direction
        shortest = distance
      }
    }
    return best
  }

  private cacheDistances(origin: number): Int32Array {
    if (this.cachedTiles.length * this.size * 4 >= CACHED_DISTANCE_BYTES) {
      const oldest = this.cachedTiles.shift() as number
      this.distanceCache[oldest] = this.lentDistances[oldest] = undefined
    }
    const distances = new Int32Array(this.size).fill(UNREACHABLE)
    this.queue ??= new Int32Array(this.size)
    const { queue, neighbours } = this
    distances[origin] = 0
    queue[0] = origin
    for (let head = 0, end = 1; head < end; head++) {
      const tile = queue[head]
      for (let slot = tile * 5; slot < tile * 5 + 4; slot++) {
        const next = neighbours[slot]
        if (distances[next] !== UNREACHABLE) continue
        distances[next] = distances[tile] + 1
        queue[end++] = next
      }
    }
    this.cachedTiles.push(origin)
    this.distanceCache[origin] = distances
    return distances
  }
}
