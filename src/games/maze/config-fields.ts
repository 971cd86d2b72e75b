import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import {
  DEFAULT_MAZE_CONFIG,
  MAX_MAZE_LEVELS,
  MAX_MAZE_SIDE,
  type MazeConfig,
  type MazeLevel,
  MIN_MAZE_SIDE,
} from './config.ts'

/**
 * The one definition of a key, for a config file, a replay, a caller's object and an editor alike. It is not a zod
 * schema because every start of the program would then wait for that library.
 */
export interface Field {
  accepts(value: unknown): boolean
  /** The same in words, and as JSON Schema. */
  readonly valid: string
  readonly schema: object
  readonly meaning: string
}

function whole(meaning: string, minimum: number, maximum?: number): Field {
  return {
    accepts: (value) =>
      Number.isSafeInteger(value) && Number(value) >= minimum && Number(value) <= (maximum ?? Infinity),
    valid: `a whole number from ${minimum}${maximum === undefined ? '' : ` to ${maximum}`}`,
    schema: { type: 'integer', minimum, maximum },
    meaning,
  }
}
const side = (meaning: string): Field => whole(meaning, MIN_MAZE_SIDE, MAX_MAZE_SIDE)
const seconds = (meaning: string): Field => ({
  accepts: (value) => Number.isFinite(value) && Number(value) > 0,
  valid: 'a number of seconds above 0',
  schema: { type: 'number', exclusiveMinimum: 0 },
  meaning,
})
const seed = (meaning: string): Field => ({
  accepts: (value) => value === null || Number.isSafeInteger(value),
  valid: 'a whole number or null',
  schema: { type: ['integer', 'null'] },
  meaning: `${meaning}. With 0 or null it differs from game to game`,
})
const cheat = (meaning: string): Field => ({
  accepts: (value) => typeof value === 'boolean',
  valid: 'true or false',
  schema: { type: 'boolean' },
  meaning,
})

export const LEVEL_FIELDS = {
  width: side('Cells across'),
  height: side('Cells down'),
  level_max_time: seconds('Seconds for this level'),
  seed: seed("Fixes this level's maze"),
} as const

export const MAZE_FIELDS: Readonly<Record<keyof MazeConfig, Field>> = {
  lives: whole('Lives for the whole game', 1),
  points_per_pacgum: whole('Points for a dot', 0),
  points_per_superpacgum: whole('Points for a power pellet', 0),
  points_per_ghost: whole('Points for a ghost', 0),
  level_max_time: seconds('Seconds for each level'),
  levels: {
    accepts: (value) => Array.isArray(value) && value.length >= 1 && value.length <= MAX_MAZE_LEVELS,
    schema: { type: 'array', minItems: 1, maxItems: MAX_MAZE_LEVELS },
    valid: `a list of 1 to ${MAX_MAZE_LEVELS} levels`,
    meaning: 'The mazes, in order',
  },
  seed: seed("Fixes the first level's maze"),
  invincibility_cheat: cheat('Ghosts cannot kill'),
  frozen_ghost_cheat: cheat('Ghosts do not move, and are harmless'),
  speedy_player_cheat: cheat('Pac-Man is faster, and more so each level'),
}

/** Those of the fields that have a value. */
function pick(given: object, fields: Readonly<Record<string, Field>>): object {
  const entries = Object.entries(fields).flatMap(([key, field]) => {
    const value: unknown = Reflect.get(given, key)
    if (value === undefined) return []
    if (field.accepts(value)) return [[key, value]]
    throw new InputError(`the config's ${key} cannot be ${describeValue(value)}: it must be ${field.valid}`)
  })
  return Object.fromEntries(entries)
}

function resolveLevel(level: Partial<MazeLevel> | null): MazeLevel {
  // A size has no default here, so a missing one is refused.
  return pick({ ...level, width: level?.width ?? null, height: level?.height ?? null }, LEVEL_FIELDS) as MazeLevel
}

/** A config file is forgiven its faults, with notices. A caller's object has nowhere to put those, so it is refused. */
export function resolveMazeConfig(given: object): MazeConfig {
  const config = { ...DEFAULT_MAZE_CONFIG, ...pick(given, MAZE_FIELDS) }
  return { ...config, levels: config.levels.map(resolveLevel) }
}
