import { counted } from '../../core/text.ts'
import { crossTableOf, differsInWins, type Pairing } from '../../host/arena/cross-table.ts'
import type { Plan } from '../../host/arena/plan.ts'
import type { Standing, Standings } from '../../host/arena/standings.ts'
import { SIDES } from '../../host/bots/spec.ts'
import { inColumns } from './columns.ts'
import { noteLines, rankingLines, whatWasPlayed } from './ranking-lines.ts'
import { titlesOf } from './titles.ts'
import { fairnessNoteOf, percent, SIDE_WORDS } from './wording.ts'

/** With more bots than this, a note on each would push the tables off the screen. */
const MOST_NOTED_BOTS = 8
const COLUMNS_OF_A_FILE = 120
const HEADS = { pacman: 'Pac-Man bot', ghosts: 'Ghost bot' }
const MARKS = { pacman: '!', ghosts: '*' }

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length))
const markOf = ({ failed }: Pairing): string => (failed.length > 1 ? '#' : failed.length > 0 ? MARKS[failed[0]] : ' ')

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
function compactLines(pairings: readonly Pairing[][], rows: string[], columns: string[], width: number): string[] {
  const showsWins = differsInWins(pairings)
  const figureOf = ({ tally }: Pairing): string => (showsWins ? 100 * tally.winRate : tally.meanScore).toFixed(0)
  const cells = [
    columns.map((_, place) => `${place + 1} `),
    ...pairings.map((row) => row.map((pairing) => figureOf(pairing) + markOf(pairing))),
  ]
  const names = [HEADS.pacman, ...rows]
  const cellWidth = widest(cells.map((row) => ' '.repeat(widest(row))))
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
    `Pac-Man's ${showsWins ? 'win rate in percent' : 'mean score'} against each ghost bot`,
    ...Array.from({ length: blocks }, (_, block) => [...(block > 0 ? [''] : []), ...blockFrom(block * each)]).flat(),
  ]
}

function crossTableLines(plan: Plan, standings: Standings, width: number): string[] {
  const pairings = crossTableOf(plan, standings)
  const namesOf = (titles: readonly string[], side: readonly Standing[]): string[] => side.map(({ bot }) => titles[bot])
  const rows = namesOf(titlesOf(plan.bots), standings.pacman)
  const columns = namesOf(titlesOf(plan.ghostBots), standings.ghosts)
  const cellOf = (pairing: Pairing): string =>
    `${percent(pairing.tally.winRate)} (${pairing.tally.meanScore.toFixed(0)})${markOf(pairing)}`
  const full = inColumns([
    [...columns.map((name) => `${name} `), HEADS.pacman],
    ...pairings.map((row, place) => [...row.map(cellOf), rows[place]]),
  ])
  const marks = new Set(pairings.flat().map(markOf))
  const key = [
    `${MARKS.ghosts} the ghost bot failed in some games`,
    `${MARKS.pacman} the Pac-Man bot failed`,
    '# both failed',
  ]
  return [
    ...(widest(full) <= width
      ? ["Pac-Man's win rate and mean score against each ghost bot", ...full]
      : compactLines(pairings, rows, columns, width)),
    ...wrapped(
      key.filter(([mark]) => marks.has(mark)),
      width,
    ),
  ]
}

/** Both rankings, and the cross-table if each side has several bots. */
export function matchLines(plan: Plan, standings: Standings): string[] {
  const { pacman, ghosts } = standings
  const isBrief = pacman.length + ghosts.length > MOST_NOTED_BOTS
  const width = process.stdout.columns || COLUMNS_OF_A_FILE
  const sides = SIDES.map((side) => counted(standings[side].length, SIDE_WORDS[side].noun))
  const blocks = [
    [`${sides.join(' against ')} on ${whatWasPlayed(plan, pacman[0])}`],
    ...SIDES.map((side) => [
      ...rankingLines(plan, standings[side], HEADS[side], isBrief),
      ...[fairnessNoteOf(standings[side]) ?? []].flat(),
    ]),
    pacman.length > 1 && ghosts.length > 1 ? crossTableLines(plan, standings, width) : [],
    ...SIDES.map((side) => noteLines(plan, standings[side], isBrief)),
  ]
  return blocks.flatMap((lines, place) => (place > 0 && lines.length > 0 ? ['', ...lines] : lines))
}
