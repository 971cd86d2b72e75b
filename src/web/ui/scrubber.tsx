import type { JSX } from 'preact'
import { ACTIONS } from '../../app/input/bindings.ts'
import type { GameScreen, Timeline } from '../../app/screens.ts'
import { clockOf } from '../../core/text.ts'
import { CAN_CLIP } from '../clip.ts'
import { GameButton } from './controls.tsx'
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
  const toggleClip = (): void => {
    if (page.clips.isRecording) return page.clips.stop()
    if (timeline.isPaused) page.send({ type: 'pause' })
    page.clips.start(screen, `${Math.floor((timeline.tick * tickMs) / 1000)}s`)
  }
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
      {CAN_CLIP && (
        <GameButton
          class="chip"
          aria-label="Record a clip"
          title="Record a clip"
          aria-pressed={page.clips.isRecording}
          onClick={toggleClip}
        >
          <Icon name={page.clips.isRecording ? 'stay' : 'clip'} />
        </GameButton>
      )}
      <span class="skips">
        {SKIPS.map(([action, icon]) => (
          <GameButton
            class="chip"
            aria-label={ACTIONS[action].label}
            title={`${ACTIONS[action].label} (${screen.keys[action]})`}
            onClick={() => page.send(ACTIONS[action].intent)}
          >
            <Icon name={icon} />
          </GameButton>
        ))}
      </span>
      {timeline.canReview && (
        <GameButton class="chip" title={`Review (${screen.keys.review})`} onClick={() => page.send({ type: 'review' })}>
          Review
        </GameButton>
      )}
      {timeline.sight && (
        <GameButton
          class="chip"
          title={`Show it whole, or as a team saw it (${screen.keys.sight})`}
          onClick={() => page.send({ type: 'sight' })}
        >
          Sight
        </GameButton>
      )}
      {timeline.canTakeOver && (
        <GameButton class="chip" onClick={() => page.send({ type: 'select' })}>
          Take over
        </GameButton>
      )}
    </div>
  )
}
