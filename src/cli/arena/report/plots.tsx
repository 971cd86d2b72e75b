import type { JSX } from 'preact'
import type { Appearance } from '../../../host/arena/records.ts'
import { histogramOf, spreadOf, type Tally } from '../../../host/arena/statistics.ts'
import { whole } from './frame.tsx'

const AXIS_STEPS = 7
const HISTOGRAM_BINS = 16
const LEAST_BINS = 9

/** Plots are laid out in percentages, so that they fit any width and their text keeps its size. */
const at = (share: number): string => `${(100 * share).toFixed(2)}%`

export interface Axis {
  readonly marks: readonly number[]
  shareOf(value: number): number
}

/** With a mark at each round number. */
export function axisOf(least: number, most: number): Axis {
  const marks = histogramOf([least, most], AXIS_STEPS).flatMap(({ from }) => (from >= least ? from : []))
  return { marks, shareOf: (value) => (most === least ? 0.5 : (value - least) / (most - least)) }
}

export function AxisLabels({ axis }: { readonly axis: Axis }): JSX.Element {
  // Short enough for a phone.
  const isInThousands = axis.marks.every((mark) => mark % 500 === 0)
  return (
    <svg class="axis" aria-hidden="true">
      {axis.marks.map((mark) => (
        <text x={at(axis.shareOf(mark))} y="14" text-anchor="middle">
          {isInThousands && mark !== 0 ? `${mark / 1000}k` : mark}
        </text>
      ))}
    </svg>
  )
}

export function IntervalPlot({ tally }: { readonly tally: Tally }): JSX.Element {
  const [low, high] = tally.shareInterval
  return (
    <svg class="interval" aria-hidden="true">
      <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
      <line class="span" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
      <circle cx={at(tally.share)} cy="50%" r="5" />
    </svg>
  )
}

export function BoxPlot({ played, axis }: { played: readonly Appearance[]; axis: Axis }): JSX.Element {
  const { least, lowerQuartile, median, upperQuartile, most } = spreadOf(played.map(({ result }) => result.score))
  const x = (value: number): string => at(axis.shareOf(value))
  const width = at(axis.shareOf(upperQuartile) - axis.shareOf(lowerQuartile))
  const label = `Least ${whole(least)}, median ${whole(median)}, most ${whole(most)}`
  return (
    <svg class="box" role="img" aria-label={label}>
      <title>{label}</title>
      {axis.marks.map((mark) => (
        <line class="grid" x1={x(mark)} x2={x(mark)} y1="0" y2="100%" />
      ))}
      <line class="range" x1={x(least)} x2={x(most)} y1="50%" y2="50%" />
      <rect x={x(lowerQuartile)} width={width} y="25%" height="50%" rx="3" />
      <line class="median" x1={x(median)} x2={x(median)} y1="18%" y2="82%" />
    </svg>
  )
}

export function Histogram({ played }: { readonly played: readonly Appearance[] }): JSX.Element {
  const results = played.map(({ result }) => result)
  const bins = histogramOf(
    results.map(({ score }) => score),
    HISTOGRAM_BINS,
  )
  // A few bins would be slabs, so they get empty ones on each side.
  const margin = (bins[0].to + 1 - bins[0].from) * Math.max(0, Math.ceil((LEAST_BINS - bins.length) / 2))
  const axis = axisOf(bins[0].from - margin, bins[bins.length - 1].to + 1 + margin)
  const tallest = Math.max(...bins.map(({ count }) => count))
  const won = results.filter(({ outcome }) => outcome === 'won')
  return (
    <figure>
      <svg class="histogram" role="img" aria-label="How many games ended on each score">
        {bins.map(({ from, to, count }) => {
          const wins = won.filter(({ score }) => score >= from && score <= to).length
          const [left, right] = [axis.shareOf(from), axis.shareOf(to + 1)]
          const heightOf = (games: number): number => (0.88 * games) / tallest
          const bar = (games: number, kind: string): JSX.Element => (
            <rect
              class={kind}
              x={at(left)}
              width={at(right - left)}
              y={at(1 - heightOf(games))}
              height={at(heightOf(games))}
            />
          )
          return (
            count > 0 && (
              <g>
                <title>{`${whole(from)} to ${whole(to)} points: won ${wins} of ${count}`}</title>
                {bar(count, 'lost')}
                {bar(wins, 'won')}
                <text x={at((left + right) / 2)} y={at(0.98 - heightOf(count))} text-anchor="middle">
                  {count}
                </text>
              </g>
            )
          )
        })}
      </svg>
      <AxisLabels axis={axis} />
      <figcaption>
        Games by score: <span class="key won">won</span> <span class="key lost">not won</span>
      </figcaption>
    </figure>
  )
}
