import type { AgentView } from '../../core/view.ts'
import type { Terrain } from './terrain.ts'
import type { Chances } from './tracker.ts'

const QUANTILES = [0.1, 0.3, 0.5, 0.7, 0.9]

export interface Opponent extends Pick<AgentView, 'isPacman' | 'frightenedTicks' | 'carrying'> {
  /** Equally likely places, nearest first. */
  readonly places: readonly number[]
  readonly middle: number
  /** Steps from the nearest of those. */
  readonly steps: Int32Array
  /** Rounds since it was last a Pac-Man. */
  readonly calm: number
}

/** All that one agent's move depends on. */
export interface Situation {
  readonly terrain: Terrain
  readonly food: Uint8Array
  readonly own: AgentView
  readonly here: number
  readonly partner: AgentView
  readonly partnerTile: number
  readonly intruders: readonly Opponent[]
  /** The team's points less the other's. */
  readonly lead: number
  readonly movesLeft: number
  readonly opponents: readonly Opponent[]
}

export function opponentOf(terrain: Terrain, here: number, agent: AgentView, chances: Chances, calm: number): Opponent {
  const nearestFirst = [...chances.keys()].sort((a, b) => terrain.steps(here, a) - terrain.steps(here, b))
  const places: number[] = []
  let sum = 0
  for (const tile of nearestFirst)
    for (sum += chances.get(tile) as number; sum > QUANTILES[places.length]; ) places.push(tile)
  const { isPacman, frightenedTicks, carrying } = agent
  return { isPacman, frightenedTicks, carrying, places, middle: places[2], steps: terrain.spread(places), calm }
}

const canCatch = ({ steps, frightenedTicks }: Opponent, tile: number, time: number): boolean =>
  steps[tile] <= time && frightenedTicks < time

/** Whether a Pac-Man that comes to this tile on his move of this number could be caught there. */
export function isContested({ opponents }: Situation, tile: number, time: number): boolean {
  return canCatch(opponents[0], tile, time) || canCatch(opponents[1], tile, time)
}
