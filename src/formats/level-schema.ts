import * as z from 'zod/mini'
import { isLevel } from '../core/level.ts'
import { LIMITS } from '../core/limits.ts'

const count = z.int().check(z.minimum(0))
const side = z.int().check(z.minimum(1), z.maximum(LIMITS.levelSide))
const point = z.object({ x: count, y: count })
const ghostStart = z.extend(point, { digit: z.optional(z.int().check(z.minimum(1), z.maximum(9))) })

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
