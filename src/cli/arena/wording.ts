import { counted } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../games/definition.ts'
import type { Verdict } from '../../host/arena/comparison.ts'
import { fixtureOf, isSuite, nthSetup, type Plan } from '../../host/arena/plan.ts'
import type { Tally } from '../../host/arena/statistics.ts'

/** Each is followed by the other bot's name. */
export const VERDICTS: Readonly<Record<Verdict, string>> = {
  'wins more': 'wins more than',
  'scores more': 'scores more than',
  'scores less': 'scores less than',
  same: 'has the same results as',
  'too close': 'cannot be told apart from',
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
export const intervalOf = ({ winRateInterval }: Tally): string => winRateInterval.map(percent).join(' to ')
export const signed = (points: number): string =>
  `${points < 0 ? '-' : '+'}${Math.abs(points).toFixed(Math.abs(points) < 10 ? 1 : 0)}`
export const pValue = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`)

export function duration(ms: number): string {
  return `${ms.toFixed(ms < 0.1 ? 3 : ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`
}

/** Undefined if the game's own name says what was played. */
export function levelsIn(plan: Plan): string | undefined {
  const [{ name, setup }] = plan.venues
  if (isSuite(plan)) return `a suite of ${counted(plan.venues.length, 'level')}`
  return name && `${!setup.levels ? 'config' : setup.levels.length > 1 ? 'levels' : 'level'} ${name}`
}

export function optionsIn(
  plan: Plan,
  word = ({ key }: OptionSpec, value: OptionValue): string => `${key} ${value}`,
): string[] {
  const [{ setup, stopRules }] = plan.venues
  // Those of a suite by number are its levels, and not settings.
  const isByNumber = plan.venues.some((venue) => venue.setup.level !== setup.level)
  return [
    ...definitionOf(setup.game).options.map((option) => word(option, setup.options[option.key])),
    ...(setup.level > 1 && !isByNumber ? [`from level ${setup.level}`] : []),
    ...(stopRules.stopAfter && !isByNumber ? [`won after ${counted(stopRules.stopAfter, 'level')}`] : []),
    ...(plan.settings.keepState ? ['state kept'] : []),
  ]
}

/** Those of a bot's first so many games. */
export function seedsIn(plan: Plan, games: number): string {
  const [{ setup }] = plan.venues
  const last = nthSetup(setup, fixtureOf(plan, games - 1).seedIndex)
  return last.seed === setup.seed ? `seed ${setup.seed}` : `seeds ${setup.seed} to ${last.seed}`
}

/** A game by its number: its seed, and in a suite its level. */
export function seedOf(plan: Plan, game: number): string {
  const { venue, seedIndex } = fixtureOf(plan, game)
  const { name, setup } = plan.venues[venue]
  return `${nthSetup(setup, seedIndex).seed}${isSuite(plan) ? ` on ${name}` : ''}`
}
