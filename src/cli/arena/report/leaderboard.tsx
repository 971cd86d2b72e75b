import { basename } from 'node:path'
import type { JSX } from 'preact'
import { counted, printable } from '../../../core/text.ts'
import { definitionOf } from '../../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../../games/definition.ts'
import { gamesEach, hasSeveralOpponents, isMatch, isSuite, type Plan, sidesOf } from '../../../host/arena/plan.ts'
import { spreadOf } from '../../../host/arena/statistics.ts'
import {
  duration,
  fairnessNoteOf,
  intervalOf,
  levelsIn,
  optionsIn,
  percent,
  pValue,
  SIDE_WORDS,
  seedsIn,
  signed,
  VERDICTS,
} from '../wording.ts'
import { CrossTable } from './cross-table.tsx'
import { Frame, Name, Section, shadeOf, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'
import type { Entrant } from './model.ts'
import { AxisLabels, axisOf, BoxPlot, IntervalPlot } from './plots.tsx'

const RANKING_NOTES = {
  alone:
    'All played the same seeds, and are ranked by win rate, then by mean score. The bar is the 95% interval: the win rates that fit these games. A game is failed if the bot crashed, ran out of time or gave no valid move. Choose a bot to see where it died, and to watch its games.',
  pacman:
    'Each played every ghost bot on the same seeds. They are ranked by win rate, then by mean score. The bar is the 95% interval: the win rates that fit these games. A game is failed if the bot crashed, ran out of time or gave no valid move. Choose a bot to watch its games.',
  ghosts:
    'The ghosts win when Pac-Man loses. They are ranked by win rate, then by the mean score that they conceded, the lower the better. A failed game is not won, and concedes as much as any ghost bot did to that opponent on that seed.',
}
const SIDE_TITLES = { pacman: 'Pac-Man bots', ghosts: 'Ghost bots' }

interface Props {
  readonly plan: Plan
  readonly entrants: readonly Entrant[]
}

export const hasPlayed = ({ spec }: Entrant): boolean => spec.kind !== 'broken'

export function titleOf({ venues }: Plan): string {
  return `${definitionOf(venues[0].setup.game).title} leaderboard`
}

/** As the game's menu has it. */
function labelled({ label, choices }: OptionSpec, value: OptionValue): string {
  return `${label} ${choices.find((choice) => choice.value === value)?.label}`.toLowerCase()
}

function Facts({ plan, field }: PageProps): JSX.Element {
  const { moveTimeout } = plan.settings
  const [{ played, published }] = field.pacman
  const games = played.length / (field.ghosts.length || 1)
  const sides = sidesOf(plan).map((side) => counted(field[side].length, SIDE_WORDS[side].noun))
  const facts = [
    ...(isMatch(plan)
      ? [sides.join(' against '), `${counted(games, 'game')} a pair`]
      : [`${counted(field.pacman.length, 'bot')}, ${counted(games, 'game')} each`]),
    seedsIn(plan, played),
    levelsIn(plan),
    ...optionsIn(plan, labelled),
    moveTimeout ? `${moveTimeout} ms a move` : undefined,
    games < gamesEach(plan) ? `stopped early: ${gamesEach(plan)} games were planned` : undefined,
  ]
  return <ul class="facts">{facts.map((fact) => fact && <li>{published(fact)}</li>)}</ul>
}

function Row({ entrant }: { readonly entrant: Entrant }): JSX.Element {
  const { rank, tally, moveTime, failures, spec, published } = entrant
  return (
    <tr>
      <td class={`rank ${tally.meanScore > 0 || tally.wins > 0 ? `rank-${rank}` : ''}`}>
        <span>{rank}</span>
      </td>
      <th scope="row">
        <Name entrant={entrant} root="" /> <small>{spec.kind === 'built-in' ? 'built in' : spec.language}</small>
      </th>
      {spec.kind === 'broken' ? (
        <td class="broken" colSpan={5}>
          {published(spec.reason)}
        </td>
      ) : (
        <>
          <td class="rate">
            <b>{percent(tally.winRate)}</b> <small>{intervalOf(tally)}</small>
          </td>
          <td class="plot">
            <IntervalPlot tally={tally} />
          </td>
          <td class="score">{whole(tally.meanScore)}</td>
          <td class={`failed ${failures > 0 ? 'some' : 'none'}`}>{failures}</td>
          <td class="time">{moveTime ? duration(moveTime.meanMs) : ''}</td>
        </>
      )}
    </tr>
  )
}

function Ranking({ plan, entrants }: Props): JSX.Element {
  const [{ side }] = entrants
  return (
    <section id={side}>
      {isMatch(plan) && <h2>{SIDE_TITLES[side]}</h2>}
      <table class={`ranking ${side}`}>
        <thead>
          <tr>
            {['Rank', 'Bot', 'Win rate', '95% interval', SIDE_WORDS[side].score, 'Failed', 'A move'].map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map((entrant) => (
            <Row entrant={entrant} />
          ))}
        </tbody>
      </table>
      <p class="note">
        {RANKING_NOTES[isMatch(plan) ? side : 'alone']} <b>{fairnessNoteOf(entrants)}</b>
      </p>
    </section>
  )
}

/** In a match, a section says which side it is about. */
function headingOf(title: string, { plan, entrants }: Props): string {
  return isMatch(plan) ? `${SIDE_TITLES[entrants[0].side]}: ${title.toLowerCase()}` : title
}

function Levels({ plan, entrants }: Props): JSX.Element {
  return (
    <Section
      title={headingOf('Level by level', { plan, entrants })}
      note="The win rate on each level, and under it the mean score."
    >
      <div
        class="scroller"
        tabIndex={0}
        role="region"
        aria-label={headingOf('Results on each level', { plan, entrants })}
      >
        <table class="levels">
          <thead>
            <tr>
              {['Bot', ...plan.venues.map(({ name = '' }) => entrants[0].published(name))].map((head) => (
                <th scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map((entrant) => (
              <tr>
                <th scope="row">
                  <Name entrant={entrant} root="" />
                </th>
                {entrant.tallies.map(({ games, winRate, meanScore }) => (
                  <td class={shadeOf(winRate)}>
                    {games > 0 && (
                      <>
                        <b>{percent(winRate)}</b> <small>{whole(meanScore)}</small>
                      </>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  )
}

function Scores({ plan, entrants }: Props): JSX.Element {
  const spreads = entrants.map(({ results }) => spreadOf(results.map(({ score }) => score)))
  const axis = axisOf(Math.min(0, ...spreads.map(({ least }) => least)), Math.max(...spreads.map(({ most }) => most)))
  const note =
    "The line runs from a bot's lowest score to its highest. The box holds the middle half of its games, and the mark is the median."
  return (
    <Section
      title={headingOf(entrants[0].side === 'pacman' ? 'Scores' : 'Scores conceded', { plan, entrants })}
      note={note}
    >
      <div class="scores card">
        <AxisLabels axis={axis} />
        {entrants.map((entrant) => (
          <>
            <Name entrant={entrant} root="" />
            <BoxPlot results={entrant.results} axis={axis} />
          </>
        ))}
        {entrants.length > 10 && <AxisLabels axis={axis} />}
      </div>
    </Section>
  )
}

export const PAIRED_NOTE =
  'Two bots are compared seed by seed, which tells far more than their intervals do. p is how often equal bots would differ this much by luck, and under 0.05 counts as a real difference.'

export function Verdict(props: { plan: Plan; first: Entrant; second: Entrant; root: string }): JSX.Element | null {
  const { plan, first, second, root } = props
  if (!first.againstNext) return null
  const { verdict, onlyWins, winsP, scoreLead, scoreP } = first.againstNext
  const counts = hasSeveralOpponents(plan, first.side) ? 'Seeds on which each won more' : 'Won by only one'
  const isClear = verdict !== 'same' && verdict !== 'too close'
  return (
    <div class={`verdict ${isClear ? 'clear' : ''}`}>
      <p>
        <Name entrant={first} root={root} /> <em>{VERDICTS[verdict]}</em> <Name entrant={second} root={root} />
      </p>
      {verdict !== 'same' && (
        <small>
          {onlyWins.some(Boolean) && (
            <span>
              {counts}: {onlyWins.join(' to ')} ({pValue(winsP)}).
            </span>
          )}{' '}
          <span>
            {SIDE_WORDS[first.side].score} {signed(scoreLead)} ({pValue(scoreP)}).
          </span>
        </small>
      )}
    </div>
  )
}

function Details({ plan, entrants }: Props): JSX.Element {
  const playing = entrants.filter(hasPlayed)
  const pairs = entrants
    .slice(1)
    .map((second, place) => [entrants[place], second])
    .filter((pair) => pair.every(hasPlayed))
  return (
    <>
      {isSuite(plan) && playing.length > 0 && <Levels plan={plan} entrants={playing} />}
      {playing.length > 0 && <Scores plan={plan} entrants={playing} />}
      {pairs.length > 0 && (
        <Section title={headingOf('Is it really better?', { plan, entrants })} note={PAIRED_NOTE}>
          <div class="verdicts card">
            {pairs.map(([first, second]) => (
              <Verdict plan={plan} first={first} second={second} root="" />
            ))}
          </div>
        </Section>
      )}
    </>
  )
}

export function Leaderboard(props: PageProps): JSX.Element {
  const { plan, skipped, field } = props
  return (
    <Frame title={titleOf(plan)} root="">
      <h1>{titleOf(plan)}</h1>
      <Facts {...props} />
      {isMatch(plan) && (
        <nav class="facts">
          {sidesOf(plan).map((side) => (
            <a href={`#${side}`}>{SIDE_TITLES[side]}</a>
          ))}
          <a href="#pairs">Cross-table</a>
        </nav>
      )}
      {sidesOf(plan).map((side) => (
        <Ranking plan={plan} entrants={field[side]} />
      ))}
      {isMatch(plan) && <CrossTable {...props} />}
      {sidesOf(plan).map((side) => (
        <Details plan={plan} entrants={field[side]} />
      ))}
      {skipped.length > 0 && (
        <Section title="Not entered" note="These files are in no language that runs without a manifest.">
          <ul class="facts">
            {skipped.map((file) => (
              <li>{printable(basename(file))}</li>
            ))}
          </ul>
        </Section>
      )}
    </Frame>
  )
}
