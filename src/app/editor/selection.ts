import { type Area, clamp, holds } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import { isActor } from './commands.ts'
import { areaBetween } from './tiles.ts'

type Rows = readonly string[]

/** A piece that lies over a drawing. Wherever it is moved, what it covered shows again. */
export class Selection {
  readonly piece: Rows
  /** The drawing without it. */
  readonly under: Rows
  readonly area: Area
  /** The drawing with it. */
  readonly rows: Rows

  /** It is kept on the board, so that a move loses none of it. Only a piece that is too large is cut. */
  constructor(piece: Rows, under: Rows, at: Point) {
    const [width, height] = [Math.min(piece[0].length, under[0].length), Math.min(piece.length, under.length)]
    const [left, top] = [clamp(at.x, 0, under[0].length - width), clamp(at.y, 0, under.length - height)]
    this.piece = piece
    this.under = under
    this.area = { x: left, y: top, width, height }
    // An actor is covered by nothing but Pac-Man, who must not get lost.
    const covered = (row: string, line: string): string =>
      Array.from(row.slice(left, left + width), (mark, x) => (isActor(mark) && line[x] !== '@' ? mark : line[x])).join(
        '',
      )
    this.rows = under.map((row, y) =>
      y < top || y >= top + height ? row : row.slice(0, left) + covered(row, piece[y - top]) + row.slice(left + width),
    )
  }

  /** It leaves floor behind. */
  static lifted(rows: Rows, area: Area): Selection {
    const { x, y: top, width, height } = area
    const piece = rows.slice(top, top + height).map((row) => row.slice(x, x + width))
    const under = rows.map((row, y) =>
      holds(area, { x, y }) ? row.slice(0, x) + ' '.repeat(width) + row.slice(x + width) : row,
    )
    return new Selection(piece, under, area)
  }

  /** A drawing has one Pac-Man. */
  static pasted(piece: Rows, rows: Rows, at: Point): Selection {
    const hasPacman = rows.some((row) => row.includes('@'))
    return new Selection(hasPacman ? piece.map((row) => row.replaceAll('@', ' ')) : piece, rows, at)
  }
}

/** A drag with the Select tool. Begun in the selection it moves that, and anywhere else it makes a new one. */
export class Drag {
  readonly start: Point
  selection: Selection
  /** What it moves, as that lay at first. */
  readonly held: Selection | undefined
  private readonly before: Rows

  constructor(rows: Rows, start: Point, selection: Selection | undefined) {
    this.start = start
    this.before = rows
    this.held = selection && holds(selection.area, start) ? selection : undefined
    this.selection = this.held ?? Selection.lifted(rows, areaBetween(start, start))
  }

  get rows(): Rows {
    return this.held ? this.selection.rows : this.before
  }

  moveTo(at: Point): void {
    const { held, start } = this
    this.selection = held
      ? new Selection(held.piece, held.under, { x: held.area.x + at.x - start.x, y: held.area.y + at.y - start.y })
      : Selection.lifted(this.before, areaBetween(start, at))
  }

  finish(): Rows {
    return this.rows
  }
}
