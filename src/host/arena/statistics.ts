import type { Stop, TeamResult } from '../../core/result.ts'

const Z_95 = 1.959964

export interface Tally {
  readonly games: number
  readonly wins: number
  readonly winRate: number
  readonly winRateInterval: readonly [number, number]
  readonly meanScore: number
  readonly draws: number
  /** Of the points that there were to win. Where no game is drawn, it is the win rate. */
  readonly share: number
  readonly shareInterval: readonly [number, number]
}

export interface Spread {
  readonly deviation: number
  readonly least: number
  readonly lowerQuartile: number
  readonly median: number
  readonly upperQuartile: number
  readonly most: number
}

export interface Bin {
  readonly from: number
  readonly to: number
  readonly count: number
}

export function pointsOf({ outcome }: Stop): number {
  return outcome === 'won' ? 1 : outcome === 'drawn' ? 0.5 : 0
}

export function meanOf(values: readonly number[]): number {
  return values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length
}

/** Wilson's 95% interval, which stays honest for few games and for rates near 0 or 1. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  if (games === 0) return [0, 1]
  const square = Z_95 * Z_95
  const centre = (wins + square / 2) / (games + square)
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square)
  return [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach]
}

/** Games on one seed against several opponents may be much alike, so the interval counts them as one of its `trials`. */
export function tallyOf(results: readonly TeamResult[], trials = results.length): Tally {
  const games = results.length
  const [wins, draws] = ['won', 'drawn'].map((kind) => results.filter(({ outcome }) => outcome === kind).length)
  const rateOf = (points: number): number => (games === 0 ? 0 : points / games)
  const intervalOf = (points: number): [number, number] =>
    wilsonInterval(trials === games ? points : (points * trials) / games, trials)
  return {
    games,
    wins,
    winRate: rateOf(wins),
    winRateInterval: intervalOf(wins),
    meanScore: meanOf(results.map(({ score }) => score)),
    draws,
    share: rateOf(wins + draws / 2),
    shareInterval: intervalOf(wins + draws / 2),
  }
}

/** Of one value or more. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort()
  const last = sorted.length - 1
  const mean = meanOf(values)
  const quantile = (share: number): number => {
    const below = Math.floor(last * share)
    return sorted[below] + (sorted[Math.ceil(last * share)] - sorted[below]) * (last * share - below)
  }
  return {
    deviation: Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(last, 1)),
    least: sorted[0],
    lowerQuartile: quantile(0.25),
    median: quantile(0.5),
    upperQuartile: quantile(0.75),
    most: sorted[last],
  }
}

/** Where the true mean lies, at 95%, for one value or more. */
export function meanIntervalOf(values: readonly number[]): [number, number] {
  const reach = (Z_95 * spreadOf(values).deviation) / Math.sqrt(values.length)
  return [meanOf(values) - reach, meanOf(values) + reach]
}

/** At most `mostBins` bins of whole numbers, of a round width. */
export function histogramOf(values: readonly number[], mostBins: number): Bin[] {
  const { least, most } = spreadOf(values)
  const binsAt = (width: number): number => Math.floor(most / width) - Math.floor(least / width) + 1
  const widthAt = (step: number): number => [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3)
  let step = 0
  while (binsAt(widthAt(step)) > mostBins) step++
  const width = widthAt(step)
  const first = Math.floor(least / width)
  const counts = Array<number>(binsAt(width)).fill(0)
  for (const value of values) counts[Math.floor(value / width) - first]++
  return counts.map((count, bin) => ({ from: (first + bin) * width, to: (first + bin + 1) * width - 1, count }))
}
