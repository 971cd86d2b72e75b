import type { JSX } from 'preact'
import type { KeyHelp } from '../../app/input/keys.ts'
import type { InstructionsScreen } from '../../app/screens.ts'
import { GAMEPAD_HELP } from '../input/gamepad.ts'
import { Cast } from './cast.tsx'
import { PagedPanel } from './panel.tsx'
import type { ScreenProps } from './props.ts'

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
  const { definition, title, paragraphs, keys, hasPages } = screen
  return (
    <PagedPanel page={page} kind="instructions" subject="How to play" title={title} unit={hasPages && 'game'}>
      {paragraphs.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p class="for-touch">Swipe to steer. There is no need to lift your finger between turns.</p>
      <Cast cast={definition.cast} style={page.style} />
      {/* In a page Tab only moves the focus. */}
      <KeyList title="Keyboard" keys={keys.filter((help) => help.keys !== 'Tab')} />
      {page.hasGamepad && <KeyList title="Gamepad" keys={GAMEPAD_HELP} />}
    </PagedPanel>
  )
}
