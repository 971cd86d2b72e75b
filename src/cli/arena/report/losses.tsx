import type { JSX } from 'preact'
import { Playthrough } from '../../../app/play/playthrough.ts'
import { type DeathReview, findDeaths, reviewDeath } from '../../../app/review/review.ts'
import { finish } from '../../../app/review/work.ts'
import { REVIEW_QUERY } from '../../../app/server-api.ts'
import type { Replay } from '../../../formats/replay/replay.ts'
import { type Appearance, worstFirst } from '../../../host/arena/records.ts'
import { gameNameOf } from '../wording.ts'
import { Section } from './frame.tsx'
import type { GamePages } from './game-pages.ts'

const DEATHS_SHOWN = 3

interface Props {
  readonly played: readonly Appearance[]
  readonly games: GamePages
  /** The way from this page to the report's top. */
  readonly root: string
}

function lastDeathOf(replay: Replay): DeathReview {
  const playthrough = Playthrough.of(replay)
  const ticks: number[] = []
  finish(findDeaths(playthrough, ticks))
  return finish(reviewDeath(playthrough, ticks[ticks.length - 1]))
}

/** Review's words on the last death of each of a bot's worst games. */
export function Losses({ played, games, root }: Props): JSX.Element | null {
  const caught = played.filter(({ side, game }) => side.role === 'pacman' && game.result.deaths > 0)
  if (caught.length === 0) return null
  return (
    <Section title="Why it was caught" note={'The last death in each of its worst games. "You" is the bot.'}>
      <div class="columns">
        {worstFirst(caught)
          .slice(0, DEATHS_SHOWN)
          .map((own) => {
            const { tick, from, cause, advice } = lastDeathOf(games.replayOf(own))
            return (
              <div class="trouble card">
                <p>
                  {cause} {advice}
                </p>
                <small>
                  Seed {gameNameOf(own, true)}, tick {from}:{' '}
                  <a class="watch" href={`${root}${games.linkTo(own)}?${REVIEW_QUERY}=${tick}`}>
                    review it
                  </a>
                </small>
              </div>
            )
          })}
      </div>
    </Section>
  )
}
