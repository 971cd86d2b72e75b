import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { PanelItem, PanelScreen } from '../../app/editor/screens.ts'
import { focusFirst } from '../input/focus.ts'
import { ItemButton, Stepper } from '../ui/controls.tsx'
import { Lettering } from '../ui/graphics.tsx'
import { Icon } from '../ui/icons.tsx'
import { Notices } from '../ui/panel.tsx'
import type { PageProps, ScreenProps } from '../ui/props.ts'
import { TextField } from '../ui/text-field.tsx'
import { Choices } from './choices.tsx'

/** One with a value is a number, and has buttons too, so that a phone need not bring up its keyboard. */
function Field({ page, screen, item }: ScreenProps<PanelScreen> & { readonly item: PanelItem }): JSX.Element {
  const index = screen.items.indexOf(item)
  const isNumber = item.value !== undefined
  const type = (text: string): string | undefined => {
    page.app.handle({ type: 'focus', index })
    page.send({ type: 'set-text', text })
    return 'isSelected' in page.screen ? page.screen.items[index].text : undefined
  }
  const step = (by: 1 | -1): JSX.Element | false =>
    isNumber && (
      <button
        type="button"
        class="arrow"
        aria-label={`${item.label}: ${by < 0 ? 'less' : 'more'}`}
        data-first={(index === 0 && by > 0 && matchMedia('(pointer: coarse)').matches) || undefined}
        onClick={() => page.send({ type: 'adjust', index, by })}
      >
        <Icon name={by < 0 ? 'slower' : 'faster'} />
      </button>
    )
  return (
    <div class="field">
      <label for={item.id}>{item.label}</label>
      {step(-1)}
      <TextField
        id={item.id}
        inputMode={isNumber ? 'numeric' : undefined}
        text={item.text ?? ''}
        data-first={(index === 0 && !(isNumber && matchMedia('(pointer: coarse)').matches)) || undefined}
        onFocus={({ currentTarget }) => {
          currentTarget.select()
          page.app.handle({ type: 'focus', index })
        }}
        onText={type}
      />
      {step(1)}
    </div>
  )
}

function PasteField({ page }: PageProps): JSX.Element {
  const take = ({ currentTarget }: JSX.TargetedEvent<HTMLTextAreaElement>): void => {
    const text = currentTarget.value
    currentTarget.value = ''
    page.send({ type: 'pasted', text })
  }
  return <textarea aria-label="Paste here" placeholder="Paste here" data-first onInput={take} />
}

export function QuestionPanel({ page, screen }: ScreenProps<PanelScreen>): JSX.Element {
  useLayoutEffect(focusFirst, [])
  const control = (item: PanelItem): JSX.Element => {
    const props = { key: item.id, page, screen, item }
    if (item.text !== undefined) return <Field {...props} />
    if (item.choices) return <Choices {...props} />
    if (item.value !== undefined) return <Stepper {...props} />
    return (
      <ItemButton {...props} kind={item.id === 'done' ? 'item primary' : 'item'}>
        {item.label} {item.key && <kbd>{item.key}</kbd>}
      </ItemButton>
    )
  }
  return (
    <div class="sheet question">
      <section class="panel" aria-labelledby="panel-title">
        <h1 id="panel-title">
          <Lettering text={screen.title} />
        </h1>
        {screen.lines.map((line) => (
          <p class="quiet">{line}</p>
        ))}
        {screen.takesPaste && <PasteField page={page} />}
        <div class="items">{screen.items.map(control)}</div>
        <div role="status">
          <Notices notices={screen.notices} />
        </div>
      </section>
    </div>
  )
}
