import type { JSX } from 'preact'
import { ghostModeOf, LEGEND } from '../../app/picture/thinking.ts'
import type { GameScreen } from '../../app/screens.ts'
import type { Thoughts } from '../../bots/bot.ts'
import { ghostFigure, pacmanFigure } from '../art/actors.ts'
import { Figure } from './graphics.tsx'
import type { ScreenProps } from './props.ts'

const MOST_GHOSTS_LISTED = 5
const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' }

function Advice({
  thoughts: { mode, directions, move },
  thinker,
}: {
  readonly thoughts: Thoughts
  readonly thinker: string
}): JSX.Element {
  const figure = (value: number): string => (Math.abs(value) < 100 ? value.toFixed(1) : value.toFixed(0))
  return (
    <ul class="advice">
      <li>
        <Figure shapes={pacmanFigure('right', 0.7)} /> <b>{mode}</b> <small class="thinker">{thinker}</small>
      </li>
      {directions.map((direction) => (
        <li class={direction.move === move ? 'chosen' : ''}>
          <span role="img" aria-label={direction.move}>
            {ARROWS[direction.move]}
          </span>
          <b>{figure(direction.score)}</b>
          <small>
            {Object.entries(direction.terms)
              .filter(([, value]) => Math.abs(value) >= 0.05)
              .map(([term, value]) => `${term} ${figure(value)}`)
              .join(', ')}
          </small>
        </li>
      ))}
    </ul>
  )
}

/** The words that go with the overlay: each ghost's mode, and the bot's score for each way. */
export function ThoughtsPanel({ page, screen: { picture, thinking } }: ScreenProps<GameScreen>): JSX.Element {
  return (
    <div class="thoughts" role="group" aria-label="What they think">
      <ul>
        {picture.ghosts.slice(0, MOST_GHOSTS_LISTED).map(({ colour, ghost }) => (
          <li>
            <Figure shapes={ghostFigure(page.style.palette.ghosts[colour], 'right')} />
            <b>{ghost.name}</b> {ghostModeOf(ghost, picture.view)}
          </li>
        ))}
      </ul>
      {thinking?.thoughts && <Advice thoughts={thinking.thoughts} thinker={thinking.thinker} />}
      <p class="legend">
        Line: {LEGEND.path}. Cross-hair: {LEGEND.target}. Red: {LEGEND.heat}.
      </p>
    </div>
  )
}
