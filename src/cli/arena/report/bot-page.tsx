import type { ComponentChildren, JSX } from 'preact'
import { counted } from '../../../core/text.ts'
import { countLevels } from '../../../games/setup.ts'
import type { ArenaPlan } from '../../../host/arena/plan.ts'
import { areRivals, isSuite } from '../../../host/arena/plan.ts'
import { type Appearance, hasFailed, troublesOf, worstFirst } from '../../../host/arena/records.ts'
import { spreadOf, type Tally } from '../../../host/arena/statistics.ts'
import { isMatch, type Standing } from '../../../host/arena/summary.ts'
import {
  astrayNoteOf,
  describeOutcomes,
  duration,
  gameNameOf,
  intervalOf,
  percent,
  spansLevels,
  wordsFor,
} from '../wording.ts'
import { type DeadlyMaze, DeathMap, deadlyMazesOf } from './death-map.tsx'
import { Frame, Name, Section, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'
import { hasPlayed, kindOf, PAIRED_NOTE, titleOf, Verdict } from './leaderboard.tsx'
import { Losses } from './losses.tsx'
import { Histogram, IntervalPlot } from './plots.tsx'

const ROOT = '../'
const GAMES_SHOWN = 3
const SEEDS_COMPARED = 2
const MAZES_SHOWN = 6
const TROUBLES_SHOWN = 5
const OUTPUTS_SHOWN = 4

interface Props extends PageProps {
  readonly standing: Standing
}

function Watch(props: Props & { played: Appearance; class?: string; children?: ComponentChildren }): JSX.Element {
  const { played, games } = props
  return (
    <a class={props.class ?? 'watch'} href={ROOT + games.linkTo(played)}>
      {props.children ?? `seed ${gameNameOf(played, true)}`}
    </a>
  )
}

const rivalsOf = ({ summary, standing }: Props): readonly Standing[] =>
  summary.rankings.flat().filter((other) => areRivals(other, standing))

function Figures(props: Props): JSX.Element {
  const { standing } = props
  const { rank, tally, moveTime, ranked } = standing
  const { least, most } = spreadOf(ranked.map(({ result }) => result.score))
  const figures = [
    ['Rank', `${rank} of ${rivalsOf(props).length}`, describeOutcomes(ranked)],
    [wordsFor(standing).rate, percent(tally.share), `95% interval ${intervalOf(tally)}`],
    [wordsFor(standing).score, whole(tally.meanScore), `from ${whole(least)} to ${whole(most)}`],
    ...(moveTime ? [['A move', duration(moveTime.meanMs), `the slowest took ${duration(moveTime.mostMs)}`]] : []),
  ]
  return (
    <dl class="figures">
      {figures.map(([label, figure, detail]) => (
        <div class="card">
          <dt>{label}</dt>
          <dd>
            <b>{figure}</b> <small>{detail}</small>
          </dd>
        </div>
      ))}
    </dl>
  )
}

function TallyCells({ tally }: { readonly tally: Tally }): JSX.Element {
  return (
    <>
      <b>{percent(tally.share)}</b>
      <IntervalPlot tally={tally} />
      <span>{whole(tally.meanScore)}</span>
    </>
  )
}

function Levels({ summary, standing }: Props): JSX.Element {
  return (
    <Section
      title="Level by level"
      note={`The ${wordsFor(standing).rate.toLowerCase()} with the 95% interval, and the mean score.`}
    >
      <div class="own-levels card">
        {standing.tallies.map(
          (tally, venue) =>
            tally.games > 0 && (
              <>
                <span>{summary.plan.venues[venue].name}</span>
                <TallyCells tally={tally} />
              </>
            ),
        )}
      </div>
    </Section>
  )
}

function Opponents({ summary, standing }: Props): JSX.Element | null {
  const place = summary.rankings.findIndex((standings) => standings.includes(standing))
  const meetings = summary.meetings
    .flat()
    .filter((meeting) => meeting[place].standing === standing && meeting[place].tally.games > 0)
  if (meetings.length < 2) return null
  const note = `Its ${wordsFor(standing).rate.toLowerCase()} with the 95% interval, and ${wordsFor(standing).whoseScore} mean score, in all games as they were played.`
  return (
    <Section title={`Against each ${wordsFor(meetings[0][1 - place].standing).noun}`} note={note}>
      <div class="own-levels card">
        {meetings.map((meeting) => (
          <>
            <Name summary={summary} entrant={meeting[1 - place].standing} root={ROOT} />
            <TallyCells tally={meeting[place].tally} />
          </>
        ))}
      </div>
    </Section>
  )
}

function Games(props: Props): JSX.Element {
  const { standing, summary } = props
  const ordered = worstFirst(standing.ranked)
  const worst = ordered.slice(0, Math.min(GAMES_SHOWN, ordered.length >> 1))
  const best = ordered.slice(worst.length).slice(-GAMES_SHOWN).reverse()
  const hasLevels = spansLevels(summary.plan)
  const list = (title: string, games: readonly Appearance[]): JSX.Element | false =>
    games.length > 0 && (
      <Section title={title}>
        {games.map((played) => {
          const { level, ticks } = played.game.result
          const { outcome, score } = played.result
          return (
            <Watch {...props} played={played} class="game card">
              <b>
                {whole(score)} {wordsFor(standing).points}
              </b>
              <small>
                <span class={outcome}>{outcome}</span> {hasLevels && `on level ${level} `}after {counted(ticks, 'tick')}
                , seed {gameNameOf(played, true)}
              </small>
            </Watch>
          )
        })}
      </Section>
    )
  return (
    <div class="columns">
      {list('Watch its best', best)}
      {list('Watch its worst', worst)}
    </div>
  )
}

function mazeNameOf(plan: ArenaPlan, { levels, spots }: DeadlyMaze): string | undefined {
  const venues = new Set(spots.flatMap(({ games }) => games.map(({ game }) => game.fixture.venue)))
  if (isSuite(plan)) return plan.venues.flatMap((venue) => (venues.has(venue) ? venue.name : [])).join(', ')
  if (countLevels(plan.venues[0].setup) === 1) return plan.venues[0].name
  return levels.length === 1 ? `level ${levels[0]}` : `levels ${levels[0]} to ${levels.at(-1)}`
}

/** What happens once the rules play on for a bot is not its own. */
function mazesOf({ team, played }: Standing): DeadlyMaze[] {
  return deadlyMazesOf(played.filter((own) => !(team.playsByItself && hasFailed(own))))
}

function Deaths(props: Props): JSX.Element {
  const { summary, standing, walls } = props
  const mazes = mazesOf(standing)
  const others = mazes.slice(MAZES_SHOWN)
  const elsewhere = others.reduce((sum, { deaths }) => sum + deaths, 0)
  const { deaths: title, noDeaths: nowhere } = wordsFor(standing)
  return (
    <Section title={title} note={mazes.length === 0 ? nowhere : undefined}>
      <div class="boards">
        {mazes.slice(0, MAZES_SHOWN).map((maze) => {
          const [{ x, y, games }] = maze.spots
          return (
            <figure class="card">
              <DeathMap rows={walls.get(maze.walls) ?? []} maze={maze} />
              <figcaption>
                {counted(maze.deaths, 'death')} on {mazeNameOf(summary.plan, maze) ?? 'this maze'}.{' '}
                {games.length > 1 ? `The most, ${games.length}, at (${x}, ${y}):` : 'Watch one:'}{' '}
                <Watch {...props} played={games[0]} />
              </figcaption>
            </figure>
          )
        })}
      </div>
      {others.length > 0 && (
        <p class="note">
          And {counted(elsewhere, 'death')} in {counted(others.length, 'other maze')}.
        </p>
      )}
    </Section>
  )
}

function Neighbours(props: Props): JSX.Element | null {
  const { summary, standing } = props
  const duels = rivalsOf(props).flatMap((first) => {
    if (!first.againstNext) return []
    const { next, toWatch } = first.againstNext
    const isShown = (first === standing || next.bot === standing.bot) && hasPlayed(first) && hasPlayed(next)
    return isShown ? { first, next, toWatch } : []
  })
  if (duels.length === 0) return null
  return (
    <Section title="Against its neighbours" note={PAIRED_NOTE}>
      <div class="columns">
        {duels.map(({ first, next, toWatch }) => (
          <div class="card duel">
            <Verdict summary={summary} first={first} root={ROOT} />
            {toWatch
              .flatMap((games) => games.slice(0, SEEDS_COMPARED))
              .map((index) => (
                <p>
                  <small>Seed {gameNameOf(first.ranked[index], true)}</small>
                  {[first.ranked[index], next.ranked[index]].map((played) => (
                    <Watch {...props} played={played}>
                      <bdi>{played.entrant.bot.name}</bdi> {played.result.outcome}, {whole(played.result.score)}
                    </Watch>
                  ))}
                </p>
              ))}
          </div>
        ))}
      </div>
    </Section>
  )
}

function Errors(props: Props): JSX.Element | null {
  const troubles = troublesOf(props.standing.played)
  const rest = troubles.length - TROUBLES_SHOWN
  if (troubles.length === 0) return null
  return (
    <Section
      title="Errors and unfinished games"
      note={rest > 0 ? `The CSV has ${counted(rest, 'more reason')}.` : undefined}
    >
      {troubles.slice(0, TROUBLES_SHOWN).map(({ text, played }) => (
        <div class="trouble card">
          <samp>{text}</samp>
          <small>
            In {counted(played.length, 'game')}: <Watch {...props} played={played[0]} />
          </small>
        </div>
      ))}
    </Section>
  )
}

function Output(props: Props): JSX.Element | null {
  const { standing, games } = props
  const printing = standing.played.filter(({ hasPrinted }) => hasPrinted)
  const failures = troublesOf(printing).map((trouble) => trouble.played[0])
  const shown = [...new Set([...failures, ...worstFirst(printing).slice(0, OUTPUTS_SHOWN)])].slice(0, OUTPUTS_SHOWN)
  if (shown.length === 0) return null
  const note = `It printed in ${counted(printing.length, 'game')}${printing.length > shown.length ? ', and these are the worst' : ''}.`
  return (
    <Section title="What it printed" note={note}>
      {shown.map((played, index) => (
        <details class="card" open={index === 0}>
          <summary>
            Seed {gameNameOf(played, true)}, {played.result.outcome}
          </summary>
          <pre class="from-end" tabIndex={0}>
            {games.outputOf(played).join('\n')}
          </pre>
        </details>
      ))}
    </Section>
  )
}

export function BotPage(props: Props): JSX.Element {
  const { summary, standing } = props
  const { plan } = summary
  const { bot } = standing
  const kind = [isMatch(summary) && wordsFor(standing).noun, kindOf(standing)]
  const astray = astrayNoteOf(standing)
  return (
    <Frame title={`${bot.name}: ${titleOf(plan)}`} root={ROOT}>
      <h1>
        <bdi>{bot.name}</bdi> <small>{kind.filter(Boolean).join(', ')}</small>
      </h1>
      {bot.kind === 'broken' ? (
        <Section title="It could not play">
          <div class="trouble card">
            <samp>{bot.reason}</samp>
            {bot.log.length > 0 && <pre tabIndex={0}>{bot.log.join('\n')}</pre>}
          </div>
        </Section>
      ) : (
        <>
          <Figures {...props} />
          {astray && <p class="trouble card">{astray}</p>}
          <Errors {...props} />
          <Games {...props} />
          <Losses played={standing.ranked} games={props.games} root={ROOT} />
          <Opponents {...props} />
          {isSuite(plan) && <Levels {...props} />}
          <div class={mazesOf(standing).length === 1 ? 'columns' : ''}>
            <Deaths {...props} />
            <Section title={wordsFor(standing).scores}>
              <div class="card">
                <Histogram played={standing.ranked} />
              </div>
            </Section>
          </div>
          <Neighbours {...props} />
          <Output {...props} />
        </>
      )}
    </Frame>
  )
}
