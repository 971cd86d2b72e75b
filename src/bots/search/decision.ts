import type { Direction } from '../../core/direction.ts'

/** A first move, and the named terms of the best that a planner found after it. */
export interface Candidate {
  readonly move: Direction
  readonly terms: Readonly<Record<string, number>>
}

export interface Decision {
  readonly move: Direction
  readonly mode: string
  /** Called only when someone watches. */
  readonly candidates: () => readonly Candidate[]
}
