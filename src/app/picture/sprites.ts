import type { Heading, Point } from '../../core/direction.ts'
import type { GhostView } from '../../core/view.ts'
import type { GhostColour } from '../../games/definition.ts'

/** In tiles, with a tile's centre on whole numbers. */
export interface Sprite extends Point {
  readonly direction: Heading
}

export interface PacmanSprite extends Sprite {
  /** From 0, shut, to 1, wide open. */
  readonly mouth: number
  /** From 0 to 1 as he shrinks away, or null while he lives. */
  readonly death: number | null
  /** These two are present for a member of a team. */
  readonly colour?: GhostColour
  readonly letter?: string
}

export interface GhostSprite extends Sprite {
  readonly look: 'normal' | 'frightened' | 'flashing' | 'eyes'
  readonly colour: GhostColour
  readonly letter: string
  /** Absent for a member of a team. */
  readonly ghost?: GhostView
}

/** Says whose a figure is, and the turn that they have asked for. */
export interface Tag extends Point {
  readonly text: string
  /** Absent for Pac-Man. */
  readonly colour?: GhostColour
  readonly request: Heading | null
}

export interface Popup extends Point {
  readonly text: string
  readonly kind: 'ghost' | 'fruit'
  /** Present if it is a team's. */
  readonly colour?: GhostColour
  /** From 0 to 1. */
  readonly age: number
}

export interface Banner {
  readonly text: string
  readonly tone: 'ready' | 'good' | 'bad'
}
