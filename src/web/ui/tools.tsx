import type { JSX } from 'preact'
import type { Intent } from '../../app/input/intents.ts'
import type { GameScreen } from '../../app/screens.ts'
import { hasFixedSpeed } from '../../games/modes.ts'
import { isTouchScreen, setFullScreen } from '../phone.ts'
import { GameButton } from './controls.tsx'
import { Icon, type IconName } from './icons.tsx'
import type { ScreenProps } from './props.ts'

type GameProps = ScreenProps<GameScreen>

type ToolProps = Omit<JSX.IntrinsicElements['button'], 'icon'> & {
  readonly icon: IconName
  readonly label: string
  readonly shortcut?: string
}

function Tool({ icon, label, shortcut, ...rest }: ToolProps): JSX.Element {
  return (
    <GameButton class="tool" {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </GameButton>
  )
}

/** Those that make a game practice. In a replay they do no harm. */
function Helps({ page, screen: { timeline, speed, keys, refusesHelp, isAutopilot, picture } }: GameProps): JSX.Element {
  const sending = (intent: Intent) => () => page.send(intent)
  return (
    <>
      {!refusesHelp && (
        <Tool
          icon="rewind"
          label="Rewind"
          shortcut={keys.rewind}
          data-rewinds
          onClick={sending({ type: 'rewind', ms: 1000 })}
        />
      )}
      {timeline && <Tool icon="slower" label="Slower" shortcut={keys.slower} onClick={sending({ type: 'slower' })} />}
      {timeline && <Tool icon="faster" label="Faster" shortcut={keys.faster} onClick={sending({ type: 'faster' })} />}
      {!timeline && !hasFixedSpeed(picture.mode) && (
        <Tool
          icon="speed"
          label="Slow"
          shortcut={speed < 1 ? keys.faster : keys.slower}
          aria-pressed={speed < 1}
          onClick={sending({ type: speed < 1 ? 'faster' : 'slower' })}
        />
      )}
      {!timeline && !refusesHelp && (
        <Tool
          icon="autopilot"
          label="Autopilot"
          shortcut={keys.autopilot}
          aria-pressed={isAutopilot}
          onClick={sending({ type: 'autopilot' })}
        />
      )}
    </>
  )
}

/** Whether the helps have a row of their own, at the top of the screen, where no steering thumb falls. */
export const hasHelpsApart = ({ role }: GameScreen): boolean => role === 'play' && isTouchScreen()

export function Tools({ page, screen }: GameProps): JSX.Element {
  const { timeline, keys } = screen
  const { muted } = page.app.settings
  const isApart = hasHelpsApart(screen)
  const sending = (intent: Intent) => () => page.send(intent)
  const extras = (
    <>
      <Helps page={page} screen={screen} />
      <Tool
        icon="thoughts"
        label="Thoughts"
        shortcut={keys.thoughts}
        aria-pressed={screen.thinking !== null}
        onClick={sending({ type: 'thoughts' })}
      />
    </>
  )
  return (
    <>
      {isApart && (
        <div class="helps" role="group" aria-label="Helps">
          {extras}
          {document.fullscreenEnabled && (
            <Tool
              class="tool wide"
              icon="fullScreen"
              label="Full screen"
              aria-pressed={document.fullscreenElement !== null}
              onClick={() => setFullScreen(page.app, !document.fullscreenElement)}
            />
          )}
        </div>
      )}
      <div class={isApart ? 'tools for-thumbs' : 'tools'} role="group" aria-label="Controls">
        <Tool
          icon={timeline?.isPaused ? 'play' : 'pause'}
          label={timeline?.isPaused ? 'Play' : 'Pause'}
          shortcut={keys.pause}
          onClick={sending({ type: 'pause' })}
        />
        {!timeline && page.canStay && (
          <Tool icon="stay" label="Stand" shortcut="Space" onClick={sending({ type: 'stay' })} />
        )}
        {!isApart && extras}
        <Tool
          icon={muted ? 'muted' : 'sound'}
          label="Mute"
          shortcut={keys.mute}
          aria-pressed={muted}
          onClick={sending({ type: 'mute' })}
        />
        <Tool icon="quit" label="Quit" onClick={sending({ type: timeline ? 'back' : 'ask-to-quit' })} />
      </div>
    </>
  )
}
