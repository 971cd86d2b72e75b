import { type ArenaPlan, groupsOf, lineupsOf } from './plan.ts'

/** A game to play, by its places in `lineupsOf` and `fixturesOf`. */
export interface Assignment {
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

/** Takes the games of one worker, so that all lineups advance through the seeds together. */
export function* assignmentsOf({ plan, worker, workers, taken }: Share): Generator<Assignment> {
  const { keepState } = plan.settings
  const lineups = queuesOf(plan).flatMap((queue, lineup) => (!keepState || queue % workers === worker ? lineup : []))
  for (let own = 0; ; own++) {
    const next = keepState ? own : Atomics.add(taken, 0, 1)
    const fixture = Math.floor(next / lineups.length)
    if (fixture >= plan.seeds * plan.venues.length) return
    yield { lineup: lineups[next % lineups.length], fixture }
  }
}
