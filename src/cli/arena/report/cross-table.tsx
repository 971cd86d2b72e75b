import type { JSX } from 'preact'
import { crossTableOf, differsInWins, type Pairing } from '../../../host/arena/cross-table.ts'
import type { Played } from '../../../host/arena/shift.ts'
import { worstFirst } from '../../../host/arena/standings.ts'
import { percent, SIDE_WORDS } from '../wording.ts'
import { Name, shadeOf, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'

/** With more ghost bots than this, a cell has room for one short figure. */
const MOST_WIDE_COLUMNS = 8

/** Neither its best nor its worst. */
function typicalGameOf({ played }: Pairing): Played {
  return worstFirst('pacman', played)[played.length >> 1]
}

function shortScore(score: number): string {
  return Math.abs(score) < 1000 ? whole(score) : `${(score / 1000).toFixed(Math.abs(score) < 9950 ? 1 : 0)}k`
}

export function CrossTable({ plan, field, games }: PageProps): JSX.Element {
  const pairings = crossTableOf(plan, field)
  const showsWins = differsInWins(pairings)
  const isDense = field.ghosts.length > MOST_WIDE_COLUMNS
  const scores = pairings.flat().map(({ tally }) => tally.meanScore)
  const [least, most] = [Math.min(...scores), Math.max(...scores)]
  const cellOf = (pairing: Pairing, names: string): JSX.Element => {
    const { tally, failed } = pairing
    const { winRate, meanScore } = tally
    const share = showsWins ? winRate : (meanScore - least) / (most - least || 1)
    const failures = failed.map((side) => `. The ${SIDE_WORDS[side].noun} failed in some games`).join('')
    const label = `${names}: won ${tally.wins} of ${tally.games}, mean score ${whole(meanScore)}${failures}`
    const short = showsWins ? (100 * winRate).toFixed(0) : shortScore(meanScore)
    return (
      <td class={[shadeOf(share), ...failed.map((side) => `${side}-failed`)].join(' ')}>
        <a href={games.linkTo(typicalGameOf(pairing))} title={label}>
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
        {pairings.flat().some(({ failed }) => failed.length > 0) &&
          'A red corner on the left means that the Pac-Man bot failed in some games, and one on the right that the ghost bot did.'}
      </p>
      <div class="scroller" tabIndex={0} role="region" aria-label="Results of each pair">
        <table class={`levels pairs ${isDense ? 'dense' : ''}`}>
          <thead>
            <tr>
              <th scope="col">Pac-Man bot</th>
              {field.ghosts.map((entrant) => (
                <th scope="col">
                  <Name entrant={entrant} root="" />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {field.pacman.map((entrant, row) => (
              <tr>
                <th scope="row">
                  <Name entrant={entrant} root="" />
                </th>
                {pairings[row].map((pairing, column) =>
                  cellOf(pairing, `${entrant.name} against ${field.ghosts[column].name}`),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  )
}
