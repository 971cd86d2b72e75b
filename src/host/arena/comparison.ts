import type { Result } from '../../core/game.ts'
import { meanOf, spreadOf } from './statistics.ts'

const SIGNIFICANT = 0.05
const GAMES_TO_WATCH = 3

/** What the first of two bots does, as far as the games show. */
export type Verdict = 'wins more' | 'scores more' | 'scores less' | 'same' | 'too close'

/** Two bots on the same games. Each pair holds the first bot's figure and then the second's. */
export interface Comparison {
  /** How many games only that bot won. */
  readonly onlyWins: readonly [number, number]
  readonly winsP: number
  /** The first bot's mean score less the second's. */
  readonly scoreLead: number
  readonly scoreP: number
  readonly verdict: Verdict
  /** The numbers of the games in which that bot did best against the other. */
  readonly toWatch: readonly [readonly number[], readonly number[]]
}

/** McNemar's exact test: how likely a split at least this uneven is, either way, from a fair coin. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails
  // In logarithms, since a half to the power of a few thousand is 0 to a computer.
  let logChance = -tosses * Math.LN2
  let tail = 0
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logChance)
    logChance += Math.log((tosses - count) / (count + 1))
  }
  return Math.min(2 * tail, 1)
}

/** The paired t-test, either way. Student's distribution is a finite series in the cosine of one angle. */
export function pairedTTest(differences: readonly number[]): number {
  const freedom = differences.length - 1
  const mean = meanOf(differences)
  if (freedom < 1 || mean === 0) return 1
  const t = Math.abs(mean) / (spreadOf(differences).deviation / Math.sqrt(differences.length))
  const angle = Math.atan(t / Math.sqrt(freedom))
  const isOdd = freedom % 2 === 1
  let term = isOdd ? Math.cos(angle) : 1
  let series = 0
  for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
    series += term
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2)
  }
  const within = isOdd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series
  return Math.max(1 - within, 0)
}

/** The first must be the one that wins no less often. */
export function compare(first: readonly Result[], second: readonly Result[]): Comparison {
  const isWon = ({ outcome }: Result): number => Number(outcome === 'won')
  const pairs = first.map((result, game) => ({
    game,
    wins: isWon(result) - isWon(second[game]),
    points: result.score - second[game].score,
  }))
  const [ahead, behind] = [1, -1].map((side) => {
    const onlyWon = pairs.filter(({ wins }) => wins === side)
    const better = onlyWon.length > 0 ? onlyWon : pairs.filter(({ wins, points }) => wins === 0 && points * side > 0)
    const widest = better.toSorted((a, b) => (b.points - a.points) * side).slice(0, GAMES_TO_WATCH)
    return { onlyWins: onlyWon.length, toWatch: widest.map(({ game }) => game) }
  })
  const leads = pairs.map(({ points }) => points)
  const [winsP, scoreLead, scoreP] = [signTest(ahead.onlyWins, behind.onlyWins), meanOf(leads), pairedTTest(leads)]
  let verdict: Verdict = pairs.every(({ wins, points }) => wins === 0 && points === 0) ? 'same' : 'too close'
  if (scoreP < SIGNIFICANT) verdict = scoreLead > 0 ? 'scores more' : 'scores less'
  if (winsP < SIGNIFICANT) verdict = 'wins more'
  const onlyWins = [ahead.onlyWins, behind.onlyWins] as const
  return { onlyWins, winsP, scoreLead, scoreP, verdict, toWatch: [ahead.toWatch, behind.toWatch] }
}
