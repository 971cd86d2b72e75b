import type { JSX } from 'preact'
import { HEAT_KEY } from '../../app/editor/death-map.ts'
import type { TestReport } from '../../app/editor/screens.ts'
import { counted } from '../../core/text.ts'
import { Icon } from '../ui/icons.tsx'
import { HEAT_INKS } from './deaths.ts'
import { type BenchProps, CommandKnob, tipOf } from './toolbars.tsx'

function Report({ test }: { readonly test: TestReport }): JSX.Element {
  const [headline, ...lines] = test.lines
  return (
    <div class={test.isStale ? 'test stale' : 'test'} role="status" aria-busy={test.isRunning}>
      <div class="pips">
        {Array.from({ length: test.games }, (_, game) => (
          <i class={test.outcomes[game] ?? (test.isRunning && game === test.outcomes.length ? 'playing' : '')} />
        ))}
      </div>
      <b>{headline}</b>{' '}
      <span class="heat-key">
        {test.keyTitle}
        {HEAT_KEY.map((range, heat) => (
          <i style={{ '--heat': HEAT_INKS[heat] }}>{range} </i>
        ))}
      </span>
      {lines.map((line) => (
        <span class="quiet">{line} </span>
      ))}
    </div>
  )
}

/** The bot's report, the problems, what plays, and where the cursor is. A tap on one shows where it is. */
export function Status({ page, screen, painter }: BenchProps): JSX.Element {
  const { test, problems, suggestion, cursor, extent, options, drawing } = screen
  const inPlay = drawing.ghosts ? [`${counted(drawing.ghosts.length, 'ghost')} in play`] : []
  const show = (index: number): void => {
    const at = 'cursor' in page.screen && page.screen.drawing.problems?.[index]?.tiles.at(0)
    if (!at) return
    page.send({ type: 'point', at })
    painter.reveal(at)
  }
  return (
    <div class="status">
      <div class="findings" tabIndex={0} role="group" aria-label="Problems">
        {test && <Report test={test} />}
        {problems.map(({ severity, message }, index) => (
          <button type="button" class="problem" data-severity={severity} onClick={() => show(index)}>
            <span class="unseen">{severity}: </span>
            <span>{message}</span>
          </button>
        ))}
        {problems.length === 0 && (
          <p class="ready">
            <Icon name="ready" /> Ready to play
          </p>
        )}
        <p class="plays quiet">
          {[...inPlay, ...options].map((words) => (
            <span>{words} </span>
          ))}
        </p>
      </div>
      <p class="place" title="Column and row, from 0">
        ({cursor.x},{cursor.y}) <small>{extent}</small>
      </p>
      {suggestion && !test && (
        <CommandKnob page={page} command={suggestion} icon={suggestion === 'fill' ? 'fill' : 'redo'} class="offer" />
      )}
      <p class="tip quiet">{tipOf({ page, screen })}</p>
    </div>
  )
}
