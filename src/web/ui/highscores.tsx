import type { JSX } from 'preact'
import type { ScoresScreen } from '../../app/screens.ts'
import { TABLE_SIZE } from '../../formats/highscores/highscore-table.ts'
import { Lettering } from './graphics.tsx'
import { Notices, PagedPanel } from './panel.tsx'
import type { ScreenProps } from './props.ts'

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
    <PagedPanel page={page} kind="scores" subject="Highscores" title={screen.title} unit={screen.hasPages && 'table'}>
      <p class="quiet">
        {[screen.subtitle, screen.entries?.length === 0 && 'no scores yet'].filter(Boolean).join(': ')}
      </p>
      <Notices notices={screen.notices} />
      <ol>{Array.from({ length: TABLE_SIZE }, row)}</ol>
    </PagedPanel>
  )
}
