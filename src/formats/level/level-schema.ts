import * as z from 'zod/mini'
import { isLevel } from '../../core/level.ts'
import { LIMITS } from '../../core/limits.ts'

const count = z.int().check(z.minimum(0))
const side = z.int().check(z.minimum(1), z.maximum(LIMITS.levelSide))
const point = z.object({ x: count, y: count })
const ghostStart = z.extend(point, { digit: z.optional(z.int().check(z.minimum(1), z.maximum(9))) })

/** Far longer than a header's, or a file's name. */
const caption = z.string().check(z.maxLength(1000))

const isGrid = (rows: readonly string[]): boolean =>
  rows.every((row) => row.length === rows[0].length && /^[#. o=@1-9]+$/.test(row))

/** A sketch as a draft or a link holds it. */
export const sketchSchema = z
  .object({
    name: caption,
    author: z.optional(caption),
    game: z.optional(caption),
    rows: z.array(z.string()).check(z.refine(isGrid)),
    legend: z.nullable(point),
  })
  .check(z.refine(({ rows, legend }) => rows.length > (legend?.y ?? 0) && (legend?.x ?? 0) < LIMITS.smallFileBytes / 2))

/** A level as a stored file holds it. */
export const levelSchema = z
  .object({
    name: z.string(),
    author: z.optional(z.string()),
    game: z.optional(z.string()),
    width: side,
    height: side,
    tiles: z.array(z.string()),
    pacman: point,
    ghosts: z.array(ghostStart).check(z.maxLength(LIMITS.ghosts)),
    legend: z.nullable(point),
  })
  .check(z.refine(isLevel))
