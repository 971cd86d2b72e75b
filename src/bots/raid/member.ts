import type { Dice } from '../../core/dice.ts'
import { type Direction, NONE, opposite } from '../../core/direction.ts'
import { DOT } from '../../core/dots.ts'
import { guardingCosts } from './guard.ts'
import { canHelp, cureOf, isBetterGuard, leaveOf } from './roles.ts'
import { type Route, routesOf, type Step } from './route.ts'
import { safetyOf } from './safety.ts'
import type { Situation } from './situation.ts'
import * as WEIGHT from './weights.ts'

const DIRECTIONS = [0, 1, 2, 3, NONE]
/** A shorter leave than this fetches nothing. */
const LEAST_LEAVE = 8
/** What each place down the order leaves of a direction's score, which its safety then weighs. */
const NEXT_BEST = 0.8
const CATCH = 100

/** What the team asks of an agent. */
export interface Orders {
  readonly guards: number
  /** The dots that would end the game. */
  readonly wanted: number
  /** The moves in which it should be home, lest the opponents end the game first. */
  readonly bankWithin: number
  /** Undefined if somebody else steers it. */
  readonly partner: Member | undefined
}

/** One of the two agents, and what it decided on its last turn. */
export class Member {
  tick = Number.NaN
  mode = ''
  direction: Direction = NONE
  /** By direction, and 0 where there is a wall. */
  scores: number[] = []
  safeties: number[] = []
  /** The tiles of its route. */
  plan: number[] = []
  private isGuard = false
  private isOnDuty = false
  private carrying = 0
  private readonly trodden = new Map<number, number>()

  decide(situation: Situation, orders: Orders, dice: Dice): void {
    const { terrain, own, here, intruders } = situation
    const { guards, partner } = orders
    if (own.carrying !== this.carrying) this.trodden.clear()
    this.carrying = own.carrying
    const isPartnerGuard = partner?.isGuard ?? !situation.partner.isPacman
    this.isGuard = guards === 2 || (guards === 1 && isBetterGuard(situation, this.isGuard, isPartnerGuard))
    this.isOnDuty = (this.isGuard || canHelp(situation)) && own.frightenedTicks <= WEIGHT.FRIGHT_TO_RAID

    const nexts = DIRECTIONS.map((direction) => terrain.board.step(here, direction))
    this.safeties = nexts.map((tile, direction) => (tile === here && direction < NONE ? 0 : safetyOf(situation, tile)))
    const cure = cureOf(situation)
    const routes = cure ? [] : this.routesFor(situation, orders, dice)
    this.plan = []
    if (routes.length > 0) this.scores = DIRECTIONS.map((direction) => routes[direction]?.worth ?? 0)
    else {
      if (cure) this.mode = 'end fright'
      const costs = cure ? nexts.map((tile) => cure.steps[tile]) : this.costsOf(situation, nexts, partner)
      this.scores = this.safeties.map((safety, direction) => {
        const isCure = cure && safety && terrain.isHome[nexts[direction]]
        return (isCure ? 1 : safety) * NEXT_BEST ** new Set(costs.filter((cost) => cost < costs[direction])).size
      })
    }
    for (const [direction, tile] of nexts.entries()) {
      const isCatch = own.frightenedTicks === 0 && intruders.some(({ places }) => places[0] === tile)
      if (isCatch) this.scores[direction] += CATCH * this.safeties[direction]
    }
    this.direction = this.scores.indexOf(Math.max(...this.scores))
    for (let step: Step | undefined = routes[this.direction]?.end; step; step = step.before) this.plan.push(step.tile)
    if (routes.length > 0) this.trodden.set(here, (this.trodden.get(here) ?? 0) + 1)
  }

  private routesFor(situation: Situation, { guards, wanted, bankWithin, partner }: Orders, dice: Dice): Route[] {
    const { own, movesLeft } = situation
    // A whim of up to 1% keeps two teams from mirroring each other for ever.
    const openings = this.safeties.map(
      (safety, direction) =>
        safety * (direction === opposite(this.direction) ? WEIGHT.TURN_BACK : 1) * (1 + dice.below(100) / 1e4),
    )
    const errand = { wanted, deadline: movesLeft, openings, trodden: this.trodden, claimed: new Set(partner?.plan) }
    this.mode = 'raid'
    const deadline = Math.min(movesLeft, this.isOnDuty ? leaveOf(situation, guards) : bankWithin)
    const routes = this.isOnDuty && deadline < LEAST_LEAVE ? [] : routesOf(situation, { ...errand, deadline })
    // A team that is ahead need not gamble.
    const leastShare = this.isOnDuty ? WEIGHT.SORTIE : situation.lead > 0 && !own.isPacman ? WEIGHT.GAMBLE : 0
    if (routes.some(({ end }) => end.share > leastShare)) return routes
    if (!this.isOnDuty && routes.length === 0) return routes
    this.isOnDuty = true
    this.mode = 'go home'
    return own.isPacman ? routesOf(situation, { ...errand, wanted: 0 }) : []
  }

  /** With no route to follow, what it costs to stand on each of these tiles. */
  private costsOf(situation: Situation, tiles: readonly number[], partner: Member | undefined): number[] {
    const { terrain, food, own, here, intruders, movesLeft } = situation
    if (!this.isOnDuty && own.carrying === 0) {
      // On a large level, the nearest dot may lie beyond any route that is tried.
      const isInReach = (tile: number): boolean => terrain.steps(here, tile) + terrain.toHome[tile] <= movesLeft
      const toDot = terrain.spread(
        terrain.floor.filter((tile) => !terrain.isHome[tile] && food[tile] === DOT && isInReach(tile)),
      )
      if (toDot[here] < movesLeft) return tiles.map((tile) => toDot[tile])
    }
    this.mode = own.isPacman ? 'go home' : intruders.length > 0 ? 'hunt' : 'guard'
    if (own.isPacman) return tiles.map((tile) => terrain.toHome[tile])
    const { isPacman, frightenedTicks } = situation.partner
    const costs = guardingCosts(situation, tiles, !isPacman && frightenedTicks === 0 && partner?.isOnDuty !== false)
    return costs.map((cost, index) => (terrain.isHome[tiles[index]] ? cost : cost + WEIGHT.TRESPASS))
  }
}
