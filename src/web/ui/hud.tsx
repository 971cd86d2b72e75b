import type { JSX } from 'preact'
import type { GameScreen } from '../../app/screens.ts'
import type { Thoughts } from '../../bots/bot.ts'
import { ghostFigure, pacmanFigure } from '../art/actors.ts'
import { FRUIT } from '../art/fruit.ts'
import type { ScreenProps } from './controls.tsx'
import { Figure, Lettering } from './graphics.tsx'

const MOST_LIFE_FIGURES = 5
const MOST_GHOSTS_LISTED = 5
const LIFE = pacmanFigure('right', 0.7)
const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' }

function Reading({
  label,
  value,
  kind,
}: {
  readonly label: string
  readonly value: string | number
  readonly kind: string
}): JSX.Element {
  return (
    <div class={kind}>
      <dt>{label}</dt>
      <dd>
        <Lettering text={value} />
      </dd>
    </div>
  )
}

export function Hud({ screen: { picture, hud, role } }: { readonly screen: GameScreen }): JSX.Element {
  const { view } = picture
  const { spareLives, secondsLeft, levelCount } = hud
  const figures = spareLives > MOST_LIFE_FIGURES ? 1 : spareLives
  return (
    <div class="hud">
      <dl>
        <Reading label="Score" value={view.score} kind="score" />
        {role === 'play' && <Reading label="Best" value={hud.highScore} kind="best" />}
        {levelCount > 1 && <Reading label="Level" value={view.level} kind="level" />}
        {levelCount === 1 && <Reading label="Dots" value={view.dotsLeft} kind="dots" />}
        {secondsLeft !== null && (
          <Reading label="Time" value={secondsLeft} kind={hud.isTimeShort ? 'time short' : 'time'} />
        )}
      </dl>
      <div class="tray">
        <span class="lives" role="img" aria-label={`Spare lives: ${spareLives}`}>
          {Array.from({ length: figures }, () => (
            <Figure shapes={LIFE} />
          ))}
          {spareLives > figures && <Lettering text={spareLives} />}
        </span>
        <span class="badges">
          {hud.badges.map((badge) => (
            <span>{badge}</span>
          ))}
        </span>
        <span class="fruits">
          {view.fruitRow.map((kind) => (
            <Figure shapes={FRUIT[kind]} />
          ))}
        </span>
      </div>
    </div>
  )
}

function Advice({ thoughts: { mode, directions, move } }: { readonly thoughts: Thoughts }): JSX.Element {
  const figure = (value: number): string => (Math.abs(value) < 100 ? value.toFixed(1) : value.toFixed(0))
  return (
    <ul class="advice">
      <li>
        <Figure shapes={LIFE} /> <b>{mode}</b>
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
            <b>{ghost.name}</b> {ghost.mode}
          </li>
        ))}
      </ul>
      {thinking?.thoughts && <Advice thoughts={thinking.thoughts} />}
    </div>
  )
}
