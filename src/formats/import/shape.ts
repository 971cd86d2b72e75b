// Tells corridors from walls by their shape. Corridors are thin, hang together, seldom end, and keep off the edge.

import { bestOf, shareOf } from './counting.ts'
import type { Area, Plan } from './plan.ts'

/** The corridors' commonest mark is among this many of the commonest. */
const SEEDS = 4
const MOST_ROUNDS = 8
const LEAST_SHARE_THAT_FITS = 0.65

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
