import type { Board } from '../../core/board.ts'
import type { Direction } from '../../core/direction.ts'
import { listExits, onwardExits } from '../../core/exits.ts'

/** A ghost that is stepping onto a tile. Times are in Pac-Man's steps. */
export interface Approach {
  readonly tile: number
  readonly heading: Direction
  readonly time: number
  readonly pace: number
}

/** How soon a ghost that never turns back can be on each tile. Tiles that it cannot reach by `horizon` are left out. */
export function arrivalsOf(board: Board, start: Approach, horizon: number): Map<number, number> {
  const arrivals = new Map<number, number>()
  const seen = new Set<number>()
  let front = [start.tile * 4 + start.heading]
  for (let time = start.time; time <= horizon && front.length > 0; time += start.pace) {
    const next: number[] = []
    for (const state of front) {
      const tile = state >> 2
      if (!arrivals.has(tile)) arrivals.set(tile, time)
      for (const exit of listExits(onwardExits(board.exits[tile], state & 3))) {
        const onward = board.step(tile, exit) * 4 + exit
        if (!seen.has(onward)) next.push(onward)
        seen.add(onward)
      }
    }
    front = next
  }
  return arrivals
}

/** The tiles that Pac-Man can reach before any of these ghosts, and in how many steps. */
export function territoryOf(
  board: Board,
  pacman: number,
  ghosts: readonly ReadonlyMap<number, number>[],
  horizon: number,
): Map<number, number> {
  const territory = new Map([[pacman, 0]])
  for (const [tile, steps] of territory) {
    if (steps >= horizon) break
    for (const exit of listExits(board.exits[tile])) {
      const next = board.step(tile, exit)
      const isCutOff = ghosts.some((arrivals) => (arrivals.get(next) ?? Number.POSITIVE_INFINITY) <= steps + 1)
      if (!isCutOff && !territory.has(next)) territory.set(next, steps + 1)
    }
  }
  return territory
}
