import type { JSX } from 'preact'
import type { VersusPlayer } from '../../app/picture/line-up.ts'
import { signed } from '../../app/race/words.ts'
import type { GameScreen } from '../../app/screens.ts'
import { ghostFigure, pacmanFigure } from '../art/actors.ts'
import { FRUIT } from '../art/fruit.ts'
import { INK, type Palette } from '../art/palette.ts'
import { Figure, Lettering } from './graphics.tsx'
import type { ScreenProps } from './props.ts'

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

function Player({ player, palette }: { readonly player: VersusPlayer; readonly palette: Palette }): JSX.Element {
  const { name, role, colour, score, lives, note, device } = player
  const tint = colour ? palette.ghosts[colour] : INK.pacman
  return (
    <div class="player" style={{ color: tint }}>
      <dt>
        <Figure shapes={colour ? ghostFigure(tint, 'right', 0) : LIFE} /> {name} <span class="unseen">{role}</span>
      </dt>
      <dd>
        <Lettering text={score} />
      </dd>
      <dd class="quiet">{[device, note ?? (lives === 1 ? '1 life' : `${lives} lives`)].filter(Boolean).join(', ')}</dd>
    </div>
  )
}

export function Hud({ page, screen: { picture, hud } }: ScreenProps<GameScreen>): JSX.Element {
  const { view } = picture
  const { spareLives, secondsLeft, levelCount, lead } = hud
  const figures = spareLives > MOST_LIFE_FIGURES ? 1 : spareLives
  return (
    <div class="hud">
      <dl>
        {hud.players.map((player) => (
          <Player player={player} palette={page.style.palette} />
        ))}
        {hud.players.length === 0 && <Reading label="Score" value={view.score} kind="score" />}
        {lead !== undefined && <Reading label="Lead" value={signed(lead)} kind={lead < 0 ? 'lead behind' : 'lead'} />}
        {lead === undefined && hud.highScore !== undefined && (
          <Reading label="Best" value={hud.highScore} kind="best" />
        )}
        {levelCount > 1 && hud.players.length <= 2 && <Reading label="Level" value={view.level} kind="level" />}
        {levelCount === 1 && (
          <Reading label={hud.goal ? 'Goal' : 'Dots'} value={hud.goal ?? view.dotsLeft} kind="dots" />
        )}
        {secondsLeft !== null && (
          <Reading label="Time" value={secondsLeft} kind={hud.isTimeShort ? 'time short' : 'time'} />
        )}
      </dl>
      <div class="tray">
        <span class="lives" role="img" aria-label={`Spare lives: ${spareLives}`} aria-hidden={picture.teams && true}>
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
