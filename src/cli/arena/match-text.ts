import type { Meeting, Summary } from '../../host/arena/summary.ts'
import { columnsOf, differsInWins } from '../../host/arena/summary.ts'
import { inColumns } from './columns.ts'
import { noteLines, rankingLines } from './ranking-lines.ts'
import { titlesOf } from './titles.ts'
import { crossFigureOf, fairnessNoteOf, rateAndScoreOf, rounded, wordsFor } from './wording.ts'

/** With more bots than this, a note on each would push the tables off the screen. */
const MOST_NOTED_BOTS = 8
const COLUMNS_OF_A_FILE = 120

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length))

function markOf(meeting: Meeting): string {
  const [own, other] = meeting.map(({ failures }) => Number(failures > 0))
  return ' !*#'[own + 2 * other]
}

function wrapped(items: readonly string[], width: number): string[] {
  const lines: string[] = []
  for (const item of items) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + item.length + 2 <= width) lines[lines.length - 1] += `  ${item}`
    else lines.push(item)
  }
  return lines
}

/** One figure a pair, under the ghost bots' numbers, in as many blocks as the width needs. */
function compactLines(summary: Summary, rows: string[], columns: string[], width: number): string[] {
  const showsWins = differsInWins(summary)
  const figureOf = ([{ tally }]: Meeting): string =>
    tally.games === 0 ? '-' : rounded(showsWins ? 100 * tally.share : tally.meanScore)
  const cells = [
    columns.map((_, place) => `${place + 1} `),
    ...summary.meetings.map((row) => row.map((meeting) => figureOf(meeting) + markOf(meeting))),
  ]
  const names = [wordsFor(summary.rankings[0][0]).head, ...rows]
  const cellWidth = Math.max(...cells.map(widest))
  const blocks = Math.ceil(columns.length / Math.max(1, Math.floor((width - widest(names)) / (cellWidth + 1))))
  const each = Math.ceil(columns.length / blocks)
  const blockFrom = (first: number): string[] => [
    ...cells.map((row, line) =>
      [...row.slice(first, first + each).map((cell) => cell.padStart(cellWidth)), names[line]].join(' '),
    ),
    ...wrapped(
      columns.slice(first, first + each).map((name, place) => `${first + place + 1}=${name}`),
      width,
    ),
  ]
  return [
    crossFigureOf(summary, showsWins ? 'rate' : 'score'),
    ...Array.from({ length: blocks }, (_, block) => [...(block > 0 ? [''] : []), ...blockFrom(block * each)]).flat(),
  ]
}

function crossTableLines(summary: Summary, width: number): string[] {
  const { plan, rankings, meetings } = summary
  const titles = titlesOf(plan)
  const [rows, columns] = [rankings[0], columnsOf(summary) ?? []].map((standings) =>
    standings.map(({ bot }) => titles.get(bot) ?? ''),
  )
  const [first, second] = [
    wordsFor(rankings[0][0]),
    wordsFor(rankings.at(1)?.[0] ?? { ...rankings[0][0], isOpponent: true }),
  ]
  const cellOf = (meeting: Meeting): string => rateAndScoreOf(meeting[0].tally) + markOf(meeting)
  const full = inColumns([
    [...columns.map((name) => `${name} `), first.head],
    ...meetings.map((row, place) => [...row.map(cellOf), rows[place]]),
  ])
  const marks = new Set(meetings.flat().map(markOf))
  const key = [`* the ${second.noun} failed in some games`, `! the ${first.noun} failed`, '# both failed']
  return [
    ...(widest(full) <= width
      ? [crossFigureOf(summary, 'both'), ...full]
      : compactLines(summary, rows, columns, width)),
    ...wrapped(
      key.filter(([mark]) => marks.has(mark)),
      width,
    ),
  ]
}

/** Both rankings, and the cross-table if each team has several bots. */
export function matchLines(summary: Summary): string[] {
  const { plan, rankings } = summary
  const isBrief = plan.entrants.length > MOST_NOTED_BOTS
  const width = process.stdout.columns || COLUMNS_OF_A_FILE
  const blocks = [
    ...rankings.map((standings) => [
      ...rankingLines(plan, standings, wordsFor(standings[0]).head, isBrief),
      ...[fairnessNoteOf(standings) ?? []].flat(),
    ]),
    rankings.every(({ length }) => length > 1) ? crossTableLines(summary, width) : [],
    ...rankings.map((standings) => noteLines(plan, standings, isBrief)),
  ]
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []))
}
