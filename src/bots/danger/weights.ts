/** All that there is to tune. Distances and times are in Pac-Man's moves. */
export const WEIGHTS = {
  /** How far ahead ghosts and escapes are followed. */
  horizon: 16,
  /** A ghost further away than this gives off no heat. */
  heatRange: 8,
  panicRange: 3,

  /** For each unit of heat that a move sheds. */
  safety: 4,
  panicSafety: 8,
  /** For a tile on which a ghost can catch him at once. */
  contact: -100,

  /** For no open space at all. It fades to nothing as the space nears `enoughSpace` tiles. */
  trap: -40,
  enoughSpace: 24,

  dot: 3,
  pellet: 4,
  ghost: 5,
  /** The power that must be left on reaching a ghost for it to be worth the chase. */
  powerToSpare: 4,

  /** For each visit to the tile since he last ate. */
  visit: -0.2,
  turnBack: -0.5,

  /** After this many moves with nothing eaten, he grows bolder, so that no stand-off lasts for ever. */
  patience: 150,
  /** A direction must score this much more than the safety and traps of standing still. */
  threshold: -3,
}

export type Weights = Readonly<typeof WEIGHTS>
