import type { JSX } from 'preact'
import { capitalised, counted, printable } from '../../../core/text.ts'
import { definitionOf } from '../../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../../games/definition.ts'
import { labelOf } from '../../../games/definition.ts'
import type { ArenaPlan, Entrant } from '../../../host/arena/plan.ts'
import { isSuite } from '../../../host/arena/plan.ts'
import { spreadOf } from '../../../host/arena/statistics.ts'
import { columnsOf, isMatch, type Standing } from '../../../host/arena/summary.ts'
import {
  describeEntrants,
  describeOutcomes,
  duration,
  fairnessNoteOf,
  intervalOf,
  LONE_RANKING,
  levelsIn,
  onlyWinsWordsOf,
  optionsIn,
  percent,
  pValue,
  seedsIn,
  signed,
  VERDICTS,
  wordsFor,
} from '../wording.ts'
import { CrossTable } from './cross-table.tsx'
import { Frame, Name, Section, shadeOf, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'
import { AxisLabels, axisOf, BoxPlot, IntervalPlot } from './plots.tsx'
import type { Publication } from './publishing.ts'

interface Props {
  readonly summary: Publication
  readonly standings: readonly Standing[]
}

export const hasPlayed = ({ bot }: Entrant): boolean => bot.kind !== 'broken'
export const kindOf = ({ bot }: Entrant): string | undefined => (bot.kind === 'built-in' ? 'built in' : bot.language)
const idOf = ([{ team, isOpponent }]: readonly Standing[]): string => (isOpponent ? 'opponents' : team.role)
const teamTitleOf = ([standing]: readonly Standing[]): string => `${wordsFor(standing).head}s`

export function titleOf({ venues }: ArenaPlan): string {
  return `${definitionOf(venues[0].setup.game).title} leaderboard`
}

/** As the game's menu has it. */
function labelled(option: OptionSpec, value: OptionValue): string {
  return `${option.label} ${labelOf(option, value)}`.toLowerCase()
}

function Facts({ summary }: PageProps): JSX.Element {
  const { plan, fixtures } = summary
  const { moveTimeout } = plan.settings
  const [entrants, games] = [describeEntrants(summary), counted(fixtures.length, 'game')]
  const planned = plan.seeds * plan.venues.length
  const facts = [
    ...(columnsOf(summary)
      ? [entrants, `${games} a pair${plan.sides ? ' and side' : ''}`]
      : [`${entrants}, ${games} each`]),
    seedsIn(summary),
    levelsIn(plan),
    ...optionsIn(plan, labelled),
    moveTimeout ? `${moveTimeout} ms a move` : undefined,
    fixtures.length < planned ? `stopped early: ${planned} games were planned` : undefined,
  ]
  return <ul class="facts">{facts.map((fact) => fact && <li>{fact}</li>)}</ul>
}

function Row({ summary, standing }: { readonly summary: Publication; readonly standing: Standing }): JSX.Element {
  const { rank, tally, moveTime, failures, bot } = standing
  return (
    <tr>
      <td class={`rank ${tally.meanScore > 0 || tally.wins > 0 ? `rank-${rank}` : ''}`}>
        <span>{rank}</span>
      </td>
      <th scope="row">
        <Name summary={summary} entrant={standing} /> <small>{kindOf(standing)}</small>
      </th>
      {bot.kind === 'broken' ? (
        <td class="broken" colSpan={5}>
          {bot.reason}
        </td>
      ) : (
        <>
          <td class="rate">
            <b>{percent(tally.share)}</b> <small>{intervalOf(tally)}</small>
            {summary.plan.sides && <small>{` ${describeOutcomes(standing.ranked)}`}</small>}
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

function Ranking({ summary, standings }: Props): JSX.Element {
  const { role } = standings[0].team
  const words = wordsFor(standings[0])
  return (
    <section id={idOf(standings)}>
      {isMatch(summary) && <h2>{teamTitleOf(standings)}</h2>}
      <table class={`ranking ${role}`}>
        <thead>
          <tr>
            {['Rank', 'Bot', words.rate, '95% interval', words.score, 'Failed', 'A move'].map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <Row summary={summary} standing={standing} />
          ))}
        </tbody>
      </table>
      <p class="note">
        {columnsOf(summary) ? words.ranking : LONE_RANKING} <b>{fairnessNoteOf(standings)}</b>
      </p>
    </section>
  )
}

/** In a match, a section says which team it is about. */
function headingOf(title: string, { summary, standings }: Props): string {
  return isMatch(summary) ? `${teamTitleOf(standings)}: ${title.toLowerCase()}` : title
}

function Levels(props: Props): JSX.Element {
  const { summary, standings } = props
  return (
    <Section
      title={headingOf('Level by level', props)}
      note={`The ${wordsFor(standings[0]).rate.toLowerCase()} on each level, and under it the mean score.`}
    >
      <div class="scroller" tabIndex={0} role="region" aria-label={headingOf('Results on each level', props)}>
        <table class="levels">
          <thead>
            <tr>
              {['Bot', ...summary.plan.venues.map(({ name }) => name)].map((head) => (
                <th scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => (
              <tr>
                <th scope="row">
                  <Name summary={summary} entrant={standing} />
                </th>
                {standing.tallies.map(({ games, share, meanScore }) => (
                  <td class={shadeOf(share)}>
                    {games > 0 && (
                      <>
                        <b>{percent(share)}</b> <small>{whole(meanScore)}</small>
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

function Scores({ summary, standings }: Props): JSX.Element {
  const spreads = standings.map(({ ranked }) => spreadOf(ranked.map(({ result }) => result.score)))
  const axis = axisOf(Math.min(0, ...spreads.map(({ least }) => least)), Math.max(...spreads.map(({ most }) => most)))
  const note =
    "The line runs from a bot's lowest score to its highest. The box holds the middle half of its games, and the mark is the median."
  return (
    <Section title={headingOf(wordsFor(standings[0]).scores, { summary, standings })} note={note}>
      <div class="scores card">
        <AxisLabels axis={axis} />
        {standings.map((standing) => (
          <>
            <Name summary={summary} entrant={standing} />
            <BoxPlot played={standing.ranked} axis={axis} />
          </>
        ))}
        {standings.length > 10 && <AxisLabels axis={axis} />}
      </div>
    </Section>
  )
}

export const PAIRED_NOTE =
  'Two bots are compared seed by seed, which tells far more than their intervals do. p is how often equal bots would differ this much by luck, and under 0.05 counts as a real difference.'

export function Verdict(props: { summary: Publication; first: Standing; root?: string }): JSX.Element | null {
  const { summary, first, root } = props
  if (!first.againstNext) return null
  const { next, verdict, onlyWins, winsP, scoreLead, scoreP } = first.againstNext
  const counts = capitalised(onlyWinsWordsOf(summary.plan, first))
  const isClear = verdict !== 'same' && verdict !== 'too close'
  return (
    <div class={`verdict ${isClear ? 'clear' : ''}`}>
      <p>
        <Name summary={summary} entrant={first} root={root} /> <em>{VERDICTS[verdict]}</em>{' '}
        <Name summary={summary} entrant={next} root={root} />
      </p>
      {verdict !== 'same' && (
        <small>
          {onlyWins.some(Boolean) && (
            <span>
              {counts}: {onlyWins.join(' to ')} ({pValue(winsP)}).
            </span>
          )}{' '}
          <span>
            {wordsFor(first).score} {signed(scoreLead)} ({pValue(scoreP)}).
          </span>
        </small>
      )}
    </div>
  )
}

function Details({ summary, standings }: Props): JSX.Element {
  const playing = standings.filter(hasPlayed)
  const compared = playing.slice(0, -1)
  return (
    <>
      {isSuite(summary.plan) && playing.length > 0 && <Levels summary={summary} standings={playing} />}
      {playing.length > 0 && <Scores summary={summary} standings={playing} />}
      {compared.length > 0 && (
        <Section title={headingOf('Is it really better?', { summary, standings })} note={PAIRED_NOTE}>
          <div class="verdicts card">
            {compared.map((first) => (
              <Verdict summary={summary} first={first} />
            ))}
          </div>
        </Section>
      )}
    </>
  )
}

export function Leaderboard(props: PageProps): JSX.Element {
  const { summary } = props
  const { plan, rankings, skipped } = summary
  return (
    <Frame title={titleOf(plan)} root="">
      <h1>{titleOf(plan)}</h1>
      <Facts {...props} />
      {isMatch(summary) && (
        <nav class="facts">
          {rankings.map((standings) => (
            <a href={`#${idOf(standings)}`}>{teamTitleOf(standings)}</a>
          ))}
          <a href="#pairs">Cross-table</a>
        </nav>
      )}
      {rankings.map((standings) => (
        <Ranking summary={summary} standings={standings} />
      ))}
      {columnsOf(summary) && <CrossTable {...props} />}
      {rankings.map((standings) => (
        <Details summary={summary} standings={standings} />
      ))}
      {skipped.length > 0 && (
        <Section title="Not entered" note="These files are in no language that runs without a manifest.">
          <ul class="facts">
            {skipped.map((file) => (
              <li>{printable(file)}</li>
            ))}
          </ul>
        </Section>
      )}
    </Frame>
  )
}
