import type { Point } from '../../core/direction.ts'
import { LIMITS } from '../../core/limits.ts'
import { findMarks } from '../../core/sketch.ts'
import { GHOST_COLOURS, type GhostColour } from '../../games/definition.ts'
import type { Drawing } from './screens.ts'

export interface Actor extends Point {
  readonly mark: string
  /** Absent for Pac-Man. */
  readonly colour?: GhostColour
  /** Whether it is a ghost's mark on which the game starts none. */
  readonly isIdle?: boolean
  /** How many ghosts start here, if they are several. */
  readonly crowd?: number
}

/** Any more would be an error, and would make drawing slow. */
const MOST_ACTORS = 4 * LIMITS.ghosts

const touches = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1

function findActors({ sketch: { rows }, definition: { field, cast }, ghosts }: Drawing): Actor[] {
  const find = (marks: string): Actor[] =>
    findMarks(rows, marks)
      .slice(0, MOST_ACTORS)
      .map(({ x, y }) => ({ x, y, mark: rows[y][x] }))
  const coloured = (ghost: Actor, index: number): Actor => ({
    ...ghost,
    colour: field ? cast[(Number(ghost.mark) - 1) % cast.length].colour : GHOST_COLOURS[index % GHOST_COLOURS.length],
  })
  const marked = find('123456789')
    .sort((a, b) => Number(a.mark) - Number(b.mark))
    .map(coloured)
  if (!ghosts) return [...marked, ...find('@')]
  const idle = marked.filter((mark) => !ghosts.some((ghost) => touches(ghost, mark)))
  const playing = ghosts.flatMap((ghost): Actor[] => {
    const crowd = ghosts.filter(({ x, y }) => x === ghost.x && y === ghost.y)
    const mark = marked.find((other) => touches(other, ghost))?.mark ?? 'G'
    return crowd[0] === ghost ? [{ ...ghost, mark, ...(crowd.length > 1 && { crowd: crowd.length }) }] : []
  })
  return [...idle.map((mark) => ({ ...mark, isIdle: true })), ...playing, ...find('@')]
}

const known = new WeakMap<object, Pick<Drawing, 'ghosts'> & { readonly actors: Actor[] }>()

/** The figures to draw: the ghosts as the game starts them, and the marks that it leaves out. */
export function actorsOf(drawing: Drawing): Actor[] {
  const { sketch, ghosts } = drawing
  const last = known.get(sketch)
  const actors = last && last.ghosts === ghosts ? last.actors : findActors(drawing)
  known.set(sketch, { ghosts, actors })
  return actors
}
