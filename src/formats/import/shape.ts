// Tells corridors from walls by their shape. Corridors are thin, hang together, seldom end, and keep off the edge.

import type { Point } from '../../core/direction.ts'
import { bestOf, shareOf, tally } from './grid.ts'

/** The corridors' commonest mark is among this many of the commonest. */
const SEEDS = 4
const MOST_ROUNDS = 8
const LEAST_SHARE_THAT_FITS = 0.65

/** One flag for each tile. */
export type Area = Uint8Array

/** A grid as numbered tiles, inside a ring of tiles that have no mark. */
export class Plan {
  readonly marks: (string | undefined)[]
  /** From a tile to its neighbours, clockwise. */
  readonly steps: readonly number[]
  /** The tiles of each mark, the commonest first. */
  readonly tiles = new Map<string, number[]>()
  private readonly width: number
  private readonly height: number

  constructor(cells: readonly (readonly string[])[]) {
    this.width = cells[0].length
    this.height = cells.length
    const ring = Array<undefined>(this.width + 2).fill(undefined)
    this.marks = [ring, ...cells.map((row) => [undefined, ...row, undefined]), ring].flat()
    this.steps = [-ring.length, 1, ring.length, -1]
    for (const mark of tally(this.marks).keys()) if (mark !== undefined) this.tiles.set(mark, [])
    for (const [tile, mark] of this.marks.entries()) this.tilesOf(mark).push(tile)
  }

  tilesOf(mark: string | undefined): number[] {
    return this.tiles.get(mark as string) ?? []
  }

  /** From -1 at the left and the top, to 1 at the right and the bottom. */
  placeOf(tile: number): Point {
    const [x, y] = [tile % this.steps[2], Math.floor(tile / this.steps[2])]
    return { x: (2 * (x - 1)) / (this.width - 1) - 1, y: (2 * (y - 1)) / (this.height - 1) - 1 }
  }

  distance(a: number, b: number): number {
    const stride = this.steps[2]
    return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride))
  }

  isOnEdge(tile: number): boolean {
    return this.steps.some((step) => this.marks[tile + step] === undefined)
  }

  /** How many of a tile's four neighbours are in the area. */
  around(tile: number, area: Area): number {
    return area[tile - 1] + area[tile + 1] + area[tile + this.steps[0]] + area[tile + this.steps[2]]
  }

  /** Whether no neighbour has its mark. */
  isAlone(tile: number): boolean {
    return this.steps.every((step) => this.marks[tile + step] !== this.marks[tile])
  }

  /** Whether the tile is a corner of two by two tiles whose other three pass the test. */
  isInSquare(tile: number, passes: (beside: number, across: number, next: number) => unknown): boolean {
    const { steps } = this
    return steps.some((step, turn) =>
      passes(tile + step, tile + step + steps[(turn + 1) % 4], tile + steps[(turn + 1) % 4]),
    )
  }

  isInRoom(tile: number, area: Area): boolean {
    return this.isInSquare(tile, (a, b, c) => area[a] && area[b] && area[c])
  }

  /** Adds these tiles to the area, with all that can be walked to from them over open marks. Returns what it added. */
  spread(area: Area, from: readonly number[], open: ReadonlySet<string | undefined>): number[] {
    const added = from.filter((tile) => !area[tile])
    for (const tile of added) area[tile] = 1
    for (const tile of added) {
      for (const step of this.steps) {
        if (area[tile + step] || !open.has(this.marks[tile + step])) continue
        area[tile + step] = 1
        added.push(tile + step)
      }
    }
    return added
  }

  areaOf(from: readonly number[], open: ReadonlySet<string> = new Set()): Area {
    const area = new Uint8Array(this.marks.length)
    this.spread(area, from, open)
    return area
  }
}

export interface Corridors {
  /** The marks that are no wall. */
  readonly open: ReadonlySet<string>
  /** The tiles of the stretch in which the game is played. */
  readonly main: readonly number[]
  /** About how many of them are as a maze's should be. */
  readonly score: number
}

/** Whether a tile beside the corridors carries them on, where a wall would flank them. */
function carriesOn(plan: Plan, tile: number, area: Area): boolean {
  const { marks, steps } = plan
  const isSame = (other: number): boolean => marks[other] === marks[tile]
  const ways = steps.filter((step) => area[tile + step])
  // A thing that stands in a room has no corridor passing round it, as a wall's corner has.
  const isPassed = plan.isInSquare(tile, (a, b, c) => area[b] && !(area[a] && area[c]))
  const isInRoom = ways.some((step) => plan.isInRoom(tile + step, area))
  const isUnique = ways.length > 2 && plan.tilesOf(marks[tile]).length === 1
  if (plan.isAlone(tile) && ways.length > 1 && !isPassed && (isInRoom || isUnique)) return true
  const widens = (...three: number[]): boolean =>
    three.every((other) => area[other] || isSame(other)) && three.filter((other) => area[other]).length > 1
  return !plan.isInSquare(tile, widens) && (ways.length > 1 || isSame(tile - ways[0]))
}

/** Whether it lies straight ahead of a dead end, and is no part of a wall across it. */
function endsCorridor(plan: Plan, tile: number, area: Area): boolean {
  const { marks, steps } = plan
  return steps.some(
    (step, turn) =>
      area[tile + step] &&
      area[tile + 2 * step] &&
      plan.around(tile + step, area) === 1 &&
      ![1, 3].some((by) => marks[tile + steps[(turn + by) % 4]] === marks[tile]),
  )
}

/** Opens the marks that carry the seed's corridors on, for as long as there are any. */
function grow(plan: Plan, seed: string, known: ReadonlyMap<string, boolean>): Set<string> {
  const open = new Set([seed, ...[...known.keys()].filter((mark) => known.get(mark))])
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const area = plan.areaOf(plan.tilesOf(seed), open)
    const closed = [...plan.tiles].filter(([mark]) => !open.has(mark) && !known.has(mark))
    const passing = (fits: (tile: number) => boolean): string[] =>
      closed.flatMap(([mark, tiles]) => {
        const touching = tiles.filter((tile) => plan.around(tile, area) > 0)
        return shareOf(touching, fits) > LEAST_SHARE_THAT_FITS ? [mark] : []
      })
    const sure = passing((tile) => carriesOn(plan, tile, area))
    const more =
      sure.length > 0 ? sure : passing((tile) => carriesOn(plan, tile, area) || endsCorridor(plan, tile, area))
    if (more.length === 0) break
    for (const mark of more) open.add(mark)
  }
  return open
}

function judge(plan: Plan, seed: string, open: ReadonlySet<string>): Corridors {
  const area = plan.areaOf([])
  const stretches = plan.tilesOf(seed).flatMap((tile) => (area[tile] ? [] : [plan.spread(area, [tile], open)]))
  const worthOf = (tile: number): number =>
    plan.isOnEdge(tile) ? -0.5 : plan.around(tile, area) < 2 ? 0 : plan.isInRoom(tile, area) ? 0.2 : 1
  const scoreOf = (tiles: readonly number[]): number => tiles.reduce((sum, tile) => sum + worthOf(tile), 0)
  const main = bestOf(stretches, scoreOf) as number[]
  // With next to no walls, it is one room and no maze.
  const closed = shareOf(plan.marks, (mark) => mark !== undefined && !open.has(mark))
  return { open, main, score: scoreOf(main) * Math.min(1, closed * 4) }
}

/** `known` says of some marks whether they are open. */
export function findCorridors(plan: Plan, known: ReadonlyMap<string, boolean>): Corridors {
  const seeds = [...plan.tiles.keys()].filter((mark) => known.get(mark) !== false).slice(0, SEEDS)
  const tries = seeds.map((seed) => judge(plan, seed, grow(plan, seed, known)))
  const thin = bestOf(tries, ({ score }) => score) ?? { open: new Set(), main: [], score: -Infinity }
  // Where corridors are wide, only the edge shows which marks are walls.
  const edge = plan.marks.filter((mark, tile) => mark !== undefined && plan.isOnEdge(tile))
  const inner = [...plan.tiles.keys()].filter((mark) => known.get(mark) ?? shareOf(edge, (it) => it === mark) < 0.2)
  const wide = inner.length > 0 ? judge(plan, inner[0], new Set(inner)) : thin
  return wide.score > 1.3 * Math.max(thin.score, 0) ? wide : thin
}
