import type { JSX } from 'preact'
import type { PanelItem, PanelScreen } from '../../app/editor/screens.ts'
import type { ScreenProps } from '../ui/props.ts'

/** A setting with all its values in sight. Its name takes the focus, and left and right then change it. */
export function Choices({ page, screen, item }: ScreenProps<PanelScreen> & { readonly item: PanelItem }): JSX.Element {
  const index = screen.items.indexOf(item)
  const { label, value, choices = [], hint } = item
  return (
    <div class="choices" role="group" aria-label={label}>
      <button
        type="button"
        aria-label={`${label}: ${value}`}
        data-first={index === screen.focus || undefined}
        onFocus={() => page.app.handle({ type: 'focus', index })}
        // Only a click that a key made has no count.
        onClick={({ detail }) => detail === 0 && page.send({ type: 'select' })}
      >
        {label}
      </button>
      {choices.map((name, choice) => (
        <button
          type="button"
          class="chip"
          tabIndex={-1}
          aria-pressed={name === value}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector('button')?.focus()
            page.send({ type: 'pick', index, choice })
          }}
        >
          {name}
        </button>
      ))}
      {hint && <small class="quiet">{hint}</small>}
    </div>
  )
}
