import { PELLET } from '../../core/dots.ts'
import type { Situation } from './situation.ts'

const MOST_POSTS = 100
const WATCHED_TILES = 500
const MOST_STAKES = 80
const FAR = 99

/** Something that an opponent should not reach first. */
interface Stake {
  readonly tile: number
  readonly worth: number
  /** The most steps from which a guard is in time. */
  readonly inTime: number
  readonly partnerSteps: number
}

/** The tile from which a guard best keeps the opponents from the food, and an intruder from the ways out. */
export function postOf(situation: Situation, hasHelp: boolean): number {
  const { terrain, food, opponents, weights, here } = situation
  const { flood, isHome } = terrain
  const partnerStepsTo = (tile: number): number => (hasHelp ? terrain.guardSteps(tile, situation.partnerTile) : FAR)
  const stakes: Stake[] = []
  for (const { places, isPacman, carrying, calm } of opponents) {
    const threat = isPacman ? 1 : calm > weights.patience ? weights.calmThreat : weights.threat
    const gateWorth = isPacman ? weights.exit + weights.exitPerDot * carrying : weights.entrance
    terrain.spread(places, WATCHED_TILES)
    for (let index = 0, count = 0; index < flood.length && count < MOST_STAKES; index++) {
      const tile = flood.tiles[index]
      if (!isHome[tile]) continue
      const isPellet = food[tile] === PELLET
      let worth = isPellet ? weights.guardedPellet : Number(food[tile] > 0)
      if (terrain.toGate[tile] === 0) worth += gateWorth
      else if (isPacman && terrain.ways[tile] > 2) worth += weights.room
      if (worth === 0) continue
      count++
      let steps = 0
      for (const place of places) steps += terrain.steps(tile, place) / places.length
      worth *= threat / (1 + weights.distant * steps)
      const inTime = steps + 2 - weights.early - (isPellet ? weights.earlyAtPellet : 0)
      stakes.push({ tile, worth, inTime, partnerSteps: partnerStepsTo(tile) })
    }
  }
  let post = here
  let least = Number.POSITIVE_INFINITY
  terrain.spread([here], MOST_POSTS)
  for (let index = 0; index < flood.length; index++) {
    const tile = flood.tiles[index]
    if (!isHome[tile]) continue
    const walk = Math.max(terrain.guardSteps(here, tile) - 1, 0)
    let cost = weights.walk * walk
    for (const { places, isPacman } of opponents) {
      const steps = terrain.guardSteps(places[2], tile) + (isPacman ? walk * weights.flight : 0)
      const nearest = Math.min(steps, partnerStepsTo(places[2]))
      cost += (isPacman ? weights.chase : weights.shadow) * (Math.sqrt(nearest) + weights.second * Math.sqrt(steps))
    }
    for (let each = 0; each < stakes.length && cost < least; each++) {
      const stake = stakes[each]
      const steps = terrain.guardSteps(stake.tile, tile) + weights.lag * walk
      const late = Math.min(steps, stake.partnerSteps) - stake.inTime
      cost += stake.worth * (1 + late / (weights.softness + Math.abs(late)) + weights.lateness * Math.max(late, 0))
    }
    if (cost >= least) continue
    post = tile
    least = cost
  }
  return post
}
