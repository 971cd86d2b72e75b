import type { ComponentChildren, JSX } from 'preact'
import { Button } from './controls.tsx'
import { Lettering } from './graphics.tsx'
import { Icon } from './icons.tsx'
import type { PageProps } from './props.ts'

interface PanelProps {
  readonly title: string
  readonly kind: string
  readonly children: ComponentChildren
}

export function Panel({ title, kind, children }: PanelProps): JSX.Element {
  return (
    <div class="sheet">
      <section class={`panel ${kind}`} aria-labelledby="panel-title">
        <h1 id="panel-title">
          <Lettering text={title} />
        </h1>
        {children}
      </section>
    </div>
  )
}

export function Notices({ notices }: { readonly notices: readonly string[] }): JSX.Element | null {
  if (notices.length === 0) return null
  return (
    <ul class="notices" aria-label="Notices" tabIndex={0}>
      {notices.map((notice) => (
        <li>{notice}</li>
      ))}
    </ul>
  )
}

export function FinalScore({ score }: { readonly score: number }): JSX.Element {
  return (
    <p class="final-score">
      <span class="unseen">Score </span>
      <Lettering text={score} />
    </p>
  )
}

interface PagedPanelProps extends PageProps {
  readonly kind: string
  readonly subject: string
  readonly title: string
  /** What each page is about, if there are several. */
  readonly unit: string | false
  readonly children: ComponentChildren
}

/** Something to read, perhaps with more of its kind to its left and right. */
export function PagedPanel({ page, kind, subject, title, unit, children }: PagedPanelProps): JSX.Element {
  const turn = (direction: 'left' | 'right', label: string): JSX.Element | false =>
    unit !== false && (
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
          {turn('left', `Previous ${unit}`)}
          <h1 id="panel-title" aria-live="polite">
            <small>{subject}</small> <Lettering text={title} />
          </h1>
          {turn('right', `Next ${unit}`)}
        </header>
        {children}
        <Button class="item primary" data-first onClick={() => page.send({ type: 'back' })}>
          Back
        </Button>
      </section>
    </div>
  )
}
