import { isBotFailure } from '../../bots/bot.ts'
import { OUTCOMES } from '../../core/game.ts'
import { counted } from '../../core/text.ts'
import { countLevels } from '../../games/setup.ts'
import { isSuite, type Plan } from '../../host/arena/plan.ts'
import { type Standing, troublesOf, worstFirst } from '../../host/arena/standings.ts'
import { histogramOf, meanOf, spreadOf, type Tally } from '../../host/arena/statistics.ts'
import { watchCommandOf } from './watch.ts'
import {
  duration,
  intervalOf,
  levelsIn,
  optionsIn,
  percent,
  pValue,
  seedOf,
  seedsIn,
  signed,
  VERDICTS,
} from './wording.ts'

const HISTOGRAM_BINS = 10
const BAR_COLUMNS = 36
const WORST_GAMES = 5
const REASONS_SHOWN = 3
const BUILD_LINES_SHOWN = 10
const LABEL_COLUMNS = 10

const TALLY_HEADS = ['Won', 'Win rate', '95% interval', 'Mean score']

const labelled = (label: string, text: string): string => label.padEnd(LABEL_COLUMNS) + text
const indented = (text: string): string => labelled('', text)

/** Columns are right-aligned, but for the last, which may be of any length. */
function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  const pad = (cell: string | number, column: number): string =>
    String(cell).padStart(column === widths.length - 1 ? 0 : widths[column])
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

function titleOf(plan: Plan, games: number): string {
  const options = optionsIn(plan)
  const played = [plan.venues[0].setup.game, levelsIn(plan)].filter(Boolean).join(', ')
  return `${played}${options.length > 0 ? ` (${options.join(', ')})` : ''}, ${seedsIn(plan, games)}`
}

function seedList(plan: Plan, games: readonly number[]): string {
  return `${games.length === 1 ? 'seed' : 'seeds'} ${games.map((game) => seedOf(plan, game)).join(', ')}`
}

function tallyCells(tally: Tally): string[] {
  return [`${tally.wins}/${tally.games}`, percent(tally.winRate), intervalOf(tally), tally.meanScore.toFixed(0)]
}

function histogramLines(scores: readonly number[]): string[] {
  const bins = histogramOf(scores, HISTOGRAM_BINS)
  if (bins.length === 1) return []
  const tallest = Math.max(...bins.map(({ count }) => count))
  const bar = (count: number): string => '#'.repeat(Math.ceil((BAR_COLUMNS * count) / tallest))
  return table(bins.map(({ from, to, count }) => [from, 'to', to, count, bar(count)])).map(indented)
}

/** The commonest reasons for which games were stopped, each with a seed to try. */
function reasonLines(plan: Plan, { played }: Standing): string[] {
  const troubles = troublesOf(played)
  const lines = troubles.slice(0, REASONS_SHOWN).map(({ text, games }) => {
    return `${games.length} ${text} [seed ${seedOf(plan, games[0].game)}${games.length > 1 ? ' and others' : ''}]`
  })
  const rest = troubles.length - REASONS_SHOWN
  return rest > 0 ? [...lines, `and ${counted(rest, 'more reason')}: --csv lists every game`] : lines
}

/** Undefined for a bot that could be run. */
function brokenLines(plan: Plan, standing: Standing, mostLines = Number.POSITIVE_INFINITY): string[] | undefined {
  const bot = plan.bots[standing.bot]
  if (bot.kind !== 'broken') return undefined
  const rest = bot.log.length - mostLines
  const log = [...bot.log.slice(0, mostLines), ...(rest > 0 ? [`and ${counted(rest, 'more line')}`] : [])]
  return [bot.reason, ...log.map((line) => `| ${line}`.trimEnd())]
}

function detailLines(plan: Plan, standing: Standing): string[] {
  const { bot, name, tally, tallies, moveTime, played, results } = standing
  const title = [`${name} on ${titleOf(plan, tally.games)}`, '']
  const broken = brokenLines(plan, standing)
  if (broken) return [...title, ...broken]
  const scores = results.map(({ score }) => score)
  const { deviation, least, median, most } = spreadOf(scores)
  const outcomes = OUTCOMES.map((kind) => ({ kind, count: results.filter(({ outcome }) => outcome === kind).length }))
  const mean = (key: 'level' | 'ticks' | 'deaths', digits: number): string =>
    meanOf(results.map((result) => result[key])).toFixed(digits)
  const level = !isSuite(plan) && countLevels(plan.venues[0].setup) > 1 ? `, ends on level ${mean('level', 1)}` : ''
  const worst = worstFirst(played)
    .slice(0, WORST_GAMES)
    .map(({ game }) => game)
  const spread = `deviation ${deviation.toFixed(0)}, least ${least}, median ${median}, most ${most}`
  const levels = tallies.map((each, venue) => [...tallyCells(each), plan.venues[venue].name ?? ''])
  return [
    ...title,
    ...(isSuite(plan) ? [...table([[...TALLY_HEADS, 'Level'], ...levels]), ''] : []),
    labelled(
      'Win rate',
      `${percent(tally.winRate)}, ${tally.wins} of ${tally.games} (95% interval ${intervalOf(tally)})`,
    ),
    labelled('Outcomes', outcomes.flatMap(({ kind, count }) => (count > 0 ? `${count} ${kind}` : [])).join(', ')),
    ...reasonLines(plan, standing).map(indented),
    labelled('Mean game', `${mean('ticks', 0)} ticks, ${mean('deaths', 2)} deaths${level}`),
    ...(moveTime ? [labelled('A move', `mean ${duration(moveTime.meanMs)}, most ${duration(moveTime.mostMs)}`)] : []),
    labelled('Score', `mean ${tally.meanScore.toFixed(0)}, ${spread}`),
    ...histogramLines(scores),
    labelled('Worst', seedList(plan, worst)),
    labelled('Watch', watchCommandOf(plan, bot, worst[0])),
  ]
}

function comparisonLines(plan: Plan, { againstNext }: Standing, next: Standing | undefined): string[] {
  if (!againstNext || !next || plan.bots[next.bot].kind === 'broken') return []
  const { verdict, onlyWins, winsP, scoreLead, scoreP, toWatch } = againstNext
  const heading = `${VERDICTS[verdict]} ${next.name}`
  if (verdict === 'same') return [heading]
  const sides = ['it did better on', 'it did worse on'].flatMap((words, side) =>
    toWatch[side].length > 0 ? `${words} ${seedList(plan, toWatch[side])}` : [],
  )
  const wins = `${isSuite(plan) ? 'games' : 'seeds'} won by only one: ${onlyWins.join(' to ')} (${pValue(winsP)})`
  const figures = [...(onlyWins.some(Boolean) ? [wins] : []), `mean score ${signed(scoreLead)} (${pValue(scoreP)})`]
  return [heading, `  ${figures.join('; ')}`, `  ${sides.join('; ')}`]
}

function suiteLines(plan: Plan, standings: readonly Standing[]): string[] {
  const rows = standings.map(({ name, tallies }) => [
    ...tallies.map(({ winRate, meanScore }) => `${percent(winRate)} (${meanScore.toFixed(0)})`),
    name,
  ])
  const heads = [...plan.venues.map(({ name = '' }) => name), 'Bot']
  return ['Win rate and mean score on each level', ...table([heads, ...rows]), '']
}

function rankingLines(plan: Plan, standings: readonly Standing[]): string[] {
  const rows = standings.map(({ rank, name, tally, moveTime, results }) => [
    rank,
    ...tallyCells(tally),
    results.filter(isBotFailure).length,
    moveTime ? duration(moveTime.meanMs) : '-',
    name,
  ])
  const notes = standings.flatMap((standing, place) => {
    const lines = brokenLines(plan, standing, BUILD_LINES_SHOWN) ?? [
      ...comparisonLines(plan, standing, standings.at(place + 1)),
      ...reasonLines(plan, standing),
      `worst game: ${watchCommandOf(plan, standing.bot, worstFirst(standing.played)[0].game)}`,
    ]
    return [standing.name, ...lines.map((line) => `  ${line}`)]
  })
  return [
    `${counted(standings.length, 'bot')} on ${titleOf(plan, standings[0].tally.games)}`,
    '',
    ...table([['Rank', ...TALLY_HEADS, 'Failed', 'A move', 'Bot'], ...rows]),
    '',
    ...(isSuite(plan) ? suiteLines(plan, standings) : []),
    ...notes,
  ]
}

/** One bot in detail, or several ranked. */
export function summaryLines(plan: Plan, standings: readonly Standing[]): string[] {
  if (standings[0].tally.games === 0) return []
  return standings.length === 1 ? detailLines(plan, standings[0]) : rankingLines(plan, standings)
}
