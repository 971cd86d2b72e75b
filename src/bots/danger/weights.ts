/** All that there is to tune. Distances and times are in Pac-Man's moves. */
export const WEIGHTS = {
  /** How far ahead ghosts and escapes are followed. */
  horizon: 18,
  /** A ghost further away than this gives off no heat. */
  heatRange: 7.5,
  panicRange: 3,

  /** Safety: for each unit of heat that a move sheds. */
  safety: 6,
  panicSafety: 14,
  /** Safety: for a tile on which a ghost can catch him at once. */
  contact: -100,

  /** Traps: for no open space at all. It fades to nothing as the space nears `enoughSpace` tiles. */
  trap: -18,
  enoughSpace: 20,
  /** Traps: the same for the length of his longest run, since a room is no way out however many tiles it has. */
  cornered: -20,
  enoughRun: 8,
  /** Both `enough`s are for a board this crowded. They scale with the real one, up to `mostScale` times. */
  usualTilesPerGhost: 50,
  mostScale: 1.25,
  /** A pellet within reach counts as this many tiles. */
  pelletSpace: 8,
  /** The lead that he needs over a ghost, in games where they glide between tiles. */
  glidingMargin: 0.3,

  /** Food: for the shortest way to each kind. A far dot is one that he cannot be sure to reach. */
  ghost: 4.5,
  pellet: 4,
  dot: 3,
  farDot: 2.4,
  /** The power that must be left on reaching a ghost for it to be worth the chase. */
  powerToSpare: 15,
  /** Pellets are saved for trouble: otherwise one counts as a dot that is this much further away. */
  pelletDetour: 6,
  /** Dots count four times as much after this many moves in circles, and more still later, so no stand-off lasts. */
  patience: 130,
  farPatience: 300,
  /** Dots count for more once the clock leaves fewer moves than this for each. */
  movesPerDot: 6,
  mostHaste: 3,

  /** Route: for each visit to the tile since he last ate, up to `mostVisits`. */
  visit: -0.14,
  mostVisits: 20,
  turnBack: -0.15,

  /** He stays unless a direction scores more than this plus the terms for standing still. */
  threshold: -2,
}

export type Weights = Readonly<typeof WEIGHTS>
