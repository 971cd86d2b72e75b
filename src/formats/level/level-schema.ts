import * as v from 'valibot'
import { isLevel } from '../../core/level.ts'
import { LIMITS } from '../../core/limits.ts'
import { count, textOfAtMost, whole } from '../text/shapes.ts'

const side = whole(1, LIMITS.levelSide)
const point = v.object({ x: count, y: count })
const ghostStart = v.object({ ...point.entries, digit: v.optional(whole(1, 9)) })

/** Far longer than a header's, or a file's name. */
const caption = textOfAtMost(1000)

const isGrid = (rows: readonly string[]): boolean =>
  rows.every((row) => row.length === rows[0].length && /^[#. o=@1-9]+$/.test(row))

/** A sketch as a draft or a link holds it. */
export const sketchSchema = v.pipe(
  v.object({
    name: caption,
    author: v.optional(caption),
    game: v.optional(caption),
    rows: v.pipe(
      v.array(v.string()),
      v.check((rows) => isGrid(rows)),
    ),
    legend: v.nullable(point),
  }),
  v.check(({ rows, legend }) => rows.length > (legend?.y ?? 0) && (legend?.x ?? 0) < LIMITS.smallFileBytes / 2),
)

/** A level as a stored file holds it. */
export const levelSchema = v.pipe(
  v.object({
    name: v.string(),
    author: v.optional(v.string()),
    game: v.optional(v.string()),
    width: side,
    height: side,
    tiles: v.array(v.string()),
    pacman: point,
    ghosts: v.pipe(v.array(ghostStart), v.maxLength(LIMITS.ghosts)),
    legend: v.nullable(point),
  }),
  v.check((level) => isLevel(level)),
)
