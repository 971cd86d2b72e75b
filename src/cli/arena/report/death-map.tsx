import type { JSX } from 'preact'
import type { Point } from '../../../core/direction.ts'
import type { Appearance } from '../../../host/arena/records.ts'
import { groupBy } from '../../../host/groups.ts'

const LEAST_RADIUS = 0.24
const MOST_RADIUS = 0.8
/** On a larger board the marks grow, or they would be too small to see. */
const USUAL_SIDE = 32

export interface Spot extends Point {
  /** One for each death here. */
  readonly games: Appearance[]
}

/** A bot's deaths among one set of walls. */
export interface DeadlyMaze {
  readonly walls: string
  readonly levels: readonly number[]
  readonly deaths: number
  /** The deadliest first. */
  readonly spots: readonly Spot[]
}

/** The deadliest first. */
export function deadlyMazesOf(played: readonly Appearance[]): DeadlyMaze[] {
  const deaths = played.flatMap((own) =>
    (own.game.details?.deaths ?? [])
      .filter(({ seat }) => seat === undefined || own.side.seats.includes(seat))
      .map((death) => ({ ...death, own })),
  )
  const spotOf = (here: typeof deaths): Spot => ({ x: here[0].x, y: here[0].y, games: here.map(({ own }) => own) })
  return Array.from(
    groupBy(deaths, ({ walls }) => walls),
    ([walls, inside]) => ({
      walls,
      levels: [...new Set(inside.map(({ level }) => level))].sort((a, b) => a - b),
      deaths: inside.length,
      spots: Array.from(groupBy(inside, ({ x, y }) => `${x},${y}`).values(), spotOf).sort(
        (a, b) => b.games.length - a.games.length,
      ),
    }),
  ).sort((a, b) => b.deaths - a.deaths)
}

/** A line through the middles of each run of walls, across and down. */
function wallLinesOf(rows: readonly string[]): string {
  const columns = Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(''))
  const across = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => `M${run.index} ${y}h${run[0].length - 1}`),
  )
  const down = columns.flatMap((column, x) =>
    Array.from(column.matchAll(/##+/g), (run) => `M${x} ${run.index}v${run[0].length - 1}`),
  )
  return [...across, ...down].join('')
}

/** What lies between those lines, where walls are thicker than a tile. */
function wallInsidesOf(rows: readonly string[]): string {
  const blocks = rows.slice(1).flatMap((below, y) => {
    const both = Array.from(below, (tile, x) => (tile === '#' ? rows[y][x] : ' ')).join('')
    return Array.from(both.matchAll(/##+/g), (run) => `M${run.index} ${y}h${run[0].length - 1}v1H${run.index}z`)
  })
  return blocks.join('')
}

export function DeathMap({ rows, maze }: { readonly rows: readonly string[]; readonly maze: DeadlyMaze }): JSX.Element {
  const [width, height] = [rows[0].length, rows.length]
  const lines = wallLinesOf(rows)
  const most = maze.spots[0].games.length
  const zoom = Math.max(1, width / USUAL_SIDE, height / USUAL_SIDE)
  return (
    <svg
      class="board"
      viewBox={`-1 -1 ${width + 1} ${height + 1}`}
      role="img"
      aria-label="The maze, with a mark on each tile where somebody was caught"
    >
      <path class="wall-edge" d={lines} />
      <path class="wall" d={lines + wallInsidesOf(rows)} />
      {maze.spots.map(({ x, y, games: { length } }) => {
        // A tunnel runs on beyond the edge.
        const column = Math.min(Math.max(x, 0), width - 1)
        const radius = zoom * Math.max(LEAST_RADIUS, MOST_RADIUS * Math.sqrt(length / Math.max(most, 4)))
        return (
          <g class="death" transform={`translate(${column} ${y})`}>
            <title>{`${length} at (${x}, ${y})`}</title>
            <circle r={radius.toFixed(2)} />
            {length > 1 && radius >= 0.4 * zoom && (
              <text font-size={(radius * (length > 99 ? 0.9 : 1.15)).toFixed(2)}>{length}</text>
            )}
          </g>
        )
      })}
    </svg>
  )
}
