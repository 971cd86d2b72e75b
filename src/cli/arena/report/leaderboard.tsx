import { basename } from 'node:path'
import type { JSX } from 'preact'
import { isBotFailure } from '../../../bots/bot.ts'
import { counted, printable } from '../../../core/text.ts'
import { definitionOf } from '../../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../../games/definition.ts'
import { gamesEach, isSuite, type Plan } from '../../../host/arena/plan.ts'
import { spreadOf } from '../../../host/arena/statistics.ts'
import { duration, intervalOf, levelsIn, optionsIn, percent, pValue, seedsIn, signed, VERDICTS } from '../wording.ts'
import { Frame, Name, Section, whole } from './frame.tsx'
import type { Entrant, Findings } from './model.ts'
import { AxisLabels, axisOf, BoxPlot, IntervalPlot } from './plots.tsx'

const HEAT_STEPS = 5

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

function Facts({ plan, entrants: [{ tally, published }, ...others] }: Props): JSX.Element {
  const { moveTimeout } = plan.settings
  const facts = [
    `${counted(others.length + 1, 'bot')}, ${counted(tally.games, 'game')} each`,
    seedsIn(plan, tally.games),
    levelsIn(plan),
    ...optionsIn(plan, labelled),
    moveTimeout ? `${moveTimeout} ms a move` : undefined,
    tally.games < gamesEach(plan) ? `stopped early: ${gamesEach(plan)} games were planned` : undefined,
  ]
  return <ul class="facts">{facts.map((fact) => fact && <li>{published(fact)}</li>)}</ul>
}

function Row({ entrant }: { readonly entrant: Entrant }): JSX.Element {
  const { rank, tally, moveTime, results, spec, published } = entrant
  const failures = results.filter(isBotFailure).length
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

function Ranking({ entrants }: Props): JSX.Element {
  return (
    <section>
      <table class="ranking">
        <thead>
          <tr>
            {['Rank', 'Bot', 'Win rate', '95% interval', 'Mean score', 'Failed', 'A move'].map((head) => (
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
        All played the same seeds, and are ranked by win rate, then by mean score. The bar is the 95% interval: the win
        rates that fit these games. A game is failed if the bot crashed, ran out of time or gave no valid move. Choose a
        bot to see where it died, and to watch its games.
      </p>
    </section>
  )
}

function Levels({ plan, entrants }: Props): JSX.Element {
  return (
    <Section title="Level by level" note="The win rate on each level, and under it the mean score.">
      <div class="scroller" tabIndex={0} role="region" aria-label="Results on each level">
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
                {entrant.tallies.map(({ winRate, meanScore }) => (
                  <td class={`heat-${Math.round(winRate * (HEAT_STEPS - 1))}`}>
                    <b>{percent(winRate)}</b> <small>{whole(meanScore)}</small>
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

function Scores({ entrants }: Props): JSX.Element {
  const spreads = entrants.map(({ results }) => spreadOf(results.map(({ score }) => score)))
  const axis = axisOf(Math.min(0, ...spreads.map(({ least }) => least)), Math.max(...spreads.map(({ most }) => most)))
  const note =
    "The line runs from a bot's lowest score to its highest. The box holds the middle half of its games, and the mark is the median."
  return (
    <Section title="Scores" note={note}>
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

export function Verdict(props: { first: Entrant; second: Entrant; root: string }): JSX.Element | null {
  const { first, second, root } = props
  if (!first.againstNext) return null
  const { verdict, onlyWins, winsP, scoreLead, scoreP } = first.againstNext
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
              Won by only one: {onlyWins.join(' to ')} ({pValue(winsP)}).
            </span>
          )}{' '}
          <span>
            Mean score {signed(scoreLead)} ({pValue(scoreP)}).
          </span>
        </small>
      )}
    </div>
  )
}

export function Leaderboard({ plan, skipped, entrants }: Findings & Props): JSX.Element {
  const playing = entrants.filter(hasPlayed)
  const pairs = entrants
    .slice(1)
    .map((second, place) => [entrants[place], second])
    .filter((pair) => pair.every(hasPlayed))
  return (
    <Frame title={titleOf(plan)} root="">
      <h1>{titleOf(plan)}</h1>
      <Facts plan={plan} entrants={entrants} />
      <Ranking plan={plan} entrants={entrants} />
      {isSuite(plan) && playing.length > 0 && <Levels plan={plan} entrants={playing} />}
      {playing.length > 0 && <Scores plan={plan} entrants={playing} />}
      {pairs.length > 0 && (
        <Section title="Is it really better?" note={PAIRED_NOTE}>
          <div class="verdicts card">
            {pairs.map(([first, second]) => (
              <Verdict first={first} second={second} root="" />
            ))}
          </div>
        </Section>
      )}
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
