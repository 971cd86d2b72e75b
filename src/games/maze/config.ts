export interface MazeLevel {
  readonly width: number
  readonly height: number
  /** Seconds, in place of the config's. */
  readonly level_max_time?: number
  /** In place of the config's seed on level 1, and of the game's later. With 0 or null, the game's. */
  readonly seed?: number | null
}

/** The part of a config that decides a game. The names are the config file's. */
export interface MazeConfig {
  readonly lives: number
  readonly points_per_pacgum: number
  readonly points_per_superpacgum: number
  readonly points_per_ghost: number
  readonly level_max_time: number
  readonly levels: readonly MazeLevel[]
  readonly seed: number | null
  readonly invincibility_cheat: boolean
  readonly frozen_ghost_cheat: boolean
  readonly speedy_player_cheat: boolean
}

export const MIN_MAZE_SIDE = 5
export const MAX_MAZE_SIDE = 200
export const MAX_MAZE_LEVELS = 1000
export const TICKS_PER_SECOND = 60

/** What a config means where it says nothing. */
export const DEFAULT_MAZE_CONFIG: MazeConfig = {
  lives: 3,
  points_per_pacgum: 50,
  points_per_superpacgum: 50,
  points_per_ghost: 200,
  level_max_time: 90,
  levels: [{ width: 10, height: 10 }],
  seed: 42,
  invincibility_cheat: false,
  frozen_ghost_cheat: false,
  speedy_player_cheat: false,
}

/** The game with no config. Every level fits an 80 x 24 terminal. */
export const BUILT_IN_MAZE_CONFIG: MazeConfig = {
  ...DEFAULT_MAZE_CONFIG,
  levels: [
    { width: 13, height: 9, level_max_time: 90 },
    { width: 14, height: 9, level_max_time: 90 },
    { width: 15, height: 9, level_max_time: 90 },
    { width: 16, height: 9, level_max_time: 95 },
    { width: 15, height: 10, level_max_time: 95 },
    { width: 16, height: 10, level_max_time: 100 },
    { width: 17, height: 10, level_max_time: 105 },
    { width: 17, height: 11, level_max_time: 110 },
    { width: 18, height: 11, level_max_time: 115 },
    { width: 19, height: 11, level_max_time: 120 },
  ],
}

export function hasCheats(config: MazeConfig): boolean {
  return config.invincibility_cheat || config.frozen_ghost_cheat || config.speedy_player_cheat
}

/** The `cheat` option adds to the config's own. */
export function withCheat(config: MazeConfig, cheat: unknown): MazeConfig {
  const isAdded = (name: string): boolean => cheat === name || cheat === 'all'
  return {
    ...config,
    invincibility_cheat: config.invincibility_cheat || isAdded('invincible'),
    frozen_ghost_cheat: config.frozen_ghost_cheat || isAdded('frozen'),
    speedy_player_cheat: config.speedy_player_cheat || isAdded('speedy'),
  }
}

export function secondsOfLevel(config: MazeConfig, level: number): number {
  return config.levels[level - 1].level_max_time ?? config.level_max_time
}

/** Positions and speeds are whole numbers of these. A cell is two tiles. */
export const UNITS_PER_TILE = 600
export const UNITS_PER_CELL = 2 * UNITS_PER_TILE

/** Units a tick: 100 is five cells a second. Under half a tile, so that a bot's turn comes before the centre does. */
export function pacmanSpeed(config: MazeConfig, level: number): number {
  return config.speedy_player_cheat ? Math.min(140 + 10 * level, 280) : 100
}

/** Every level is faster than the one before until the ghosts near Pac-Man's 100. */
export function ghostSpeed(level: number): number {
  return level <= 10 ? 46 + 4 * level : Math.min(76 + level, 97)
}
