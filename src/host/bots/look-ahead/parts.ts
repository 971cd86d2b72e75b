import type { AgentView, GhostView } from '../../../core/view.ts'

const REMEMBERED = 4

/** The latest parts of one kind in a packed reply. Most of a view is as it was in one just before. */
export class Parts<Part> {
  private readonly areSame: (one: Part, other: Part) => boolean
  private readonly parts: Part[] = []
  private readonly starts: number[] = []

  constructor(areSame: (one: Part, other: Part) => boolean) {
    this.areSame = areSame
  }

  /** Where the same part starts, or else `fresh`, where this one is to. */
  startOf(part: Part, fresh: number): number {
    const { parts, starts } = this
    for (let index = parts.length - 1; index >= 0 && index >= parts.length - REMEMBERED; index--)
      if (this.areSame(parts[index], part)) return starts[index]
    parts.push(part)
    starts.push(fresh)
    return fresh
  }
}

export function areSameRows(one: readonly string[], other: readonly string[]): boolean {
  for (let row = 0; row < one.length; row++) if (one[row] !== other[row]) return false
  return one.length === other.length
}

export function areSameGhosts(one: GhostView, other: GhostView): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.offsetX === other.offsetX &&
    one.offsetY === other.offsetY &&
    one.direction === other.direction &&
    one.target?.x === other.target?.x &&
    one.target?.y === other.target?.y &&
    one.name === other.name &&
    one.mode === other.mode &&
    one.frightenedTicks === other.frightenedTicks &&
    one.flashing === other.flashing &&
    one.harmless === other.harmless &&
    one.waitTicks === other.waitTicks &&
    one.ticksPerTile === other.ticksPerTile &&
    one.wrap === other.wrap &&
    one.reverses === other.reverses
  )
}

/** Of one agent, whose team and start never change. */
export function areSameAgents(one: AgentView, other: AgentView): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.direction === other.direction &&
    one.isPacman === other.isPacman &&
    one.frightenedTicks === other.frightenedTicks &&
    one.carrying === other.carrying &&
    one.returned === other.returned
  )
}
