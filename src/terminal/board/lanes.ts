/** What decides how tightly a board can be drawn along one side. A lane is a row or column with a corridor that meets a wall. */
export interface Lanes {
  readonly first: number
  readonly last: number
  /** The first, the lanes and the last. */
  readonly stops: readonly number[]
  /** For each gap between two stops, the most that it holds of the way from one side of a wall to the other. */
  readonly wallShares: readonly number[]
  /** Whether the first, and the last, is a lane. */
  readonly isWholeAt: readonly [boolean, boolean]
}

export interface BoardLanes {
  readonly columns: Lanes
  readonly rows: Lanes
}

const FLOOR = /[ .oh]+/g
const ALONG_THE_EDGE = /[ .o]{2}/
/** The middle of a house this deep has room enough, with no lane at its walls. */
const DEEP_HOUSE = 'hhh'

/** `lines` run along the side, and `edges` are the first and last that run across. */
function lanesAlong(lines: readonly string[], edges: readonly string[], keepsVoid: boolean): Lanes {
  const count = lines[0].length
  const hasWallBefore = Array<boolean>(count).fill(false)
  const hasWallAfter = Array<boolean>(count).fill(false)
  let [first, last] = keepsVoid ? [0, count - 1] : [count - 1, 0]
  for (const line of new Set(lines)) {
    if (/^_*$/.test(line)) continue
    first = Math.min(first, line.search(/[^_]/))
    last = Math.max(last, line.search(/[^_]_*$/))
    for (const { index, 0: run } of line.matchAll(FLOOR)) {
      if (run.startsWith(DEEP_HOUSE)) continue
      hasWallBefore[index] ||= index > 0
      hasWallAfter[index + run.length - 1] ||= index + run.length < count
    }
  }
  // A corridor along the board's edge needs its whole width, but a tunnel's mouth does not.
  hasWallBefore[0] = ALONG_THE_EDGE.test(edges[0])
  hasWallAfter[count - 1] = ALONG_THE_EDGE.test(edges[1])
  const isLane = (tile: number): boolean => hasWallBefore[tile] || hasWallAfter[tile]
  const stops: number[] = []
  for (let tile = first; tile <= last; tile++) if (tile === first || tile === last || isLane(tile)) stops.push(tile)

  const wallShares = stops.slice(1).map(() => 0)
  for (let from = 0; from < stops.length; from++) {
    const start = stops[from]
    const end = hasWallAfter[start] ? hasWallBefore.indexOf(true, start + 2) : -1
    // A thinner wall that ends there too makes room for this one.
    if (end < 0 || hasWallAfter.lastIndexOf(true, end - 2) > start) continue
    // In proportion, so that a mirrored maze stays mirrored.
    for (let gap = from; stops[gap] < end; gap++)
      wallShares[gap] = Math.max(wallShares[gap], (stops[gap + 1] - stops[gap]) / (end - start))
  }
  return { first, last, stops, wallShares, isWholeAt: [isLane(first), isLane(last)] }
}

/** The void around a board is left out, unless something is to go there. */
export function lanesOf(tiles: readonly string[], keepsVoid = false): BoardLanes {
  const turned = Array.from(tiles[0], (_, x) => tiles.reduce((column, row) => column + row[x], ''))
  const edgesOf = (lines: readonly string[]): string[] => [lines[0], lines[lines.length - 1]]
  return {
    columns: lanesAlong(tiles, edgesOf(turned), keepsVoid),
    rows: lanesAlong(turned, edgesOf(tiles), keepsVoid),
  }
}
