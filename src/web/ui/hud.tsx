import type { JSX } from 'preact'
import type { GameScreen } from '../../app/screens.ts'
import { pacmanFigure } from '../art/actors.ts'
import { FRUIT } from '../art/fruit.ts'
import { Figure, Lettering } from './graphics.tsx'

const MOST_LIFE_FIGURES = 5
const LIFE = pacmanFigure('right', 0.7)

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
