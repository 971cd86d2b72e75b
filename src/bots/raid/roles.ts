import type { Opponent, Situation } from './situation.ts'

/** How many of the two stay at home. `pellets` are those left there, and `idle` is the rounds since the team scored. */
export function guardsNeeded(situation: Situation, pellets: number, idle: number): number {
  const { weights, opponents, own, partner, lead, movesLeft } = situation
  const atStake = opponents[0].carrying + opponents[1].carrying
  const safeLead =
    (weights.safeLead + weights.leadPerPellet * Math.min(pellets, 2)) * Math.min(1, movesLeft / weights.closing)
  if (lead - atStake * weights.atStake > safeLead) return 2
  const isLosing = lead + own.carrying + partner.carrying <= 0
  return isLosing && atStake < weights.worthGuarding && (movesLeft < weights.lastMoves || idle > weights.stalemate)
    ? 0
    : 1
}

/** Whether this agent would make the better guard. Whoever was one is favoured, so that they do not keep swapping. */
export function isBetterGuard(situation: Situation, wasGuard: boolean, isPartnerGuard: boolean): boolean {
  const { terrain, weights, intruders, own, here, partner, partnerTile } = situation
  const delayOf = (tile: number, fright: number, isGuard: boolean): number => {
    const toIntruders = intruders.map(({ places }) => terrain.steps(places[2], tile))
    const toWork = intruders.length > 0 ? Math.min(...toIntruders) : terrain.toGate[tile] / 2
    return toWork + 3 * terrain.toHome[tile] + fright - (isGuard ? weights.loyalty : 0)
  }
  return delayOf(here, own.frightenedTicks, wasGuard) < delayOf(partnerTile, partner.frightenedTicks, isPartnerGuard)
}

/** A raider that is at home lends a hand with an intruder that is near, or laden. */
export function canHelp({ weights, intruders, own, here }: Situation): boolean {
  return (
    !own.isPacman &&
    intruders.some(({ steps, carrying }) => steps[here] <= weights.helpWithin + weights.helpPerDot * carrying)
  )
}

/** The moves for which a guard will not be missed. */
export function leaveOf({ terrain, weights, opponents }: Situation, guards: number): number {
  const leaveFrom = ({ places, calm, isPacman }: Opponent): number =>
    isPacman
      ? 0
      : terrain.toHome[places[0]] + weights.leave + (guards < 2 && calm > weights.patience ? weights.calmLeave : 0)
  return Math.min(...opponents.map(leaveFrom))
}

/** Being caught ends a fright. This is an intruder to run into, if the walk back from the start is the shorter wait. */
export function cureOf({ terrain, weights, intruders, own, here }: Situation): Opponent | undefined {
  const start = terrain.board.tileAt(own.start.x, own.start.y)
  const isQuicker = ({ places, steps }: Opponent): boolean =>
    2 * steps[here] + terrain.steps(start, places[0]) + weights.cure < own.frightenedTicks
  return own.isPacman ? undefined : intruders.find(isQuicker)
}
