import type { ComponentChildren, JSX } from 'preact'
import type { KeyHelp } from '../../app/keys.ts'
import type { InstructionsScreen, ScoresScreen } from '../../app/screens.ts'
import { TABLE_SIZE } from '../../formats/highscore-table.ts'
import { GAMEPAD_HELP } from '../input/gamepad.ts'
import { Cast } from './cast.tsx'
import { Button, Notices, type PageProps, type ScreenProps } from './controls.tsx'
import { Icon, Lettering } from './graphics.tsx'

interface LeafProps extends PageProps {
  readonly kind: string
  readonly subject: string
  readonly title: string
  readonly hasPages: boolean
  readonly children: ComponentChildren
}

/** Something to read about one game, perhaps with the other games to its left and right. */
function Leaf({ page, kind, subject, title, hasPages, children }: LeafProps): JSX.Element {
  const turn = (direction: 'left' | 'right', label: string): JSX.Element | false =>
    hasPages && (
      <button
        type="button"
        class="arrow"
        aria-label={label}
        onClick={() => page.send({ type: 'direction', direction })}
      >
        <Icon name={direction} />
      </button>
    )
  return (
    <div class="sheet">
      <section class={`panel ${kind}`} aria-labelledby="panel-title">
        <header class="pager">
          {turn('left', 'Previous game')}
          <h1 id="panel-title" aria-live="polite">
            <small>{subject}</small> <Lettering text={title} />
          </h1>
          {turn('right', 'Next game')}
        </header>
        {children}
        <Button class="item primary" data-first onClick={() => page.send({ type: 'back' })}>
          Back
        </Button>
      </section>
    </div>
  )
}

export function Highscores({ page, screen }: ScreenProps<ScoresScreen>): JSX.Element {
  const row = (_: unknown, place: number): JSX.Element => {
    const entry = screen.entries?.[place]
    return (
      <li class={place === screen.highlight ? 'latest' : entry ? '' : 'vacant'} aria-hidden={!entry}>
        <span class="rank">{place + 1}</span> <bdi>{entry?.name}</bdi> {entry && <Lettering text={entry.score} />}
      </li>
    )
  }
  return (
    <Leaf page={page} kind="scores" subject="Highscores" title={screen.title} hasPages={screen.hasPages}>
      <p class="quiet">
        {[screen.subtitle, screen.entries?.length === 0 && 'no scores yet'].filter(Boolean).join(': ')}
      </p>
      <Notices notices={screen.notices} />
      <ol>{Array.from({ length: TABLE_SIZE }, row)}</ol>
    </Leaf>
  )
}

function KeyList({ title, keys }: { readonly title: string; readonly keys: readonly KeyHelp[] }): JSX.Element {
  return (
    <div class={`keys ${title.toLowerCase()}`}>
      <h2>{title}</h2>
      <dl>
        {keys.map(({ keys: names, action }) => (
          <div>
            <dt>
              {names.split(', ').map((name) => (
                <kbd>{name}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

export function Instructions({ page, screen }: ScreenProps<InstructionsScreen>): JSX.Element {
  const { row, keys, hasPages } = screen
  return (
    <Leaf page={page} kind="instructions" subject="How to play" title={row.title} hasPages={hasPages}>
      {row.instructions.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p class="for-touch">Swipe anywhere to steer. There is no need to lift your finger between turns.</p>
      <Cast cast={row.cast} style={page.style} />
      <KeyList title="Keyboard" keys={keys} />
      {page.gamepads.isConnected && <KeyList title="Gamepad" keys={GAMEPAD_HELP} />}
    </Leaf>
  )
}
