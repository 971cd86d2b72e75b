import { NOWHERE } from '../../core/board.ts'
import { type Direction, NONE, opposite } from '../../core/direction.ts'
import { DOT, PELLET } from '../../core/dots.ts'
import { isContested, type Opponent, type Situation } from './situation.ts'
import { NOTES_A_TILE, type Terrain } from './terrain.ts'
import * as WEIGHT from './weights.ts'

const MOST_STEPS = 2000
const FRIGHT_MOVES = 40
const CLOSE = 4

/** What a raid is for, and what bounds it. */
export interface Errand {
  /** The move by which it must be home. */
  readonly deadline: number
  /** More dots than these are of no use. With 0, it only goes home. */
  readonly wanted: number
  /** Food that the partner means to take. */
  readonly claimed: ReadonlySet<number>
  /** How often each tile has been stood on since the last dot. */
  readonly trodden: ReadonlyMap<number, number>
  /** For each first direction, the share of a route's worth that it leaves. */
  readonly openings: readonly number[]
}

/** The end of a route. */
export interface Step {
  readonly before: Step | undefined
  /** The latest step before this one that took food. */
  readonly meal: Step | undefined
  readonly hasEaten: boolean
  readonly tile: number
  readonly direction: Direction
  readonly first: Direction
  readonly time: number
  /** What is left of each dot's worth after the time and the risks so far. */
  readonly share: number
  readonly dots: number
  readonly poweredUntil: number
  readonly chasers: readonly number[]
}

export interface Route {
  readonly end: Step
  readonly worth: number
}

/** Where an opponent goes if it makes for this tile, without leaving its half. */
function chased(terrain: Terrain, opponent: Opponent, from: number, prey: number): number {
  // A Pac-Man has better things to do, unless the prey is close.
  if (from === NOWHERE || (opponent.isPacman && terrain.steps(from, prey) > CLOSE)) return from
  const next = terrain.towards(from, prey)
  return terrain.isHome[next] > terrain.isHome[from] ? from : next
}

function isTaken(meal: Step | undefined, tile: number): boolean {
  while (meal && meal.tile !== tile) meal = meal.meal
  return meal !== undefined
}

/**
 * The best route that ends at home, for each first direction that has one. Routes grow a step at a time, with both
 * opponents in pursuit, and one is dropped if a better one has come the same way.
 */
export function routesOf(situation: Situation, errand: Errand): Route[] {
  const { terrain, food, opponents, own } = situation
  const { board, isHome, toHome, ways } = terrain
  const { wanted, trodden } = errand
  const routes: Route[] = []
  const fright = Math.min(...opponents.map((each) => each.frightenedTicks))
  const { bests } = terrain
  const keys: number[] = []
  const steps: Step[] = [
    {
      before: undefined,
      meal: undefined,
      hasEaten: false,
      tile: situation.here,
      direction: NONE,
      first: NONE,
      time: 0,
      share: 1,
      dots: own.carrying,
      poweredUntil: 0,
      chasers: opponents.map(({ places }) => places[1]),
    },
  ]
  for (let head = 0; head < steps.length && steps.length < MOST_STEPS; head++) {
    const before = steps[head]
    const time = before.time + 1
    const meal = before.hasEaten ? before : before.meal
    for (let direction = 0; direction < NONE; direction++) {
      const tile = board.step(before.tile, direction)
      if (tile === before.tile || time + toHome[tile] > errand.deadline) continue
      if (direction === opposite(before.direction) && !before.hasEaten) continue
      let { dots, poweredUntil, share } = before
      share *= (wanted > 0 ? WEIGHT.STEP : WEIGHT.HURRIED_STEP) * (head === 0 ? errand.openings[direction] : 1)
      if (time < 12) share /= 1 + WEIGHT.TRODDEN * (trodden.get(tile) ?? 0)
      const isAway = !isHome[tile]
      const hasEaten = isAway && food[tile] > 0 && !isTaken(meal, tile)
      if (hasEaten && food[tile] === DOT) dots += errand.claimed.has(tile) ? 0.1 : 1
      if (hasEaten && food[tile] === PELLET) {
        const isWasted = Math.max(poweredUntil, fright) > time + 8
        if (isWasted) share *= WEIGHT.WASTED_PELLET
        else dots += WEIGHT.PELLET
        poweredUntil = time + FRIGHT_MOVES
      }
      const isAtRisk = isAway && time > poweredUntil
      if (isAtRisk && isContested(situation, tile, time))
        share *= ways[tile] < 2 ? WEIGHT.CONTESTED_DEAD_END : WEIGHT.CONTESTED
      const useful = Math.min(dots, wanted)
      let key = tile * NOTES_A_TILE + direction * 6 + (dots >= 1 ? 3 : 0)
      const rival = time <= poweredUntil ? bests[key + 2] : isAway ? Math.min(bests[key], bests[key + 1]) : bests[key]
      if (share * (useful + WEIGHT.PROMISE) <= rival) continue
      let isChased = false
      const chasers = [NOWHERE, NOWHERE]
      for (let which = 0; which < 2; which++) {
        const from = before.chasers[which]
        const next = chased(terrain, opponents[which], from, tile)
        const isDangerous = isAtRisk && time > opponents[which].frightenedTicks
        if (isDangerous && (from === tile || next === tile)) share *= Math.min(WEIGHT.DOUBT * time, 0.6)
        else chasers[which] = next
        isChased ||= isDangerous && next !== NOWHERE && terrain.steps(next, tile) <= CLOSE
      }
      key += time <= poweredUntil ? 2 : Number(isChased)
      const promise = share * (useful + WEIGHT.PROMISE)
      if (promise <= bests[key]) continue
      const first = head === 0 ? direction : before.first
      const end = { before, meal, hasEaten, tile, direction, first, time, share, dots, poweredUntil, chasers }
      if (isAway || (dots === 0 && wanted > 0)) {
        bests[key] = promise
        keys.push(key)
        steps.push(end)
        if (dots === 0 && wanted > 0) continue
      }
      // One that has yet to get home is a last resort.
      const worth = (share * (useful + WEIGHT.BANKING)) / (isAway ? WEIGHT.UNFINISHED + toHome[tile] : 1)
      if (worth > (routes[first]?.worth ?? 0)) routes[first] = { end, worth }
    }
  }
  for (const key of keys) bests[key] = 0
  return routes
}
