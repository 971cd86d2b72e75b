import type { JSX } from 'preact'
import { worstFirst } from '../../../host/arena/records.ts'
import type { Meeting } from '../../../host/arena/summary.ts'
import { columnsOf, differsInWins } from '../../../host/arena/summary.ts'
import { crossFigureOf, percent, wordsFor } from '../wording.ts'
import { Name, shadeOf, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'

/** With more opponents than this, a cell has room for one short figure. */
const MOST_WIDE_COLUMNS = 8
const CORNERS = ['row-failed', 'column-failed']

function shortScore(score: number): string {
  return Math.abs(score) < 1000 ? whole(score) : `${(score / 1000).toFixed(Math.abs(score) < 9950 ? 1 : 0)}k`
}

export function CrossTable({ summary, games }: PageProps): JSX.Element {
  const { meetings } = summary
  const [rows, columns] = [summary.rankings[0], columnsOf(summary) ?? []]
  const showsWins = differsInWins(summary)
  const isDense = columns.length > MOST_WIDE_COLUMNS
  const scores = meetings.flat().map(([{ tally }]) => tally.meanScore)
  const [least, most] = [Math.min(...scores), Math.max(...scores)]
  const cellOf = (meeting: Meeting): JSX.Element => {
    const [{ tally, played }] = meeting
    if (played.length === 0) return <td />
    const names = meeting.map(({ standing }) => standing.bot.name).join(' against ')
    const failed = meeting.flatMap(({ standing, failures }) => (failures > 0 ? standing : []))
    const typical = worstFirst(played)[played.length >> 1]
    const { share: rate, meanScore } = tally
    const share = showsWins ? rate : (meanScore - least) / (most - least || 1)
    const failures = failed.map((standing) => `. ${standing.bot.name} failed in some games`).join('')
    const label = `${names}: won ${tally.wins}${tally.draws > 0 ? ` and drew ${tally.draws}` : ''} of ${tally.games}, mean score ${whole(meanScore)}${failures}`
    const short = showsWins ? (100 * rate).toFixed(0) : shortScore(meanScore)
    return (
      <td class={[shadeOf(share), ...CORNERS.filter((_, place) => meeting[place].failures > 0)].join(' ')}>
        <a href={games.linkTo(typical)} title={label}>
          {isDense ? (
            short
          ) : (
            <>
              <b>{percent(rate)}</b> <small>{whole(meanScore)}</small>
            </>
          )}
        </a>
      </td>
    )
  }
  const figure = crossFigureOf(summary, isDense ? (showsWins ? 'rate' : 'score') : 'both')
  return (
    <section id="pairs" class={isDense ? 'wide' : ''}>
      <h2>Cross-table</h2>
      <p class="note">
        {figure}. The brighter a cell, the better its row did. Choose one to watch a typical game.{' '}
        {[...rows, ...columns].some(({ failures }) => failures > 0) &&
          "A red corner on the left means that the row's bot failed in some games, and one on the right that the column's did."}
      </p>
      <div class="scroller" tabIndex={0} role="region" aria-label="Results of each pair">
        <table class={`levels pairs ${isDense ? 'dense' : ''}`}>
          <thead>
            <tr>
              <th scope="col">{wordsFor(rows[0]).head}</th>
              {columns.map((entrant) => (
                <th scope="col">
                  <Name summary={summary} entrant={entrant} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((entrant, row) => (
              <tr>
                <th scope="row">
                  <Name summary={summary} entrant={entrant} />
                </th>
                {meetings[row].map(cellOf)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  )
}
