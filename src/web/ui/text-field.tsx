import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

type Props = JSX.IntrinsicElements['input'] & {
  readonly text: string
  /** Returns what the scene has made of it. */
  readonly onText: (typed: string) => string | undefined
}

/** Its value is set only when the scene's text changes, so that a letter which is still being composed is left alone. */
export function TextField({ text, onText, ...rest }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null)
  const show = (shown: string | undefined): void => {
    if (field.current && shown !== undefined && field.current.value !== shown) field.current.value = shown
  }
  useLayoutEffect(() => show(text), [text])
  const type = (): void => show(onText(field.current?.value ?? ''))
  return (
    <input
      ref={field}
      type="text"
      autocomplete="off"
      enterkeyhint="done"
      onInput={(event) => event.isComposing || type()}
      // Preact hears this event only under its lower-case name, which its types lack.
      {...{ oncompositionend: type }}
      {...rest}
    />
  )
}
