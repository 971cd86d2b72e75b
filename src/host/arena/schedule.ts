import { type ArenaPlan, groupsOf, lineupsOf } from './plan.ts'

/** A game to play, by its places in `lineupsOf` and `fixturesOf`. */
export interface Slot {
  readonly lineup: number
  readonly fixture: number
}

/** One worker's place among those that play an arena. */
export interface Share {
  readonly plan: ArenaPlan
  readonly worker: number
  readonly workers: number
  /** Shared by all: how many games have been taken. */
  readonly taken: Int32Array
  /** Present if only some games are to be played: each one's `orderOf`, in order. */
  readonly only?: Uint32Array
}

/** A bot that learns must play all its games in one process, and in order. So lineups that share one are in one queue. */
function queuesOf(plan: ArenaPlan): number[] {
  const groups = groupsOf(plan)
  const learning = groups.filter((entrants) => entrants.some(({ bot }) => bot.kind !== 'built-in'))
  const meetsItself = plan.sides !== undefined && groups.length === 1
  return lineupsOf(plan).map((lineup, index) => {
    if (learning.length === 1 && !meetsItself) return learning[0].findIndex((entrant) => lineup.includes(entrant))
    return learning.length === 0 ? index : 0
  })
}

/** How many workers can have something to do. */
export function mostWorkersOf(plan: ArenaPlan): number {
  const queues = queuesOf(plan)
  return plan.settings.keepState ? new Set(queues).size : queues.length * plan.seeds * plan.venues.length
}

/** Its place among all the games, which go fixture by fixture. */
export const orderOf = ({ lineup, fixture }: Slot, lineups: number): number => fixture * lineups + lineup

/** Takes the games of one worker, so that all lineups advance through the seeds together. */
export function* slotsOf({ plan, worker, workers, taken, only }: Share): Generator<Slot> {
  const { keepState } = plan.settings
  const lineups = queuesOf(plan).flatMap((queue, lineup) => (!keepState || queue % workers === worker ? lineup : []))
  for (let own = 0; ; own++) {
    const turn = keepState ? own : Atomics.add(taken, 0, 1)
    const next = only ? (only.at(turn) ?? Number.POSITIVE_INFINITY) : turn
    const fixture = Math.floor(next / lineups.length)
    if (fixture >= plan.seeds * plan.venues.length) return
    yield { lineup: lineups[next % lineups.length], fixture }
  }
}
