import type { Opponent, Situation } from './situation.ts'
import * as WEIGHT from './weights.ts'

const MOVES_A_DOT = 3

/** How many of the two stay at home. `pellets` are those left there, and `idle` is the rounds since the team scored. */
export function guardsNeeded(situation: Situation, pellets: number, idle: number): number {
  const { opponents, own, partner, lead, movesLeft } = situation
  const atStake = opponents[0].carrying + opponents[1].carrying
  const safeLead =
    (WEIGHT.SAFE_LEAD + WEIGHT.LEAD_PER_PELLET * Math.min(pellets, 2)) * Math.min(1, movesLeft / WEIGHT.CLOSING)
  if (lead - atStake * WEIGHT.AT_STAKE > safeLead) return 2
  const isLosing = lead + own.carrying + partner.carrying <= 0
  return isLosing && atStake === 0 && (movesLeft < WEIGHT.LAST_MOVES || idle > WEIGHT.STALEMATE) ? 0 : 1
}

/** Whether this agent would make the better guard. Whoever was one is favoured, so that they do not keep swapping. */
export function isBetterGuard(situation: Situation, wasGuard: boolean, isPartnerGuard: boolean): boolean {
  const { terrain, intruders, own, here, partner, partnerTile } = situation
  const delayOf = (tile: number, fright: number, isGuard: boolean): number => {
    const toIntruders = intruders.map(({ middle }) => terrain.steps(middle, tile))
    const toWork = intruders.length > 0 ? Math.min(...toIntruders) : terrain.toGate[tile] / 2
    return toWork + 3 * terrain.toHome[tile] + fright - (isGuard ? WEIGHT.LOYALTY : 0)
  }
  return delayOf(here, own.frightenedTicks, wasGuard) < delayOf(partnerTile, partner.frightenedTicks, isPartnerGuard)
}

/** A raider that is at home lends a hand with an intruder that is near, or laden. */
export function canHelp({ intruders, own, here }: Situation): boolean {
  return (
    !own.isPacman &&
    intruders.some(({ steps, carrying }) => steps[here] <= WEIGHT.HELP_WITHIN + WEIGHT.HELP_PER_DOT * carrying)
  )
}

/** The moves for which a guard will not be missed. */
export function leaveOf({ terrain, opponents }: Situation, guards: number): number {
  const leaveFrom = ({ places, calm, isPacman }: Opponent): number =>
    isPacman
      ? 0
      : terrain.toHome[places[0]] + WEIGHT.LEAVE + (guards < 2 && calm > WEIGHT.PATIENCE ? WEIGHT.CALM_LEAVE : 0)
  return Math.min(...opponents.map(leaveFrom))
}

/** Being caught ends a fright. This is an intruder to run into, if the walk back from the start is the shorter wait. */
export function cureOf({ terrain, intruders, own, here }: Situation): Opponent | undefined {
  const start = terrain.board.tileAt(own.start.x, own.start.y)
  const isQuicker = ({ places, steps }: Opponent): boolean =>
    2 * steps[here] + terrain.steps(start, places[0]) + WEIGHT.CURE < own.frightenedTicks
  return own.isPacman ? undefined : intruders.find(isQuicker)
}

/** Dots that are carried must be home before the opponents can take the `needed` ones, and so end the game. */
export function movesToBank({ terrain, intruders, own, here, movesLeft }: Situation, needed: number): number {
  const laden = intruders.filter(({ carrying }) => carrying > 0)
  if (own.carrying === 0 || laden.length === 0) return movesLeft
  const missing = laden.reduce((dots, { carrying }) => dots - carrying, needed)
  const theirWay = Math.max(...laden.map(({ middle }) => terrain.toGate[middle]))
  return Math.max(MOVES_A_DOT * Math.max(missing, 0) + theirWay, terrain.toHome[here] + 2)
}
