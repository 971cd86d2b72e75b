import { PELLET } from '../../core/dots.ts'
import type { Situation } from './situation.ts'
import * as WEIGHT from './weights.ts'

const WATCHED_TILES = 500
const MOST_STAKES = 80
const FAR = 99

/**
 * What it costs for a guard to stand on each of these tiles. Food, gates and junctions count against it if an opponent
 * would be there before both it and its partner, so two guards close different ways.
 */
export function guardingCosts(situation: Situation, tiles: readonly number[], hasHelp: boolean): number[] {
  const { terrain, food, opponents, partnerTile } = situation
  const { flood, isHome } = terrain
  const costs = tiles.map(() => 0)
  const partnerStepsTo = (tile: number): number => (hasHelp ? terrain.guardSteps(tile, partnerTile) : FAR)
  for (const { places, middle, steps: toOpponent, isPacman, carrying, calm } of opponents) {
    const pull = !isPacman ? WEIGHT.SHADOW : terrain.ways[middle] < 2 ? WEIGHT.CORNERED : WEIGHT.CHASE
    for (const [index, tile] of tiles.entries()) {
      const steps = terrain.isTabled ? terrain.guardSteps(middle, tile) : toOpponent[tile]
      const nearest = Math.min(steps, partnerStepsTo(middle))
      costs[index] += pull * (Math.sqrt(nearest) + WEIGHT.EACH_GUARD * Math.sqrt(steps))
    }
    if (!terrain.isTabled) continue
    const threat = isPacman ? 1 : calm > WEIGHT.PATIENCE ? WEIGHT.CALM_THREAT : WEIGHT.THREAT
    const gateWorth = isPacman ? WEIGHT.EXIT + WEIGHT.EXIT_PER_DOT * carrying : WEIGHT.ENTRANCE
    terrain.spread(places, WATCHED_TILES)
    for (let place = 0, stakes = 0; place < flood.length && stakes < MOST_STAKES; place++) {
      const stake = flood.tiles[place]
      const isPellet = food[stake] === PELLET
      let worth = isPellet ? WEIGHT.GUARDED_PELLET : Number(food[stake] > 0)
      if (terrain.toGate[stake] === 0) worth += gateWorth
      else if (isPacman && terrain.ways[stake] > 2) worth += WEIGHT.ROOM
      if (worth === 0 || !isHome[stake]) continue
      stakes++
      let steps = 0
      for (const from of places) steps += terrain.steps(stake, from) / places.length
      worth *= threat / (1 + WEIGHT.DISTANT * steps)
      const inTime = steps + (isPellet ? WEIGHT.GRACE_AT_PELLET : WEIGHT.GRACE)
      const partnerSteps = partnerStepsTo(stake)
      for (let index = 0; index < tiles.length; index++) {
        const late = Math.min(terrain.guardSteps(stake, tiles[index]), partnerSteps) - inTime
        costs[index] += worth * (late / (WEIGHT.SOFTNESS + Math.abs(late)) + WEIGHT.LATENESS * Math.max(late, 0))
      }
    }
  }
  return costs
}
