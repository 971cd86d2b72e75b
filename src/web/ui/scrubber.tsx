import type { JSX } from 'preact'
import type { GameScreen, Timeline } from '../../app/screens.ts'
import { clockOf } from '../../core/text.ts'
import type { ScreenProps } from './props.ts'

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
      {timeline.canTakeOver && (
        <button type="button" class="chip" onClick={() => page.send({ type: 'select' })}>
          Take over
        </button>
      )}
    </div>
  )
}
