import type { JSX } from 'preact'
import type { NameScreen } from '../../app/screens.ts'
import { Button } from './controls.tsx'
import { FinalScore, Panel } from './panel.tsx'
import type { ScreenProps } from './props.ts'
import { TextField } from './text-field.tsx'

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
  const type = (text: string): string | undefined => {
    page.send({ type: 'set-text', text })
    return page.screen.kind === 'name' ? page.screen.text : undefined
  }
  return (
    <Panel
      title={screen.rank === 1 ? 'New high score!' : screen.rank > 0 ? `Number ${screen.rank}` : 'Your score'}
      kind="name"
    >
      <FinalScore score={screen.score} />
      <label>
        <span class="quiet">Your name</span>
        <TextField
          text={screen.text}
          onText={type}
          placeholder={screen.placeholder}
          spellcheck={false}
          data-first={!hasGamepad || undefined}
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
