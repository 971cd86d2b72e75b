import type { JSX } from 'preact'
import { worstFirst } from '../../../host/arena/records.ts'
import type { Meeting } from '../../../host/arena/summary.ts'
import { differsInWins } from '../../../host/arena/summary.ts'
import { percent, wordsFor } from '../wording.ts'
import { Name, shadeOf, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'

/** With more ghost bots than this, a cell has room for one short figure. */
const MOST_WIDE_COLUMNS = 8

function shortScore(score: number): string {
  return Math.abs(score) < 1000 ? whole(score) : `${(score / 1000).toFixed(Math.abs(score) < 9950 ? 1 : 0)}k`
}

export function CrossTable({ summary, games }: PageProps): JSX.Element {
  const {
    meetings,
    rankings: [rows, columns],
  } = summary
  const showsWins = differsInWins(summary)
  const isDense = columns.length > MOST_WIDE_COLUMNS
  const scores = meetings.flat().map(([{ tally }]) => tally.meanScore)
  const [least, most] = [Math.min(...scores), Math.max(...scores)]
  const cellOf = (meeting: Meeting): JSX.Element => {
    const [{ tally, played }] = meeting
    const names = meeting.map(({ standing }) => standing.bot.name).join(' against ')
    const failed = meeting.flatMap(({ standing, failures }) => (failures > 0 ? standing : []))
    const typical = worstFirst(played)[played.length >> 1]
    const { winRate, meanScore } = tally
    const share = showsWins ? winRate : (meanScore - least) / (most - least || 1)
    const failures = failed.map((standing) => `. The ${wordsFor(standing).noun} failed in some games`).join('')
    const label = `${names}: won ${tally.wins} of ${tally.games}, mean score ${whole(meanScore)}${failures}`
    const short = showsWins ? (100 * winRate).toFixed(0) : shortScore(meanScore)
    return (
      <td class={[shadeOf(share), ...failed.map(({ team }) => `${team.role}-failed`)].join(' ')}>
        <a href={games.linkTo(typical)} title={label}>
          {isDense ? (
            short
          ) : (
            <>
              <b>{percent(winRate)}</b> <small>{whole(meanScore)}</small>
            </>
          )}
        </a>
      </td>
    )
  }
  const figure = isDense ? (showsWins ? 'win rate in percent' : 'mean score') : 'win rate, and under it his mean score,'
  return (
    <section id="pairs" class={isDense ? 'wide' : ''}>
      <h2>Cross-table</h2>
      <p class="note">
        Pac-Man's {figure} against each ghost bot. The brighter a cell, the better he did. Choose one to watch a typical
        game.{' '}
        {[...rows, ...columns].some(({ failures }) => failures > 0) &&
          'A red corner on the left means that the Pac-Man bot failed in some games, and one on the right that the ghost bot did.'}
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
