import type { JSX } from 'preact'
import type { NameScreen } from '../../app/screens.ts'
import { Button } from './controls.tsx'
import { FinalScore, Panel } from './panel.tsx'
import type { ScreenProps } from './props.ts'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'

/** For a gamepad, which has no letters of its own. */
function LetterBoard({ page }: ScreenProps<NameScreen>): JSX.Element {
  const key = (label: string, text: string, kind?: string): JSX.Element => (
    <Button
      class={kind}
      data-first={text === LETTERS[0] || undefined}
      onClick={() => page.send({ type: 'add-text', text })}
    >
      {label}
    </Button>
  )
  return (
    <div class="letter-board" role="group" aria-label="Letters">
      {Array.from(LETTERS, (letter) => key(letter, letter))}
      {key('Space', ' ', 'wide')}
      <Button class="wide" onClick={() => page.send({ type: 'erase' })}>
        Erase
      </Button>
    </div>
  )
}

export function NameEntry({ page, screen }: ScreenProps<NameScreen>): JSX.Element {
  const { hasGamepad } = page
  const type = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
    page.send({ type: 'set-text', text: field.value })
    // A refused character changes nothing in the scene, so nothing else would take it out of the field.
    if (page.screen.kind === 'name' && field.value !== page.screen.text) field.value = page.screen.text
  }
  return (
    <Panel
      title={screen.rank === 1 ? 'New high score!' : screen.rank > 0 ? `Number ${screen.rank}` : 'Your score'}
      kind="name"
    >
      <FinalScore score={screen.score} />
      <label>
        <span class="quiet">Your name</span>
        <input
          type="text"
          value={screen.text}
          placeholder={screen.placeholder}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="done"
          data-first={!hasGamepad || undefined}
          onInput={(event) => event.isComposing || type(event)}
          // Preact hears this event only under its lower-case name, which its types lack.
          {...{ oncompositionend: type }}
        />
      </label>
      <p class="fault" role="alert">
        {screen.error}
      </p>
      {hasGamepad && <LetterBoard page={page} screen={screen} />}
      <Button class="item primary" onClick={() => page.send({ type: 'select' })}>
        Save
      </Button>
    </Panel>
  )
}
