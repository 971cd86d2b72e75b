import type { Point } from '../../core/direction.ts'
import { LIMITS } from '../../core/limits.ts'
import { findMarks, type Sketch } from '../../core/sketch.ts'
import { GHOST_COLOURS, type GhostColour } from '../../games/definition.ts'
import type { Drawing } from './screens.ts'

export interface Actor extends Point {
  readonly mark: string
  /** Absent for Pac-Man. */
  readonly colour?: GhostColour
}

/** Any more would be an error, and would make drawing slow. */
const MOST_ACTORS = 4 * LIMITS.ghosts
const known = new WeakMap<Sketch, Actor[]>()

/** The figures to draw. Ghosts take their colours in the order in which a game takes them, or their teams'. */
export function actorsOf({ sketch, definition: { field, cast } }: Drawing): Actor[] {
  const { rows } = sketch
  const find = (marks: string): Actor[] =>
    findMarks(rows, marks)
      .slice(0, MOST_ACTORS)
      .map(({ x, y }) => ({ x, y, mark: rows[y][x] }))
  const coloured = (ghost: Actor, index: number): Actor => ({
    ...ghost,
    colour: field ? cast[(Number(ghost.mark) - 1) % cast.length].colour : GHOST_COLOURS[index % GHOST_COLOURS.length],
  })
  const byDigit = (a: Actor, b: Actor): number => Number(a.mark) - Number(b.mark)
  const actors = known.get(sketch) ?? [...find('123456789').sort(byDigit).map(coloured), ...find('@')]
  known.set(sketch, actors)
  return actors
}
