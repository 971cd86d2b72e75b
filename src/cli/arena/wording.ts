import { counted } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../games/definition.ts'
import { hasFailed } from '../../host/arena/blame.ts'
import type { Verdict } from '../../host/arena/comparison.ts'
import { fixtureOf, isSuite, nthSetup, otherSide, type Plan } from '../../host/arena/plan.ts'
import type { Played } from '../../host/arena/shift.ts'
import type { Standing } from '../../host/arena/standings.ts'
import type { Tally } from '../../host/arena/statistics.ts'
import type { Side } from '../../host/bots/spec.ts'

/** More than this share of a ghost bot's answers astray is worth a word. */
const ASTRAY_SHARE = 0.1

export const SIDE_WORDS: Readonly<Record<Side, { readonly noun: string; readonly score: string }>> = {
  pacman: { noun: 'Pac-Man bot', score: 'Mean score' },
  ghosts: { noun: 'ghost bot', score: 'Conceded' },
}

/** Each is followed by the other bot's name. */
export const VERDICTS: Readonly<Record<Verdict, string>> = {
  'wins more': 'wins more than',
  'scores more': 'scores more than',
  'scores less': 'scores less than',
  'concedes less': 'concedes less than',
  'concedes more': 'concedes more than',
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

/** Those of some games, which are in order. */
export function seedsIn(plan: Plan, played: readonly Played[]): string {
  const [{ setup }] = plan.venues
  const last = nthSetup(setup, fixtureOf(plan, played.at(-1)?.game ?? 0).seedIndex)
  return last.seed === setup.seed ? `seed ${setup.seed}` : `seeds ${setup.seed} to ${last.seed}`
}

/** A game by its number: its seed, and in a suite its level. */
export function seedOf(plan: Plan, game: number): string {
  const { venue, seedIndex } = fixtureOf(plan, game)
  const { name, setup } = plan.venues[venue]
  return `${nthSetup(setup, seedIndex).seed}${isSuite(plan) ? ` on ${name}` : ''}`
}

/** Undefined unless a ghost bot often left the choice to the ghost. */
export function astrayNoteOf({ side, played }: Standing): string | undefined {
  const sumOf = (key: 'all' | 'astray'): number =>
    played.reduce((sum, game) => sum + (game.ghostAnswers?.[key] ?? 0), 0)
  const share = side === 'ghosts' ? sumOf('astray') / sumOf('all') : 0
  if (!(share > ASTRAY_SHARE)) return undefined
  return `${percent(share)} of its moves were not among the exits, so the ghost chose. Is it a Pac-Man bot?`
}

/** What the other side's failures did to a side's ranking, if anything. */
export function fairnessNoteOf(standings: readonly Standing[]): string | undefined {
  const [{ side, played, ranked, againstNext }] = standings
  const { noun } = SIDE_WORDS[otherSide(side)]
  if (standings.length > 1 && !againstNext) return `These are not ranked, since a ${noun} failed on every seed.`
  if (ranked.some(({ result }) => hasFailed(otherSide(side), result))) {
    const sequel = side === 'pacman' ? "the game's own ghosts played on" : 'that counts as a win'
    return `The ${noun} failed in these games, and ${sequel}.`
  }
  const leftOut = played.length - ranked.length
  if (leftOut === 0) return undefined
  const games = `${leftOut} of ${played.length} games`
  return standings.length > 1
    ? `Left out for all: ${games}, in which the ${noun} failed against one of them.`
    : `Left out: ${games}, in which the ${noun} failed.`
}
