import type { Lanes } from './lanes.ts'

/** A box's size along an axis, and the usual distance from one tile's box to the next. */
export interface Spacing {
  readonly corridor: number
  readonly step: number
}

/** The size of each gap between two stops: by the step, or more if a wall there would otherwise vanish. */
function gapsOf({ stops, wallShares }: Lanes, { corridor, step }: Spacing): number[] {
  return wallShares.map((share, gap) => {
    const distance = stops[gap + 1] - stops[gap]
    // The tiles between two lanes never share a place with either.
    return Math.max(Math.min(distance, 2), Math.round(distance * step), Math.ceil((corridor + 1) * share - 1e-9))
  })
}

/** The board ends in the middle of its outermost tiles, or just beyond its outermost corridors. */
function cutsOf({ isWholeAt }: Lanes, gaps: readonly number[], { corridor }: Spacing): number[] {
  return [gaps.at(0), gaps.at(-1)].map((gap = 1, end) => (isWholeAt[end] ? 0 : Math.min(corridor >> 1, gap - 1)))
}

export function lengthOf(lanes: Lanes, spacing: Spacing): number {
  const gaps = gapsOf(lanes, spacing)
  const [before, after] = cutsOf(lanes, gaps, spacing)
  return gaps.reduce((sum, gap) => sum + gap, spacing.corridor - before - after)
}

/**
 * Lays tiles out along one side of a board. Each has a box as wide as a corridor, which overlaps its neighbours', and
 * a wall is what the open tiles' boxes leave. So walls give way, and a small window has room for large figures.
 */
export class Axis implements Spacing {
  readonly corridor: number
  readonly step: number
  readonly length: number
  readonly first: number
  readonly last: number
  /** From the first tile, and not yet rounded. */
  private readonly starts: number[]

  constructor(lanes: Lanes, spacing: Spacing) {
    const { first, last, stops } = lanes
    const gaps = gapsOf(lanes, spacing)
    const [before] = cutsOf(lanes, gaps, spacing)
    this.starts = [0 - before]
    for (let index = 0; index < gaps.length; index++) {
      const [start, distance] = [this.starts[stops[index] - first], stops[index + 1] - stops[index]]
      for (let tile = 1; tile <= distance; tile++) this.starts.push(start + (gaps[index] * tile) / distance)
    }
    this.corridor = spacing.corridor
    this.step = spacing.step
    this.first = first
    this.last = last
    this.length = lengthOf(lanes, spacing)
  }

  /** Where the box starts of something at this position, which may be between tiles or off the board. */
  startOf(position: number): number {
    const { starts, first, last } = this
    if (position <= first) return Math.round(starts[0] + (position - first) * this.step)
    if (position >= last) return Math.round(starts[last - first] + (position - last) * this.step)
    const tile = Math.floor(position) - first
    return Math.round(starts[tile] + (starts[tile + 1] - starts[tile]) * (position % 1))
  }

  /** The first tile whose box reaches a stretch, and the last. */
  tilesOver(from: number, to: number): readonly [number, number] {
    return [this.firstPast(from - this.corridor), this.firstPast(to) - 1]
  }

  private firstPast(place: number): number {
    const index = this.starts.findIndex((start) => start >= place + 0.5)
    return index < 0 ? this.last + 1 : this.first + index
  }
}
