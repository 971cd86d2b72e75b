import { counted } from '../../core/text.ts'
import type { ArenaPlan } from '../../host/arena/plan.ts'
import { isSuite } from '../../host/arena/plan.ts'
import { worstFirst } from '../../host/arena/records.ts'
import { histogramOf, meanOf, spreadOf } from '../../host/arena/statistics.ts'
import type { Meeting, Standing, Summary } from '../../host/arena/summary.ts'
import { columnsOf } from '../../host/arena/summary.ts'
import { inColumns } from './columns.ts'
import { matchLines } from './match-text.ts'
import {
  brokenLines,
  noteLines,
  rankingLines,
  reasonLines,
  seedList,
  tallyCells,
  tallyHeads,
  whatWasPlayed,
} from './ranking-lines.ts'
import { watchCommandOf } from './watch.ts'
import {
  astrayNoteOf,
  describeEntrants,
  describeOutcomes,
  duration,
  intervalOf,
  percent,
  rounded,
  spansLevels,
  wordsFor,
} from './wording.ts'

const HISTOGRAM_BINS = 10
const BAR_COLUMNS = 36
const WORST_GAMES = 5
const LABEL_COLUMNS = 10

const labelled = (label: string, text: string): string => label.padEnd(LABEL_COLUMNS) + text
const indented = (text: string): string => labelled('', text)

function histogramLines(scores: readonly number[]): string[] {
  const bins = histogramOf(scores, HISTOGRAM_BINS)
  if (bins.length === 1) return []
  const tallest = Math.max(...bins.map(({ count }) => count))
  const bar = (count: number): string => '#'.repeat(Math.ceil((BAR_COLUMNS * count) / tallest))
  return inColumns(bins.map(({ from, to, count }) => [from, 'to', to, count, bar(count)])).map(indented)
}

function timeLines({ moveTime }: Standing): string[] {
  return moveTime ? [labelled('A move', `mean ${duration(moveTime.meanMs)}, most ${duration(moveTime.mostMs)}`)] : []
}

function worstLines(plan: ArenaPlan, standing: Standing): string[] {
  const worst = worstFirst(standing.played).slice(0, WORST_GAMES)
  return [
    labelled('Worst', seedList(standing, worst)),
    labelled('Watch', watchCommandOf(plan, worst[0]) ?? 'in a --report'),
  ]
}

function opponentLines(plan: ArenaPlan, standing: Standing): string[] {
  const { bot, failures, played } = standing
  const astray = astrayNoteOf(standing)
  const failed = `${failures} of ${counted(played.length, 'game')}${plan.sides ? '' : ", which the game's own ghosts played on"}`
  const lines = brokenLines(standing) ?? [
    ...(failures > 0 ? [labelled('Failed', failed), ...reasonLines(standing).map(indented)] : []),
    ...(astray ? [labelled('Note', astray)] : []),
    ...timeLines(standing),
    ...worstLines(plan, standing),
  ]
  return ['', `For the ${wordsFor(standing).noun}, ${bot.name}`, '', ...lines]
}

/** Of all its games, as they were played. */
function detailLines(plan: ArenaPlan, { standing, played, tally, tallies }: Meeting[0]): string[] {
  const broken = brokenLines(standing)
  if (broken) return broken
  const results = played.map(({ game }) => game.result)
  const scores = played.map(({ result }) => result.score)
  const { deviation, least, median, most } = spreadOf(scores)
  const mean = (key: 'level' | 'ticks' | 'deaths', digits: number): string =>
    meanOf(results.map((result) => result[key])).toFixed(digits)
  const level = spansLevels(plan) ? `, ends on level ${mean('level', 1)}` : ''
  const spread = `deviation ${deviation.toFixed(0)}, least ${least}, median ${median}, most ${most}`
  const levels = tallies.map((each, venue) => [...tallyCells(standing, each), plan.venues[venue].name ?? ''])
  return [
    ...(isSuite(plan) ? [...inColumns([[...tallyHeads(standing), 'Level'], ...levels]), ''] : []),
    labelled(
      wordsFor(standing).rate,
      `${percent(tally.share)}, ${tally.wins + tally.draws / 2} of ${tally.games} (95% interval ${intervalOf(tally)})`,
    ),
    labelled('Outcomes', describeOutcomes(played)),
    ...reasonLines(standing).map(indented),
    labelled('Mean game', `${mean('ticks', 0)} ticks${plan.sides ? '' : `, ${mean('deaths', 2)} deaths${level}`}`),
    ...timeLines(standing),
    labelled(plan.sides ? 'Lead' : 'Score', `mean ${rounded(tally.meanScore)}, ${spread}`),
    ...histogramLines(scores),
    ...worstLines(plan, standing),
  ]
}

/** One bot or one pair in detail, or several bots ranked. */
export function summaryLines(summary: Summary): string[] {
  const { plan, rankings, meetings } = summary
  const played = whatWasPlayed(summary)
  if (meetings.flat().length > 1) {
    const lines = columnsOf(summary)
      ? matchLines(summary)
      : ['', ...rankingLines(plan, rankings[0], 'Bot'), '', ...noteLines(plan, rankings[0])]
    return [`${describeEntrants(summary)} on ${played}`, ...lines]
  }
  const [own, ...opponents] = meetings[0][0]
  const names = rankings.map(([{ bot }]) => bot.name).join(' against ')
  return [
    `${names} on ${played}`,
    '',
    ...detailLines(plan, own),
    ...opponents.flatMap(({ standing }) => opponentLines(plan, standing)),
  ]
}
