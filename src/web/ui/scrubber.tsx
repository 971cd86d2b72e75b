import type { JSX } from 'preact'
import { ACTIONS } from '../../app/input/bindings.ts'
import type { GameScreen, Timeline } from '../../app/screens.ts'
import { clockOf } from '../../core/text.ts'
import { Icon } from './icons.tsx'
import type { ScreenProps } from './props.ts'

const SKIPS = [
  ['lastDeath', 'skipBack'],
  ['lastTurn', 'left'],
  ['nextTurn', 'right'],
  ['nextDeath', 'skip'],
] as const

export function Scrubber({
  page,
  screen,
  timeline,
}: ScreenProps<GameScreen> & { readonly timeline: Timeline }): JSX.Element {
  const { tickMs } = screen.picture.definition
  const time = `${clockOf(timeline.tick * tickMs)} / ${clockOf(timeline.length * tickMs)}`
  return (
    <div class="timeline">
      <p class="caption" role="status">
        {screen.caption}
      </p>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={time}
        max={timeline.length}
        value={timeline.tick}
        onInput={({ currentTarget }) => page.send({ type: 'seek', tick: currentTarget.valueAsNumber })}
      />
      <span class="clock">{time}</span>
      <span class="skips">
        {SKIPS.map(([action, icon]) => (
          <button
            type="button"
            class="chip"
            aria-label={ACTIONS[action].label}
            title={`${ACTIONS[action].label} (${screen.keys[action]})`}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => page.send(ACTIONS[action].intent)}
          >
            <Icon name={icon} />
          </button>
        ))}
      </span>
      {timeline.canTakeOver && (
        <button type="button" class="chip" onClick={() => page.send({ type: 'select' })}>
          Take over
        </button>
      )}
    </div>
  )
}
