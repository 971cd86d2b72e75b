import * as z from 'zod/mini'
import {
  DEFAULT_MAZE_CONFIG,
  MAX_MAZE_LEVELS,
  MAX_MAZE_SIDE,
  type MazeConfig,
  MIN_MAZE_SIDE,
} from '../games/maze/config.ts'
import { DEFAULT_HIGHSCORE_FILE } from './highscore-table.ts'

export interface Config extends MazeConfig {
  readonly highscore_filename: string
}

export const DEFAULT_CONFIG: Config = { highscore_filename: DEFAULT_HIGHSCORE_FILE, ...DEFAULT_MAZE_CONFIG }

/** The one definition of a key, from which its check, its message and its JSON Schema all come. */
export interface Field {
  readonly schema: z.ZodMiniType
  readonly valid: string
  readonly meaning: string
}

const wholeFrom = (least: number, meaning: string): Field => ({
  schema: z.int().check(z.minimum(least)),
  valid: `a whole number from ${least}`,
  meaning,
})
const side = (meaning: string): Field => ({
  schema: z.int().check(z.minimum(MIN_MAZE_SIDE), z.maximum(MAX_MAZE_SIDE)),
  valid: `a whole number from ${MIN_MAZE_SIDE} to ${MAX_MAZE_SIDE}`,
  meaning,
})
const seconds = (meaning: string): Field => ({
  schema: z.number().check(z.positive()),
  valid: 'a number of seconds above 0',
  meaning,
})
const seed = (meaning: string): Field => ({
  schema: z.nullable(z.int()),
  valid: 'a whole number or null',
  meaning: `${meaning}. With 0 or null it differs from game to game`,
})
const cheat = (meaning: string): Field => ({ schema: z.boolean(), valid: 'true or false', meaning })

export const LEVEL_FIELDS = {
  width: side('Cells across'),
  height: side('Cells down'),
  level_max_time: seconds('Seconds for this level'),
  seed: seed("Fixes this level's maze"),
} as const

const levelSchema = z.object({
  width: LEVEL_FIELDS.width.schema,
  height: LEVEL_FIELDS.height.schema,
  level_max_time: z.optional(LEVEL_FIELDS.level_max_time.schema),
  seed: z.optional(LEVEL_FIELDS.seed.schema),
})

export const RULE_FIELDS: Readonly<Record<keyof MazeConfig, Field>> = {
  lives: wholeFrom(1, 'Lives for the whole game'),
  points_per_pacgum: wholeFrom(0, 'Points for a dot'),
  points_per_superpacgum: wholeFrom(0, 'Points for a power pellet'),
  points_per_ghost: wholeFrom(0, 'Points for a ghost'),
  level_max_time: seconds('Seconds for each level'),
  levels: {
    schema: z.array(levelSchema).check(z.minLength(1), z.maxLength(MAX_MAZE_LEVELS)),
    valid: `a list of 1 to ${MAX_MAZE_LEVELS} levels`,
    meaning: 'The mazes, in order',
  },
  seed: seed("Fixes the first level's maze"),
  invincibility_cheat: cheat('Ghosts cannot kill'),
  frozen_ghost_cheat: cheat('Ghosts do not move, and are harmless'),
  speedy_player_cheat: cheat('Pac-Man is faster, and more so each level'),
}

export const CONFIG_FIELDS: Readonly<Record<keyof Config, Field>> = {
  highscore_filename: {
    schema: z.string().check(z.regex(/\.[jJ][sS][oO][nN]$/)),
    valid: 'a .json path inside the working directory, other than the config',
    meaning: 'Where the highscores are kept',
  },
  ...RULE_FIELDS,
}
