import { OUTCOMES } from '../../core/game.ts'
import { counted } from '../../core/text.ts'
import { countLevels } from '../../games/setup.ts'
import { isSuite, type Plan } from '../../host/arena/plan.ts'
import { type Standing, type Standings, talliesOf, worstFirst } from '../../host/arena/standings.ts'
import { histogramOf, meanOf, spreadOf } from '../../host/arena/statistics.ts'
import { inColumns } from './columns.ts'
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
import { astrayNoteOf, duration, intervalOf, percent } from './wording.ts'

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

function worstLines(plan: Plan, { side, played }: Standing): string[] {
  const worst = worstFirst(side, played).slice(0, WORST_GAMES)
  return [labelled('Worst', seedList(plan, side, worst)), labelled('Watch', watchCommandOf(plan, worst[0]))]
}

function ghostLines(plan: Plan, standing: Standing): string[] {
  const { name, failures, played } = standing
  const astray = astrayNoteOf(standing)
  const failed = `${failures} of ${counted(played.length, 'game')}, which the game's own ghosts played on`
  const lines = brokenLines(plan, standing) ?? [
    ...(failures > 0 ? [labelled('Failed', failed), ...reasonLines(plan, standing).map(indented)] : []),
    ...(astray ? [labelled('Note', astray)] : []),
    ...timeLines(standing),
    ...worstLines(plan, standing),
  ]
  return ['', `For the ghost bot, ${name}`, '', ...lines]
}

/** Of all its games, as they were played. */
function detailLines(plan: Plan, standing: Standing): string[] {
  const broken = brokenLines(plan, standing)
  if (broken) return broken
  const results = standing.played.map(({ result }) => result)
  const { tally, tallies } = talliesOf(plan, standing.played)
  const scores = results.map(({ score }) => score)
  const { deviation, least, median, most } = spreadOf(scores)
  const outcomes = OUTCOMES.map((kind) => ({ kind, count: results.filter(({ outcome }) => outcome === kind).length }))
  const mean = (key: 'level' | 'ticks' | 'deaths', digits: number): string =>
    meanOf(results.map((result) => result[key])).toFixed(digits)
  const level = !isSuite(plan) && countLevels(plan.venues[0].setup) > 1 ? `, ends on level ${mean('level', 1)}` : ''
  const spread = `deviation ${deviation.toFixed(0)}, least ${least}, median ${median}, most ${most}`
  const levels = tallies.map((each, venue) => [...tallyCells(each), plan.venues[venue].name ?? ''])
  return [
    ...(isSuite(plan) ? [...inColumns([[...tallyHeads('pacman'), 'Level'], ...levels]), ''] : []),
    labelled(
      'Win rate',
      `${percent(tally.winRate)}, ${tally.wins} of ${tally.games} (95% interval ${intervalOf(tally)})`,
    ),
    labelled('Outcomes', outcomes.flatMap(({ kind, count }) => (count > 0 ? `${count} ${kind}` : [])).join(', ')),
    ...reasonLines(plan, standing).map(indented),
    labelled('Mean game', `${mean('ticks', 0)} ticks, ${mean('deaths', 2)} deaths${level}`),
    ...timeLines(standing),
    labelled('Score', `mean ${tally.meanScore.toFixed(0)}, ${spread}`),
    ...histogramLines(scores),
    ...worstLines(plan, standing),
  ]
}

/** One bot or one pair in detail, or several bots ranked. */
export function summaryLines(plan: Plan, { pacman, ghosts }: Standings): string[] {
  const [first] = pacman
  const title = whatWasPlayed(plan, first)
  if (pacman.length > 1) {
    const ranking = rankingLines(plan, pacman, 'Bot')
    return [`${counted(pacman.length, 'bot')} on ${title}`, '', ...ranking, '', ...noteLines(plan, pacman)]
  }
  const names = [first, ...ghosts].map(({ name }) => name).join(' against ')
  return [`${names} on ${title}`, '', ...detailLines(plan, first), ...ghosts.flatMap((bot) => ghostLines(plan, bot))]
}
