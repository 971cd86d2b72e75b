const MEGABYTE = 1024 * 1024

export const LIMITS = {
  /** A level, config or highscore file. */
  smallFileBytes: MEGABYTE,
  /** A recording or replay. */
  largeFileBytes: 64 * MEGABYTE,
  /** Room for the longest link that unpacks to a small file. */
  challengeFileBytes: 2 * MEGABYTE,
  ticks: 20_000_000,
  jsonDepth: 64,
  /** JSON values in a config or highscore file, and in a replay. */
  smallFileValues: 50_000,
  largeFileValues: 2_000_000,
  levelSide: 512,
  ghosts: 256,
  secretCharacters: 200,
  botMessageBytes: 64 * 1024,
  botConnections: 16,
} as const
