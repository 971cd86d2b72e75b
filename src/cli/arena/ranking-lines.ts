// The parts of a summary that tell of one side's bots.
import { counted } from '../../core/text.ts'
import { botsOn, hasSeveralOpponents, isSuite, otherSide, type Plan, pairOf } from '../../host/arena/plan.ts'
import type { Played } from '../../host/arena/shift.ts'
import { type Standing, troublesOf, worstFirst } from '../../host/arena/standings.ts'
import type { Tally } from '../../host/arena/statistics.ts'
import type { Side } from '../../host/bots/spec.ts'
import { inColumns } from './columns.ts'
import { watchCommandOf } from './watch.ts'
import {
  astrayNoteOf,
  duration,
  intervalOf,
  levelsIn,
  optionsIn,
  percent,
  pValue,
  SIDE_WORDS,
  seedOf,
  seedsIn,
  signed,
  VERDICTS,
} from './wording.ts'

const REASONS_SHOWN = 3
const BUILD_LINES_SHOWN = 10

export function whatWasPlayed(plan: Plan, { played }: Standing): string {
  const options = optionsIn(plan)
  const venue = [plan.venues[0].setup.game, levelsIn(plan)].filter(Boolean).join(', ')
  return `${venue}${options.length > 0 ? ` (${options.join(', ')})` : ''}, ${seedsIn(plan, played)}`
}

function gameName(plan: Plan, side: Side, { pair, game }: Played): string {
  const other = otherSide(side)
  const against = hasSeveralOpponents(plan, side)
    ? ` against ${botsOn(plan, other)[pairOf(plan, pair)[other]].name}`
    : ''
  return seedOf(plan, game) + against
}

export function seedList(plan: Plan, side: Side, games: readonly Played[]): string {
  return `${games.length === 1 ? 'seed' : 'seeds'} ${games.map((game) => gameName(plan, side, game)).join(', ')}`
}

export function tallyHeads(side: Side): string[] {
  return ['Won', 'Win rate', '95% interval', SIDE_WORDS[side].score]
}

export function tallyCells(tally: Tally): string[] {
  return [`${tally.wins}/${tally.games}`, percent(tally.winRate), intervalOf(tally), tally.meanScore.toFixed(0)]
}

/** The commonest reasons for which games were stopped, each with a seed to try. */
export function reasonLines(plan: Plan, { side, played }: Standing): string[] {
  const troubles = troublesOf(side, played)
  const lines = troubles.slice(0, REASONS_SHOWN).map(({ text, games }) => {
    return `${games.length} ${text} [seed ${gameName(plan, side, games[0])}${games.length > 1 ? ' and others' : ''}]`
  })
  const rest = troubles.length - REASONS_SHOWN
  return rest > 0 ? [...lines, `and ${counted(rest, 'more reason')}: --csv lists every game`] : lines
}

/** Undefined for a bot that could be run. */
export function brokenLines(
  plan: Plan,
  standing: Standing,
  mostLines = Number.POSITIVE_INFINITY,
): string[] | undefined {
  const bot = botsOn(plan, standing.side)[standing.bot]
  if (bot.kind !== 'broken') return undefined
  const rest = bot.log.length - mostLines
  const log = [...bot.log.slice(0, mostLines), ...(rest > 0 ? [`and ${counted(rest, 'more line')}`] : [])]
  return [bot.reason, ...log.map((line) => `| ${line}`.trimEnd())]
}

function comparisonLines(plan: Plan, { side, ranked, againstNext }: Standing, next: Standing | undefined): string[] {
  if (!againstNext || !next || brokenLines(plan, next)) return []
  const { verdict, onlyWins, winsP, scoreLead, scoreP, toWatch } = againstNext
  const heading = `${VERDICTS[verdict]} ${next.name}`
  if (verdict === 'same') return [heading]
  const examples = ['it did better on', 'it did worse on'].flatMap((words, which) => {
    // With an opponent's name to each, one is all that fits.
    const games = toWatch[which].slice(0, hasSeveralOpponents(plan, side) ? 1 : undefined).map((place) => ranked[place])
    return games.length > 0 ? `${words} ${seedList(plan, side, games)}` : []
  })
  const counts = hasSeveralOpponents(plan, side)
    ? 'seeds on which each won more'
    : `${isSuite(plan) ? 'games' : 'seeds'} won by only one`
  const wins = `${counts}: ${onlyWins.join(' to ')} (${pValue(winsP)})`
  const score = `${SIDE_WORDS[side].score.toLowerCase()} ${signed(scoreLead)} (${pValue(scoreP)})`
  return [heading, `  ${[...(onlyWins.some(Boolean) ? [wins] : []), score].join('; ')}`, `  ${examples.join('; ')}`]
}

function suiteLines(plan: Plan, standings: readonly Standing[], head: string): string[] {
  const rows = standings.map(({ name, tallies }) => [
    ...tallies.map(({ games, winRate, meanScore }) =>
      games > 0 ? `${percent(winRate)} (${meanScore.toFixed(0)})` : '-',
    ),
    name,
  ])
  const heads = [...plan.venues.map(({ name = '' }) => name), head]
  return ['', 'Win rate and mean score on each level', ...inColumns([heads, ...rows])]
}

/** A brief one has the verdicts in a column, since its notes leave them out. */
export function rankingLines(plan: Plan, standings: readonly Standing[], head: string, isBrief = false): string[] {
  const rows = standings.map(({ rank, name, tally, moveTime, failures, againstNext }, place) => [
    rank,
    ...tallyCells(tally),
    failures,
    moveTime ? duration(moveTime.meanMs) : '-',
    ...(isBrief ? [againstNext && !brokenLines(plan, standings[place + 1]) ? againstNext.verdict : '-'] : []),
    name,
  ])
  const heads = [
    'Rank',
    ...tallyHeads(standings[0].side),
    'Failed',
    'A move',
    ...(isBrief ? ['Against next'] : []),
    head,
  ]
  return [...inColumns([heads, ...rows]), ...(isSuite(plan) ? suiteLines(plan, standings, head) : [])]
}

/** A few lines on each bot. Brief ones are only on those that have something to mend. */
export function noteLines(plan: Plan, standings: readonly Standing[], isBrief = false): string[] {
  return standings.flatMap((standing, place) => {
    const { side, name, played, failures } = standing
    const astray = astrayNoteOf(standing)
    const broken = brokenLines(plan, standing, BUILD_LINES_SHOWN)
    if (isBrief && !broken && !astray && failures === 0) return []
    const lines = broken ?? [
      ...(isBrief ? [] : comparisonLines(plan, standing, standings.at(place + 1))),
      ...reasonLines(plan, standing),
      ...(astray ? [astray] : []),
      `worst game: ${watchCommandOf(plan, worstFirst(side, played)[0])}`,
    ]
    return [name, ...lines.map((line) => `  ${line}`)]
  })
}
