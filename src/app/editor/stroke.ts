import type { Point } from '../../core/direction.ts'
import { Regions } from '../../core/regions.ts'
import { findMarks, withMarks } from '../../core/sketch.ts'
import { BRUSHES, isActor, type Tool } from './commands.ts'
import { type Mirror, mirrored, turned } from './mirror.ts'
import type { DrawScreen } from './screens.ts'
import { lineOf, rectangleOf } from './tiles.ts'

/** 1 faces 2, and 3 faces 4. */
const OPPOSITES: Readonly<Record<string, string | undefined>> = { 1: '2', 2: '1', 3: '4', 4: '3' }

/** The tiles that join a seed and are like it. Actors stand in a corridor, and do not block it. */
function floodFrom(seed: Point, rows: readonly string[]): Point[] {
  const mark = rows[seed.y][seed.x].replace(/[@\d]/, ' ')
  const regions = new Regions(rows, '#='.includes(mark) ? mark : `${mark}@123456789`, false)
  return findMarks(rows, mark, regions.reachFrom(seed))
}

/** Where else the brush would draw. An actor's reflection is not shown. */
export function twinsOf({ cursor, brush, tool, mirror, drawing }: DrawScreen): Point[] {
  const all = tool === 'Select' || isActor(BRUSHES[brush].mark) ? [] : mirrored([cursor], drawing.sketch.rows, mirror)
  return all.filter(({ x, y }) => x !== cursor.x || y !== cursor.y)
}

export interface Pen {
  readonly mark: string
  readonly tool: Tool
  readonly mirror: Mirror
}

/** A reflection floods only where it falls on the same kind of tile. */
function flooded(rows: readonly string[], at: Point, { mark, mirror }: Pen): readonly string[] {
  const seeds = mirrored([at], rows, mirror).filter(({ x, y }) => rows[y][x] === rows[at.y][at.x])
  return withMarks(
    rows,
    seeds.flatMap((seed) => floodFrom(seed, rows)),
    mark,
  )
}

/** What is drawn from putting the pen down until lifting it. Begun on Pac-Man or a ghost, it carries that one along. */
export class Stroke {
  readonly start: Point
  rows: readonly string[]
  private readonly before: readonly string[]
  private readonly pen: Pen
  /** The actor that it carries, and the rows without it. */
  private readonly load: { readonly mark: string; readonly rows: readonly string[] } | undefined
  private end: Point
  private hasMoved = false

  constructor(rows: readonly string[], start: Point, pen: Pen) {
    const found = rows[start.y][start.x]
    this.before = this.rows = rows
    this.start = this.end = start
    this.pen = pen
    if (isActor(found) && pen.mark !== ' ') this.load = { mark: found, rows: withMarks(rows, [start], ' ') }
    else if (isActor(pen.mark))
      this.load = { mark: pen.mark, rows: pen.mark === '@' ? withMarks(rows, findMarks(rows, '@'), ' ') : rows }
    this.moveTo(start)
  }

  moveTo(at: Point): void {
    const { before, load, start } = this
    const { tool, mark } = this.pen
    this.hasMoved ||= at.x !== start.x || at.y !== start.y
    if (load) {
      if (!isActor(load.rows[at.y][at.x])) this.rows = this.placed(load.rows, at, load.mark)
    } else if (tool === 'Flood') this.rows = this.rows === before ? flooded(before, start, this.pen) : this.rows
    else if (tool === 'Pen') this.rows = this.painted(this.rows, lineOf(this.end, at), mark)
    else if (tool === 'Line') this.rows = this.painted(before, lineOf(start, at), mark)
    else this.rows = this.painted(before, rectangleOf(start, at, tool === 'Block'), mark)
    this.end = at
  }

  /** A tap on what the brush draws rubs that out. */
  finish(): readonly string[] {
    const { before, pen, start } = this
    const found = before[start.y][start.x]
    if (this.hasMoved || found === '@') return this.rows
    if (/\d/.test(found) && /\d/.test(pen.mark)) return withMarks(before, [start], ' ')
    return found === pen.mark && found !== ' ' && pen.tool !== 'Flood' ? this.painted(before, [start], ' ') : this.rows
  }

  /** Under a half turn, an agent's opposite number goes where it belongs. */
  private placed(rows: readonly string[], at: Point, mark: string): readonly string[] {
    const placed = withMarks(rows, [at], mark)
    const opposite = this.pen.mirror === 'half turn' ? OPPOSITES[mark] : undefined
    const twin = turned(at, rows)
    if (!opposite || isActor(placed[twin.y][twin.x])) return placed
    return withMarks(withMarks(placed, findMarks(placed, opposite), ' '), [twin], opposite)
  }

  /** Actors are in the way of all but floor, and no reflection rubs one out. */
  private painted(rows: readonly string[], tiles: readonly Point[], mark: string): readonly string[] {
    const clear = mirrored(tiles, rows, this.pen.mirror).filter(
      ({ x, y }, index) => !isActor(rows[y][x]) || (mark === ' ' && index < tiles.length),
    )
    return withMarks(rows, clear, mark)
  }
}
