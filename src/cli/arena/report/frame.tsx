import type { ComponentChildren, JSX } from 'preact'
import manifest from '../../../../package.json' with { type: 'json' }
import type { Entrant } from '../../../host/arena/plan.ts'
import { GENERATOR, PARTS } from './folder.ts'
import type { Publication } from './publishing.ts'

export const STYLE_SHEET = `${PARTS.bots}/report.css`
const BRIGHTEST_SHADE = 4
const LOGO = 'M12 16L21.5 23.5A11 11 0 1 1 21.5 8.5Z'
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 4 24 24"><path d="${LOGO}" fill="#ffd930"/></svg>`

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US').replace(/^-0$/, '0')

/** The class of a table's cell, for a share from 0 to 1. */
export const shadeOf = (share: number): string => `shade-${Math.round(share * BRIGHTEST_SHADE)}`

interface FrameProps {
  readonly title: string
  /** The way from this page to the report's top. */
  readonly root: string
  readonly children: ComponentChildren
}

/** The pages run no script and fetch nothing, and their policy sees to it. */
export function Frame({ title, root, children }: FrameProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content={GENERATOR} />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'self'; img-src data:; script-src 'none'; base-uri 'none'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(ICON)}`} />
        <link rel="stylesheet" href={root + STYLE_SHEET} />
      </head>
      <body>
        <header>
          <a class="home" href={root + PARTS.index}>
            <svg viewBox="0 0 32 32" aria-hidden="true">
              <path d={LOGO} />
              <circle cx="24.5" cy="16" r="4.5" />
            </svg>
            {root ? 'Leaderboard' : 'Pacgum arena'}
          </a>
        </header>
        <main>{children}</main>
        <footer>
          Played by Pacgum {manifest.version}. <a href={root + PARTS.csv}>Every game's result, as CSV</a>
        </footer>
      </body>
    </html>
  )
}

export function Section(props: { title: string; note?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{props.title}</h2>
      {props.note && <p class="note">{props.note}</p>}
      {props.children}
    </section>
  )
}

interface NameProps {
  readonly summary: Publication
  readonly entrant: Entrant
  readonly root?: string
}

export function Name({ summary, entrant, root = '' }: NameProps): JSX.Element {
  return (
    <a class="name" href={`${root}${PARTS.bots}/${encodeURIComponent(summary.slugOf(entrant))}.html`}>
      <bdi>{entrant.bot.name}</bdi>
    </a>
  )
}
