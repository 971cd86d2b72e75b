import { isBotFailure } from '../bots/bot.ts'
import { OUTCOMES, type Result } from '../core/game.ts'
import { counted } from '../core/text.ts'
import { countLevels } from '../games/setup.ts'
import { nthSetup, type Plan } from '../host/arena/plan.ts'
import type { Standing } from '../host/arena/standings.ts'
import { histogramOf, meanOf, spreadOf, type Tally, worstOf } from '../host/arena/statistics.ts'
import type { WatchCommand } from './arena-watch.ts'

const HISTOGRAM_BINS = 10
const BAR_COLUMNS = 36
const WORST_GAMES = 5
const REASONS_SHOWN = 3
const LABEL_COLUMNS = 10

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
const interval = ({ winRateInterval }: Tally): string => winRateInterval.map(percent).join(' to ')
const labelled = (label: string, text: string): string => label.padEnd(LABEL_COLUMNS) + text
const indented = (text: string): string => labelled('', text)

/** Columns are right-aligned, but for the last, which may be of any length. */
function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  const pad = (cell: string | number, column: number): string =>
    String(cell).padStart(column === widths.length - 1 ? 0 : widths[column])
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

function titleOf(plan: Plan): string {
  const { game, options, level, seed } = plan.setup
  const settings = Object.entries({ ...options, ...(level > 1 && { level }) }).map((entry) => entry.join(' '))
  const seeds = plan.games === 1 ? `seed ${seed}` : `seeds ${seed} to ${nthSetup(plan.setup, plan.games - 1).seed}`
  return `${game}${settings.length > 0 ? ` (${settings.join(', ')})` : ''}, ${seeds}`
}

function histogramLines(scores: readonly number[]): string[] {
  const bins = histogramOf(scores, HISTOGRAM_BINS)
  if (bins.length === 1) return []
  const tallest = Math.max(...bins.map(({ count }) => count))
  const bar = (count: number): string => '#'.repeat(Math.ceil((BAR_COLUMNS * count) / tallest))
  return table(bins.map(({ from, to, count }) => [from, 'to', to, count, bar(count)])).map(indented)
}

/** The commonest reasons for which games were stopped, each with a seed to try. */
function reasonLines(results: readonly Result[]): string[] {
  const groups = new Map<string, { readonly seed: number; count: number }>()
  for (const { outcome, reason, seed } of results) {
    if (reason === undefined) continue
    const text = `${outcome}: ${reason}`
    const group = groups.get(text) ?? { seed, count: 0 }
    group.count++
    groups.set(text, group)
  }
  const lines = [...groups]
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, REASONS_SHOWN)
    .map(([text, { seed, count }]) => `${count} ${text} [seed ${seed}${count > 1 ? ' and others' : ''}]`)
  const rest = groups.size - REASONS_SHOWN
  return rest > 0 ? [...lines, `and ${counted(rest, 'more reason')}: --csv lists every game`] : lines
}

function detailLines(plan: Plan, { bot, name, tally, results }: Standing, watch: WatchCommand): string[] {
  const title = `${name} on ${titleOf(plan)}`
  if (results.length === 0) return [title]
  const scores = results.map(({ score }) => score)
  const { deviation, least, median, most } = spreadOf(scores)
  const outcomes = OUTCOMES.map((kind) => ({ kind, count: results.filter(({ outcome }) => outcome === kind).length }))
  const mean = (key: 'level' | 'ticks' | 'deaths', digits: number): string =>
    meanOf(results.map((result) => result[key])).toFixed(digits)
  const level = countLevels(plan.setup) > 1 ? `, ends on level ${mean('level', 1)}` : ''
  const worst = worstOf(results, WORST_GAMES)
  const spread = `deviation ${deviation.toFixed(0)}, least ${least}, median ${median}, most ${most}`
  return [
    title,
    '',
    labelled(
      'Win rate',
      `${percent(tally.winRate)}, ${tally.wins} of ${tally.games} (95% interval ${interval(tally)})`,
    ),
    labelled('Outcomes', outcomes.flatMap(({ kind, count }) => (count > 0 ? `${count} ${kind}` : [])).join(', ')),
    ...reasonLines(results).map(indented),
    labelled('Mean game', `${mean('ticks', 0)} ticks, ${mean('deaths', 2)} deaths${level}`),
    labelled('Score', `mean ${tally.meanScore.toFixed(0)}, ${spread}`),
    ...histogramLines(scores),
    labelled('Worst', `${worst.length === 1 ? 'seed' : 'seeds'} ${worst.map(({ seed }) => seed).join(', ')}`),
    labelled('Watch', watch(bot, worst[0].seed)),
  ]
}

function rankingLines(plan: Plan, standings: readonly Standing[], watch: WatchCommand): string[] {
  const rows = standings.map(({ rank, name, tally, results }) => [
    rank,
    `${tally.wins}/${tally.games}`,
    percent(tally.winRate),
    interval(tally),
    tally.meanScore.toFixed(0),
    results.filter(isBotFailure).length,
    name,
  ])
  const notes = standings.flatMap(({ bot, name, results }) => {
    if (results.length === 0) return []
    const lines = [...reasonLines(results), `worst game: ${watch(bot, worstOf(results, 1)[0].seed)}`]
    return [name, ...lines.map((line) => `  ${line}`)]
  })
  return [
    `${counted(standings.length, 'bot')} on ${titleOf(plan)}`,
    '',
    ...table([['Rank', 'Won', 'Win rate', '95% interval', 'Mean score', 'Failed', 'Bot'], ...rows]),
    '',
    ...notes,
  ]
}

/** One bot in detail, or several ranked. */
export function summaryLines(plan: Plan, standings: readonly Standing[], watch: WatchCommand): string[] {
  return standings.length === 1 ? detailLines(plan, standings[0], watch) : rankingLines(plan, standings, watch)
}
