import { HEADINGS, type Heading } from '../../core/direction.ts'
import type { Figures } from './thinking.ts'

export interface FigureRow {
  readonly move: Heading
  readonly isChosen: boolean
  /** Empty for a way that the bot did not weigh. */
  readonly score: string
  readonly terms: string
}

function signed(value: number): string {
  const size = Math.abs(value).toFixed(Math.abs(value) < 100 ? 1 : 0)
  return `${value < 0 && Number(size) > 0 ? '-' : '+'}${size}`
}

export const headingOfFigures = ({ thoughts, thinker }: Figures): string =>
  thoughts?.mode ? `${thinker}: ${thoughts.mode}` : thinker

/** Always one for each of the four ways, so that none jumps. */
export function figureRowsOf({ thoughts }: Figures): FigureRow[] {
  return HEADINGS.map((move) => {
    const weighed = thoughts?.directions.find((direction) => direction.move === move)
    const terms = Object.entries(weighed?.terms ?? {}).map(([name, value]) => `${name} ${signed(value)}`)
    return {
      move,
      isChosen: thoughts?.move === move,
      score: weighed ? signed(weighed.score) : '',
      terms: terms.join(' '),
    }
  })
}
