import type { ComponentChildren, JSX } from 'preact'
import { OUTCOMES } from '../../../core/game.ts'
import { counted } from '../../../core/text.ts'
import { countLevels } from '../../../games/setup.ts'
import { resultFor } from '../../../host/arena/blame.ts'
import { fixtureOf, isSuite, otherSide, type Plan, pairOf } from '../../../host/arena/plan.ts'
import type { Played } from '../../../host/arena/shift.ts'
import { talliesOf, troublesOf, worstFirst } from '../../../host/arena/standings.ts'
import { spreadOf, type Tally } from '../../../host/arena/statistics.ts'
import { astrayNoteOf, duration, intervalOf, percent, SIDE_WORDS, seedOf } from '../wording.ts'
import { type DeadlyMaze, DeathMap, deadlyMazesOf } from './death-map.tsx'
import { Frame, Name, Section, whole } from './frame.tsx'
import type { PageProps } from './game-pages.ts'
import { hasPlayed, PAIRED_NOTE, titleOf, Verdict } from './leaderboard.tsx'
import { type Entrant, opponentsOf, playerOf } from './model.ts'
import { Histogram, IntervalPlot } from './plots.tsx'

const ROOT = '../'
const GAMES_SHOWN = 3
const SEEDS_COMPARED = 2
const MAZES_SHOWN = 6
const TROUBLES_SHOWN = 5
const OUTPUTS_SHOWN = 4

interface Props extends PageProps {
  readonly entrant: Entrant
}

/** Its seed, and in a match its opponent. */
function gameNameOf({ plan, field, entrant }: Props, played: Played): string {
  const opponent = playerOf(plan, field, otherSide(entrant.side), played)
  return entrant.published(seedOf(plan, played.game)) + (opponent ? ` against ${opponent.name}` : '')
}

function Watch(props: Props & { played: Played; class?: string; children?: ComponentChildren }): JSX.Element {
  const { played, games } = props
  return (
    <a class={props.class ?? 'watch'} href={ROOT + games.linkTo(played)}>
      {props.children ?? `seed ${gameNameOf(props, played)}`}
    </a>
  )
}

function Figures({ entrant: { side, rank, tally, moveTime, results }, field }: Props): JSX.Element {
  const { least, most } = spreadOf(results.map(({ score }) => score))
  const outcomes = OUTCOMES.map((kind) => [results.filter(({ outcome }) => outcome === kind).length, kind] as const)
  const figures = [
    [
      'Rank',
      `${rank} of ${field[side].length}`,
      outcomes.flatMap((pair) => (pair[0] > 0 ? pair.join(' ') : [])).join(', '),
    ],
    ['Win rate', percent(tally.winRate), `95% interval ${intervalOf(tally)}`],
    [SIDE_WORDS[side].score, whole(tally.meanScore), `from ${whole(least)} to ${whole(most)}`],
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
      <b>{percent(tally.winRate)}</b>
      <IntervalPlot tally={tally} />
      <span>{whole(tally.meanScore)}</span>
    </>
  )
}

function Levels({ plan, entrant }: Props): JSX.Element {
  return (
    <Section title="Level by level" note="The win rate with its 95% interval, and the mean score.">
      <div class="own-levels card">
        {entrant.tallies.map(
          (tally, venue) =>
            tally.games > 0 && (
              <>
                <span>{entrant.published(plan.venues[venue].name ?? '')}</span>
                <TallyCells tally={tally} />
              </>
            ),
        )}
      </div>
    </Section>
  )
}

function Opponents({ plan, field, entrant }: Props): JSX.Element {
  const { side, played } = entrant
  const note = `Its win rate with the 95% interval, and ${side === 'pacman' ? 'its' : "Pac-Man's"} mean score, in all games as they were played.`
  return (
    <Section title={`Against each ${SIDE_WORDS[otherSide(side)].noun}`} note={note}>
      <div class="own-levels card">
        {opponentsOf(field, entrant).map((opponent) => {
          const games = played.filter(({ pair }) => pairOf(plan, pair)[opponent.side] === opponent.bot)
          const { tally } = talliesOf(
            plan,
            games,
            games.map(({ result }) => resultFor(side, result)),
          )
          return (
            <>
              <Name entrant={opponent} root={ROOT} />
              <TallyCells tally={tally} />
            </>
          )
        })}
      </div>
    </Section>
  )
}

function Games(props: Props): JSX.Element {
  const { plan, entrant } = props
  const ordered = worstFirst(entrant.side, entrant.ranked)
  const worst = ordered.slice(0, Math.min(GAMES_SHOWN, ordered.length >> 1))
  const best = ordered.slice(worst.length).slice(-GAMES_SHOWN).reverse()
  const hasLevels = !isSuite(plan) && countLevels(plan.venues[0].setup) > 1
  const list = (title: string, games: readonly Played[]): JSX.Element | false =>
    games.length > 0 && (
      <Section title={title}>
        {games.map((played) => {
          const { outcome, score, level, ticks } = resultFor(entrant.side, played.result)
          return (
            <Watch {...props} played={played} class="game card">
              <b>
                {whole(score)} points{entrant.side === 'ghosts' && ' conceded'}
              </b>
              <small>
                <span class={outcome}>{outcome}</span> {hasLevels && `on level ${level} `}after {counted(ticks, 'tick')}
                , seed {gameNameOf(props, played)}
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

function mazeNameOf(plan: Plan, { levels, spots }: DeadlyMaze): string | undefined {
  const venues = new Set(spots.flatMap(({ games }) => games.map(({ game }) => fixtureOf(plan, game).venue)))
  if (isSuite(plan))
    return [...venues]
      .sort((a, b) => a - b)
      .map((venue) => plan.venues[venue].name)
      .join(', ')
  if (countLevels(plan.venues[0].setup) === 1) return plan.venues[0].name
  return levels.length === 1 ? `level ${levels[0]}` : `levels ${levels[0]} to ${levels.at(-1)}`
}

/** Once a ghost bot has failed, the catches are not its own. */
function mazesOf({ side, played }: Entrant): DeadlyMaze[] {
  return deadlyMazesOf(played.filter(({ result }) => side === 'pacman' || !result.ghostFailure))
}

function Deaths(props: Props): JSX.Element {
  const { plan, entrant, walls } = props
  const mazes = mazesOf(entrant)
  const others = mazes.slice(MAZES_SHOWN)
  const elsewhere = others.reduce((sum, { deaths }) => sum + deaths, 0)
  const [title, nowhere] =
    entrant.side === 'pacman'
      ? ['Where it died', 'Nowhere: it was never caught.']
      : ['Where it caught Pac-Man', 'Nowhere.']
  return (
    <Section title={title} note={mazes.length === 0 ? nowhere : undefined}>
      <div class="boards">
        {mazes.slice(0, MAZES_SHOWN).map((maze) => {
          const [{ x, y, games }] = maze.spots
          return (
            <figure class="card">
              <DeathMap rows={walls.get(maze.walls) ?? []} maze={maze} />
              <figcaption>
                {counted(maze.deaths, 'death')} on {entrant.published(mazeNameOf(plan, maze) ?? 'this maze')}.{' '}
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
  const { plan, entrant, field } = props
  const entrants = field[entrant.side]
  const place = entrants.indexOf(entrant)
  const pairs = [place - 1, place].map((first) => [entrants[first], entrants[first + 1]])
  const shown = pairs.filter((pair) => pair[0]?.againstNext && pair.every((other) => other && hasPlayed(other)))
  if (shown.length === 0) return null
  return (
    <Section title="Against its neighbours" note={PAIRED_NOTE}>
      <div class="columns">
        {shown.map((pair) => (
          <div class="card duel">
            <Verdict plan={plan} first={pair[0]} second={pair[1]} root={ROOT} />
            {pair[0].againstNext?.toWatch
              .flatMap((games) => games.slice(0, SEEDS_COMPARED))
              .map((index) => (
                <p>
                  <small>Seed {gameNameOf(props, entrant.ranked[index])}</small>
                  {pair.map(({ name, ranked, results }) => (
                    <Watch {...props} played={ranked[index]}>
                      <bdi>{name}</bdi> {results[index].outcome}, {whole(results[index].score)}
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
  const troubles = troublesOf(props.entrant.side, props.entrant.played)
  const rest = troubles.length - TROUBLES_SHOWN
  if (troubles.length === 0) return null
  return (
    <Section
      title="Errors and unfinished games"
      note={rest > 0 ? `The CSV has ${counted(rest, 'more reason')}.` : undefined}
    >
      {troubles.slice(0, TROUBLES_SHOWN).map(({ text, games }) => (
        <div class="trouble card">
          <samp>{text}</samp>
          <small>
            In {counted(games.length, 'game')}: <Watch {...props} played={games[0]} />
          </small>
        </div>
      ))}
    </Section>
  )
}

function Output(props: Props): JSX.Element | null {
  const { entrant, games } = props
  const { side } = entrant
  const printing = entrant.played.filter(({ details }) => details?.printers.includes(side))
  const failures = troublesOf(side, printing).map((trouble) => trouble.games[0])
  const shown = [...new Set([...failures, ...worstFirst(side, printing).slice(0, OUTPUTS_SHOWN)])].slice(
    0,
    OUTPUTS_SHOWN,
  )
  if (shown.length === 0) return null
  const note = `It printed in ${counted(printing.length, 'game')}${printing.length > shown.length ? ', and these are the worst' : ''}.`
  return (
    <Section title="What it printed" note={note}>
      {shown.map((played, index) => (
        <details class="card" open={index === 0}>
          <summary>
            Seed {gameNameOf(props, played)}, {resultFor(side, played.result).outcome}
          </summary>
          <pre class="from-end" tabIndex={0}>
            {games.outputOf(side, played).map(entrant.published).join('\n')}
          </pre>
        </details>
      ))}
    </Section>
  )
}

export function BotPage(props: Props): JSX.Element {
  const { plan, entrant, field } = props
  const { side, name, spec, published } = entrant
  const kind = [field.ghosts.length > 0 && SIDE_WORDS[side].noun, spec.kind === 'built-in' ? 'built in' : spec.language]
  const astray = astrayNoteOf(entrant)
  return (
    <Frame title={`${name}: ${titleOf(plan)}`} root={ROOT}>
      <h1>
        <bdi>{name}</bdi> <small>{kind.filter(Boolean).join(', ')}</small>
      </h1>
      {spec.kind === 'broken' ? (
        <Section title="It could not play">
          <div class="trouble card">
            <samp>{published(spec.reason)}</samp>
            {spec.log.length > 0 && <pre tabIndex={0}>{spec.log.map(published).join('\n')}</pre>}
          </div>
        </Section>
      ) : (
        <>
          <Figures {...props} />
          {astray && <p class="trouble card">{astray}</p>}
          <Errors {...props} />
          <Games {...props} />
          {opponentsOf(field, entrant).length > 1 && <Opponents {...props} />}
          {isSuite(plan) && <Levels {...props} />}
          <div class={mazesOf(entrant).length === 1 ? 'columns' : ''}>
            <Deaths {...props} />
            <Section title={side === 'pacman' ? 'Scores' : 'Scores conceded'}>
              <div class="card">
                <Histogram results={entrant.results} />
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
