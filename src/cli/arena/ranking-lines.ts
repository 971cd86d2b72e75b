// The parts of a summary that tell of one team's bots.

import { counted } from '../../core/text.ts'
import type { ArenaPlan, Entrant } from '../../host/arena/plan.ts'
import { isSuite } from '../../host/arena/plan.ts'
import type { Appearance } from '../../host/arena/records.ts'
import { troublesOf, worstFirst } from '../../host/arena/records.ts'
import type { Standing, Summary } from '../../host/arena/summary.ts'
import { inColumns } from './columns.ts'
import { watchCommandOf } from './watch.ts'
import {
  astrayNoteOf,
  duration,
  gameNameOf,
  hasSeveralOpponents,
  intervalOf,
  levelsIn,
  onlyWinsWordsOf,
  optionsIn,
  percent,
  pValue,
  rateAndScoreOf,
  rounded,
  seedsIn,
  signed,
  VERDICTS,
  wordsFor,
} from './wording.ts'

const REASONS_SHOWN = 3
const BUILD_LINES_SHOWN = 10

export function whatWasPlayed(summary: Summary): string {
  const { plan } = summary
  const options = optionsIn(plan)
  const venue = [plan.venues[0].setup.game, levelsIn(plan)].filter(Boolean).join(', ')
  return `${venue}${options.length > 0 ? ` (${options.join(', ')})` : ''}, ${seedsIn(summary)}`
}

export function seedList(standing: Standing, played: readonly Appearance[]): string {
  const names = played.map((own) => gameNameOf(own, hasSeveralOpponents(standing)))
  return `${played.length === 1 ? 'seed' : 'seeds'} ${names.join(', ')}`
}

const canDraw = ({ team }: Entrant): boolean => team.role === 'team'

export function tallyHeads(standing: Standing): string[] {
  const { rate, score } = wordsFor(standing)
  return ['Won', ...(canDraw(standing) ? ['Drawn'] : []), rate, '95% interval', score]
}

export function tallyCells(standing: Standing, tally = standing.tally): string[] {
  const draws = canDraw(standing) ? [String(tally.draws)] : []
  return [`${tally.wins}/${tally.games}`, ...draws, percent(tally.share), intervalOf(tally), rounded(tally.meanScore)]
}

/** The commonest reasons for which games were stopped, each with a seed to try. */
export function reasonLines(standing: Standing): string[] {
  const troubles = troublesOf(standing.played)
  const lines = troubles.slice(0, REASONS_SHOWN).map(({ text, played }) => {
    return `${played.length} ${text} [${seedList(standing, [played[0]])}${played.length > 1 ? ' and others' : ''}]`
  })
  const rest = troubles.length - REASONS_SHOWN
  return rest > 0 ? [...lines, `and ${counted(rest, 'more reason')}: --csv lists every game`] : lines
}

/** Undefined for a bot that could be run. */
export function brokenLines({ bot }: Entrant, mostLines = Number.POSITIVE_INFINITY): string[] | undefined {
  if (bot.kind !== 'broken') return undefined
  const rest = bot.log.length - mostLines
  const log = [...bot.log.slice(0, mostLines), ...(rest > 0 ? [`and ${counted(rest, 'more line')}`] : [])]
  return [bot.reason, ...log.map((line) => `| ${line}`.trimEnd())]
}

function comparisonLines(plan: ArenaPlan, standing: Standing): string[] {
  const { ranked, againstNext } = standing
  if (!againstNext || brokenLines(againstNext.next)) return []
  const { next, verdict, onlyWins, winsP, scoreLead, scoreP, toWatch } = againstNext
  const heading = `${VERDICTS[verdict]} ${next.bot.name}`
  if (verdict === 'same') return [heading]
  const examples = ['it did better on', 'it did worse on'].flatMap((words, which) => {
    // With an opponent's name to each, one is all that fits.
    const games = toWatch[which].slice(0, hasSeveralOpponents(standing) ? 1 : undefined).map((place) => ranked[place])
    return games.length > 0 ? `${words} ${seedList(standing, games)}` : []
  })
  const wins = `${onlyWinsWordsOf(plan, standing)}: ${onlyWins.join(' to ')} (${pValue(winsP)})`
  const score = `${wordsFor(standing).score.toLowerCase()} ${signed(scoreLead)} (${pValue(scoreP)})`
  return [heading, `  ${[...(onlyWins.some(Boolean) ? [wins] : []), score].join('; ')}`, `  ${examples.join('; ')}`]
}

function suiteLines(plan: ArenaPlan, standings: readonly Standing[], head: string): string[] {
  const rows = standings.map(({ bot, tallies }) => [...tallies.map(rateAndScoreOf), bot.name])
  const heads = [...plan.venues.map(({ name = '' }) => name), head]
  return ['', `${wordsFor(standings[0]).rate} and mean score on each level`, ...inColumns([heads, ...rows])]
}

/** A brief one has the verdicts in a column, since its notes leave them out. */
export function rankingLines(plan: ArenaPlan, standings: readonly Standing[], head: string, isBrief = false): string[] {
  const rows = standings.map(({ rank, bot, moveTime, failures, againstNext }, place) => [
    rank,
    ...tallyCells(standings[place]),
    failures,
    moveTime ? duration(moveTime.meanMs) : '-',
    ...(isBrief ? [againstNext && !brokenLines(againstNext.next) ? againstNext.verdict : '-'] : []),
    bot.name,
  ])
  const heads = ['Rank', ...tallyHeads(standings[0]), 'Failed', 'A move', ...(isBrief ? ['Against next'] : []), head]
  return [...inColumns([heads, ...rows]), ...(isSuite(plan) ? suiteLines(plan, standings, head) : [])]
}

/** A few lines on each bot. Brief ones are only on those that have something to mend. */
export function noteLines(plan: ArenaPlan, standings: readonly Standing[], isBrief = false): string[] {
  return standings.flatMap((standing) => {
    const { bot, played, failures } = standing
    const astray = astrayNoteOf(standing)
    const broken = brokenLines(standing, BUILD_LINES_SHOWN)
    if (isBrief && !broken && !astray && failures === 0) return []
    const watch = broken ? undefined : watchCommandOf(plan, worstFirst(played)[0])
    const lines = broken ?? [
      ...(isBrief ? [] : comparisonLines(plan, standing)),
      ...reasonLines(standing),
      ...(astray ? [astray] : []),
      ...(watch ? [`worst game: ${watch}`] : []),
    ]
    return lines.length > 0 ? [bot.name, ...lines.map((line) => `  ${line}`)] : []
  })
}
