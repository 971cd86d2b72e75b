import type { JSX } from 'preact'
import type { Intent } from '../../app/input/intents.ts'
import type { GameScreen } from '../../app/screens.ts'
import { Icon, type IconName } from './icons.tsx'
import type { ScreenProps } from './props.ts'

type ToolProps = Omit<JSX.IntrinsicElements['button'], 'icon'> & {
  readonly icon: IconName
  readonly label: string
  readonly shortcut?: string
}

/** A click leaves the focus where it was, so that Space and Enter still reach the game. */
function Tool({ icon, label, shortcut, ...rest }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" onMouseDown={(event) => event.preventDefault()} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  )
}

export function Tools({ page, screen }: ScreenProps<GameScreen>): JSX.Element {
  const { timeline, speed, keys, refusesHelp } = screen
  const { muted } = page.app.settings
  const sending = (intent: Intent) => () => page.send(intent)
  return (
    <div class="tools" role="group" aria-label="Controls">
      <Tool
        icon={timeline?.isPaused ? 'play' : 'pause'}
        label={timeline?.isPaused ? 'Play' : 'Pause'}
        shortcut={keys.pause}
        onClick={sending({ type: 'pause' })}
      />
      {!refusesHelp && (
        <Tool
          icon="rewind"
          label="Rewind"
          shortcut={keys.rewind}
          data-rewinds
          onClick={sending({ type: 'rewind', ms: 1000 })}
        />
      )}
      {!timeline && page.canStay && (
        <Tool icon="stay" label="Stand" shortcut="Space" onClick={sending({ type: 'stay' })} />
      )}
      {timeline ? (
        <>
          <Tool icon="slower" label="Slower" shortcut={keys.slower} onClick={sending({ type: 'slower' })} />
          <Tool icon="faster" label="Faster" shortcut={keys.faster} onClick={sending({ type: 'faster' })} />
        </>
      ) : (
        <>
          <Tool
            icon="speed"
            label="Slow"
            shortcut={speed < 1 ? keys.faster : keys.slower}
            aria-pressed={speed < 1}
            onClick={sending({ type: speed < 1 ? 'faster' : 'slower' })}
          />
          {!refusesHelp && (
            <Tool
              icon="autopilot"
              label="Autopilot"
              shortcut={keys.autopilot}
              aria-pressed={screen.isAutopilot}
              onClick={sending({ type: 'autopilot' })}
            />
          )}
        </>
      )}
      <Tool
        icon="thoughts"
        label="Thoughts"
        shortcut={keys.thoughts}
        aria-pressed={screen.thinking !== null}
        onClick={sending({ type: 'thoughts' })}
      />
      <Tool
        icon={muted ? 'muted' : 'sound'}
        label="Mute"
        shortcut={keys.mute}
        aria-pressed={muted}
        onClick={sending({ type: 'mute' })}
      />
      <Tool icon="quit" label="Quit" onClick={sending({ type: timeline ? 'back' : 'ask-to-quit' })} />
    </div>
  )
}
