import { LOWER_NO_UP, NO_UP } from './maze.ts'

/** What differs between the machine's ghosts and the ghosts as they are commonly taught. */
export interface GhostSet {
  readonly pinkyLead: number
  /** The machine's overflow: "ahead" of a Pac-Man who faces up is as far left as it is up. */
  readonly upShiftsLeft: boolean
  /** Dots eaten at which each ghost leaves the house, or null for the machine's counters and timer. */
  readonly leaveAfterDots: readonly number[] | null
  /** The maze's zones in which a hunting ghost makes no choice. */
  readonly noUpZones: number
  readonly reversesOnSignals: boolean
  readonly hasElroy: boolean
}

export const GHOST_SETS: Readonly<Record<string, GhostSet>> = {
  '1980': {
    pinkyLead: 4,
    upShiftsLeft: true,
    leaveAfterDots: null,
    noUpZones: NO_UP | LOWER_NO_UP,
    reversesOnSignals: true,
    hasElroy: true,
  },
  textbook: {
    pinkyLead: 2,
    upShiftsLeft: false,
    leaveAfterDots: [0, 0, 30, 82],
    noUpZones: NO_UP,
    reversesOnSignals: false,
    hasElroy: false,
  },
}
