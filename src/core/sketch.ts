import type { Point } from './direction.ts'

/** The mark for a character that a file's format does not have. */
export const UNKNOWN = '?'

/** What a level says about itself. */
export interface LevelHeader {
  readonly name: string
  readonly author?: string
  /** The game that it asks to open. */
  readonly game?: string
}

/** A level as it was drawn, which may be unfinished or broken. */
export interface Sketch extends LevelHeader {
  /** Rows of one length: `#` wall, space, `.` dot, `o` pellet, `=` door, `@` Pac-Man, `1`-`9` ghosts, and UNKNOWN. */
  readonly rows: readonly string[]
  /** It may lie beyond the rows' width. */
  readonly legend: Point | null
}

export interface Problem {
  /** An error stops the level from being played. A notice is a change made in reading. A hint changes nothing. */
  readonly severity: 'error' | 'notice' | 'hint'
  readonly message: string
  /** Where it is. There may be no such place. */
  readonly tiles: readonly Point[]
}

/** The tiles that show one of these marks, row by row, and that pass the test if there is one. */
export function findMarks(rows: readonly string[], marks: string, passes?: (x: number, y: number) => boolean): Point[] {
  const found: Point[] = []
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (marks.includes(row[x]) && (passes?.(x, y) ?? true)) found.push({ x, y })
  }
  return found
}

/** The rows, with this mark on each of the tiles. */
export function withMarks(rows: readonly string[], tiles: readonly Point[], mark: string): string[] {
  const changed: (string[] | undefined)[] = []
  for (const { x, y } of tiles) (changed[y] ??= rows[y].split(''))[x] = mark
  return rows.map((row, y) => changed[y]?.join('') ?? row)
}
