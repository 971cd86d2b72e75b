import type { TeamResult } from '../../core/result.ts'
import { PACMAN_TEAM, type Team } from '../../core/seats.ts'
import { meanOf, pointsOf, spreadOf } from './statistics.ts'

const SIGNIFICANT = 0.05
const GAMES_TO_WATCH = 3

/** What the first of two bots does, as far as the games show. */
export type Verdict =
  'wins more' | 'fails less' | 'scores more' | 'scores less' | 'concedes less' | 'concedes more' | 'same' | 'too close'

/** Two bots on the same games. Each pair holds the first bot's figure and then the second's. */
export interface Comparison {
  /** How many games only that bot won. Against several opponents: on how many seeds it won more often. */
  readonly onlyWins: readonly [number, number]
  readonly winsP: number
  /** The first bot's mean score less the second's. */
  readonly scoreLead: number
  readonly scoreP: number
  readonly verdict: Verdict
  /** The places in the lists of the games in which that bot did best against the other. */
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

/**
 * The first must be the one that wins no less often. Games with the same entry in `trials` are on one seed, and
 * are tested as one, since they may be much alike.
 */
export function compare(
  first: readonly TeamResult[],
  second: readonly TeamResult[],
  { sign: wanted }: Team = PACMAN_TEAM,
  trials: readonly unknown[] = [...first.keys()],
): Comparison {
  const gaps = first.map((result, place) => ({
    place,
    wins: pointsOf(result) - pointsOf(second[place]),
    points: result.score - second[place].score,
  }))
  const sums = new Map<unknown, { wins: number; points: number }>()
  for (const { place, wins, points } of gaps) {
    const sum = sums.get(trials[place]) ?? { wins: 0, points: 0 }
    sums.set(trials[place], { wins: sum.wins + wins, points: sum.points + points })
  }
  const [ahead, behind] = [1, -1].map((sign) => {
    const onlyWon = gaps.filter(({ wins }) => wins * sign > 0)
    const leadIn = ({ points }: { points: number }): number => points * wanted * sign
    const better = onlyWon.length > 0 ? onlyWon : gaps.filter((gap) => gap.wins === 0 && leadIn(gap) > 0)
    const widest = better.toSorted((a, b) => leadIn(b) - leadIn(a)).slice(0, GAMES_TO_WATCH)
    const onlyWins = [...sums.values()].filter(({ wins }) => wins * sign > 0).length
    return { onlyWins, toWatch: widest.map(({ place }) => place) }
  })
  const winsP = signTest(ahead.onlyWins, behind.onlyWins)
  const scoreLead = meanOf(gaps.map(({ points }) => points))
  const scoreP = pairedTTest(Array.from(sums.values(), ({ points }) => points))
  let verdict: Verdict = gaps.every(({ wins, points }) => wins === 0 && points === 0) ? 'same' : 'too close'
  if (scoreP < SIGNIFICANT) verdict = `${wanted > 0 ? 'scores' : 'concedes'} ${scoreLead > 0 ? 'more' : 'less'}`
  if (winsP < SIGNIFICANT && ahead.onlyWins > behind.onlyWins) verdict = 'wins more'
  const onlyWins = [ahead.onlyWins, behind.onlyWins] as const
  return { onlyWins, winsP, scoreLead, scoreP, verdict, toWatch: [ahead.toWatch, behind.toWatch] }
}
