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
  readonly hasPages: boolean
  readonly children: ComponentChildren
}

/** Something to read about one game, perhaps with the other games to its left and right. */
export function PagedPanel({ page, kind, subject, title, hasPages, children }: PagedPanelProps): JSX.Element {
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
